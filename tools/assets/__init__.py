"""Scripts that make the bundled pictures, sounds, tables and translations."""
