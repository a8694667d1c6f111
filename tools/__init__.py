"""Scripts for working on Paper Stars. None of them ships in the wheel."""
