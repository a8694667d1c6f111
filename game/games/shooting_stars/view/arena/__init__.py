"""Everything that is seen and heard during a heat."""
