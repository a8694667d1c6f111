"""StarGame: five dice, three throws, thirteen boxes."""
