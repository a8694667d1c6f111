"""The paints on a sky: their shapes and layers, and the pictures that they make."""
