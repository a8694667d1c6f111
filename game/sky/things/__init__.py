"""The things that can lie on the paper, such as rubber bands, wax and planets."""
