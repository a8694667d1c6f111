"""Stroke Star: a race of pencil flicks to the star."""
