"""One module for each thing the command line does."""
