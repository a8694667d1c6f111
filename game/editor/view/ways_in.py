"""The old name of `opening`, until its callers follow."""

from game.editor.view.opening import edit, import_picture, import_sky

__all__ = ["edit", "import_picture", "import_sky"]
