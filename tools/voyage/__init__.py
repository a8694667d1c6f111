"""Drawing the Voyage’s chapters, and trying them with computers."""
