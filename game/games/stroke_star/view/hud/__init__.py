"""What surrounds the sheet: the players, the prompt and the round."""
