"""How both kinds of Tic Tac Toe look, and how they are played with a mouse."""
