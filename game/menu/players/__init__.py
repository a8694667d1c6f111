"""The roster, and what the finished games say about everyone on it."""
