"""How people aim in a heat: with the mouse, a pad, a phone or one key, all at once."""
