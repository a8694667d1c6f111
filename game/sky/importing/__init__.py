"""Reading a player's picture and tracing it into a sky."""
