"""How a pencil's tip travels over a sky, worked out without the physics engine."""
