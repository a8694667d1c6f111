"""The screens of the Voyage and of books."""
