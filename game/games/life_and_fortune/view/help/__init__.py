"""The Life and Fortune's lesson, rule pages and hints."""
