"""Shooting Stars: a pencil race with no turns, in which two to eight players flick at once."""
