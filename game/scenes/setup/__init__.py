"""The screens that come before a game: who plays, and by which rules."""
