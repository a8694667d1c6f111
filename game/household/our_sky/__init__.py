"""Our sky: the constellations that the household's races have left."""
