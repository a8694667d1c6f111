"""The screens that know of every game."""
