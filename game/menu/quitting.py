"""The question that is asked before quitting would lose work."""

from game.core.words import _
from game.scenes.dialogs.question import Question
from game.ui.app import App


class UnsavedWork(Question):
    def __init__(self, app: App) -> None:
        detail = _(
            "Your latest changes could not be written to the disk, and quitting now loses them. "
            "If you stay, they are saved as soon as the disk has room and allows it."
        )
        super().__init__(app, _("Quit without saving?"), detail, _("Quit anyway"), _("Stay"), app.quit_anyway)
