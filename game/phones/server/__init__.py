"""The web server that phones talk to. It runs on a thread of its own, and knows nothing of any game."""
