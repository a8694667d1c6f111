"""The screen of a game in play, and the menus that open over it."""
