"""A cup as it is played: its mode, the standings between heats, and its ending."""
