"""The screen on which a picture is cut out as a sky."""
