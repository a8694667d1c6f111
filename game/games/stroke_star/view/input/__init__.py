"""How a person flicks a pencil and lays a ruler, by mouse, phone, keys or gamepad."""
