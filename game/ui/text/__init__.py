"""Fonts, fitting words into their room, and the choice of language."""
