"""How Battleship looks, and how it is played with a mouse."""
