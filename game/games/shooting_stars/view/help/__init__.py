"""The lesson and the rule pages."""
