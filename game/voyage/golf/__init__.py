"""Golf: one to eight people play the solo pages of a book or a chapter, and the fewest flicks win."""
