"""Small screens that ask one thing: a question, a name, a file or the settings."""
