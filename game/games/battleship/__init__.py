"""Battleship, on a grid of ten by nine."""
