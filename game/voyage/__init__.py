"""The Voyage, and the players’ own books: stops, medals and progress."""
