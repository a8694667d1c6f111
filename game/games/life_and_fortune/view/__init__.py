"""How The Life and Fortune looks, and how it is played with a mouse."""
