"""The dice that StarGame and The Life and Fortune share."""
