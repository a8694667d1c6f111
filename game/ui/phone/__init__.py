"""What a scene needs to know of phones. The server and the joining are in `game.phones`."""
