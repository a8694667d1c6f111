"""The Players screen, with each person's statistics and trophies."""
