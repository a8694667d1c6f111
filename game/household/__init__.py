"""What the household has done over time: its finished games, players and constellations."""
