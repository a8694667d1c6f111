"""A game as it is stored: its players, its log of entries and how far it has come."""
