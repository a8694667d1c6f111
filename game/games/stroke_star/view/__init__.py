"""How Stroke Star looks, and how it is played with a mouse."""
