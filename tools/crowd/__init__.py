"""Draws the skies that are made for a crowd, with the Voyage's pen."""
