"""Playing any game without a window: the rules protocol, the match and its host."""
