"""The screen that follows a game: who won, and what comes next."""
