"""The skies and books on offer, bundled or the household's own, and the best score on each sky."""
