"""Making a book, without pygame: the kinds of page, and what a change to one would cost."""
