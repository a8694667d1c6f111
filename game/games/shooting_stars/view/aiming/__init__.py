"""How people aim in a heat: with the mouse, a pad or one key, all at once."""
