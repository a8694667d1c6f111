"""How Stroke Star looks, and how it takes input."""
