"""The editor’s screens."""
