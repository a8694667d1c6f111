"""Simulations that run to their end at a fixed step and return a clip to animate."""
