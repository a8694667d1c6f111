"""Making new skies: blank sheets, stamps and the skies of Surprise me."""
