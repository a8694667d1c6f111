"""The music's notes, the synthesiser that plays them, and a script that measures the result."""
