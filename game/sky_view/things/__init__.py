"""Drawing the things that lie on the paper."""
