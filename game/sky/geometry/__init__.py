"""A sky as shapes: what is solid, what is open, and the ways to the star."""
