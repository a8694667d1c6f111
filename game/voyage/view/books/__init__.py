"""The screens for making books, choosing one and playing golf on it."""
