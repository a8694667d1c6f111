"""Drawing the cards and the players' hands."""
