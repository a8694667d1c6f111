"""The benchmark of what a frame costs in every scene. Run it with `python -m tools.bench`."""

import os

# These are read when pygame and numpy are imported, so they are set before any module of the benchmark.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
