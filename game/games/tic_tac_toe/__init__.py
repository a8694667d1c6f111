"""Tic Tac Toe, on one field or on a stack of three."""
