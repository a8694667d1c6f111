"""The screens that set up a race."""
