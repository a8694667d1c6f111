"""The animations that show each move of a race."""
