"""Paper Stars. The commands and file formats are public; every module here is internal."""

__version__ = "0.1.0"
