"""Skies: the sheets that Stroke Star is played on."""
