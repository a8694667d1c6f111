"""The Life and Fortune: four games of cards and dice. Written down by Loyani in 1999."""
