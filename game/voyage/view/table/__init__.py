"""Playing a stop at Stroke Star's table, and the card that follows it."""
