"""The screens of a game night."""
