"""The animations of dealing, throwing and scoring."""
