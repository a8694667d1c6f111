"""Who plays: the seats, the roster that fills them, and the screen that edits a player."""
