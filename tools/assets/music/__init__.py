"""The music: its notes, the music box that plays them, and the measuring of the result."""
