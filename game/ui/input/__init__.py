"""What players do with the mouse, the keyboard and gamepads, as events of our own."""
