"""The main menu, and the lists of unfinished games and replays."""
