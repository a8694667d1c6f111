"""The screens that come before a game, where its seats are filled and its options chosen."""
