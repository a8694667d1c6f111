"""The editor's dialogs for opening, importing, naming and exporting a sky."""
