"""Finding out how fair a sky is by letting computers race on it."""
