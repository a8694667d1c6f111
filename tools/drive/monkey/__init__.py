"""The monkey, which feeds seeded random input to the real scenes."""
