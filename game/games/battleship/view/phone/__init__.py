"""What Battleship shows on phones."""
