"""How a computer finds its way to the star and weighs the strokes open to it."""
