"""Buttons, lists and other controls, with their layout and focus."""
