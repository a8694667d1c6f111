"""Matches, a toy game made by the steps in docs/architecture.md: whoever takes the last match wins."""
