"""How a person flicks a pencil and lays a ruler, by mouse, keys or gamepad."""
