"""The sheet in the middle of the table, with the paths and pencils on it."""
