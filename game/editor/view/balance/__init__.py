"""The editor's Balance card and its offers of fair dots."""
