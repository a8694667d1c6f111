"""The editor as it opens on a page of a book. Saving puts the sky back in the book, not in the gallery."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.words import _
from game.editor.review import review
from game.editor.sky_file import SkyFile
from game.editor.view.editor import Editor
from game.sky.model import Sky
from game.ui import theme
from game.ui.app import App
from game.ui.widgets.basic import Action, Button

_FOR_THE_GALLERY = ("library", "save-as")  # The ids of the buttons that a page has no use for.


class PageEditor(Editor):
    """Edits a page's sky. `put_back` is offered the changed sky, and calls its action if the book took it."""

    def __init__(self, app: App, sky: Sky, put_back: Callable[[Sky, Action], object]) -> None:
        super().__init__(app, SkyFile(app.home, sky))
        self._put_back = put_back

    @property
    def standing(self) -> str:
        return super().standing if self.file.unsaved else _("A page of a book")

    def switch_to(self, make: Callable[[], SkyFile]) -> None:
        """Put another sky, such as a dropped picture's, on this page as one step of undo."""
        self.app.back_to(PageEditor)
        other = make()
        self.file.step_to(other.history.now)
        if not other.key:  # This file's draft now holds the same work.
            other.discard()

    def _file_buttons(self) -> Iterator[Button]:
        for button in super()._file_buttons():
            if button.id == "save":
                button.label, button.tip = _("Save in the book"), ""
                button.action = partial(self._save, self.app.pop)
            if button.id not in _FOR_THE_GALLERY:
                yield button

    def _save(self, then: Action = lambda: None) -> None:
        self._put_down()
        file = self.file

        def saved() -> None:
            file.safe = file.sky
            file.discard()
            then()

        if review(file.sky).faults:
            self.workspace.tell(_("A book takes only a sky that can be played"), theme.ALARM)
        else:
            self._put_back(file.sky, saved)
