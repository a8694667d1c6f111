"""Joining a cup: the lobby with its practice sheet, and claiming a seat again."""
