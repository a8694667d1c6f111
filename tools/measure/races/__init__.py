"""Scripts that measure the fairness and the physics of pencil races."""
