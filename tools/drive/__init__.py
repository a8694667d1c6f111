"""Modules that drive the game as a player would, for tests, pictures and benchmarks."""
