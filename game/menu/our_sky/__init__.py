"""The household’s constellations, as one night sky."""
