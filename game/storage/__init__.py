"""The files: those that ship with the game and those in the players’ folder."""
