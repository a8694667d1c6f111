"""Scripts that produce the figures in docs/measurements.md."""
