"""Stroke Star's lesson, rule pages and tips."""
