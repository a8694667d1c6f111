"""Drawing: the canvas, vector art and the cache of sprites."""
