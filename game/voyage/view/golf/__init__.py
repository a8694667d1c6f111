"""The screens of golf: the card, a hole and the finish."""
