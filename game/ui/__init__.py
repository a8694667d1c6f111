"""The window, the loop, and the tools that scenes draw and listen with."""
