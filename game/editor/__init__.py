"""The sky editor. Only `view` uses pygame."""
