"""Printing a sky, to be played with real pencils."""
