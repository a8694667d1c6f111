"""Taking a sky out of the game: to print, as a picture, or as a file to share."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core import documents
from game.editor.view import pictures
from game.scenes import parts
from game.scenes.browser import show_in_system
from game.sky.model import Sky
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred, columns, rows
from game.ui.scene import Overlay
from game.ui.widgets import Button, Widget

_CARD = centred(STAGE.center, 1200, 760)
_ROWS = rows(FRect(_CARD.x + 60, _CARD.y + 140, _CARD.w - 120, 344), 4, 24)


class Export(Overlay):
    def __init__(self, app: App, sky: Sky) -> None:
        super().__init__(app)
        from game.editor import printing  # Its library is large, and few sittings need it.

        self.sky = sky
        self.written: Path | None = None
        self._kinds: dict[str, tuple[str, str, Callable[[], bytes]]] = {
            "PDF for A4": (
                _printing_note(len(printing.leaves(sky, "a4"))),
                ".pdf",
                partial(printing.pdf, sky, "a4"),
            ),
            "PDF for Letter": (
                _printing_note(len(printing.leaves(sky, "letter"))),
                ".pdf",
                partial(printing.pdf, sky, "letter"),
            ),
            "Picture": ("A PNG, as the game draws it", ".png", partial(pictures.png, sky)),
            "Sky file": ("For a friend to drop on their game", ".json", partial(documents.encode, sky)),
        }

    def widgets(self) -> Iterator[Widget]:
        for row, (label, (_, suffix, make)) in zip(_ROWS, self._kinds.items(), strict=True):
            yield Button(label, label, partial(self._write, label, suffix, make), rect=row.move_to(w=300))
        first, second, done = columns(
            FRect(_ROWS[0].x, _CARD.bottom - 116, _ROWS[0].w, parts.BUTTON_HEIGHT), 3, 24
        )
        if self.written:
            yield Button("open-it", "Open it", partial(show_in_system, self.app, self.written), rect=first)
            yield Button(
                "open-the-folder",
                "Open the folder",
                partial(show_in_system, self.app, self.written.parent),
                rect=second,
            )
        yield Button("done", "Done", self.back, rect=done, main=True)

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, _CARD)
        canvas.text("Print or share", (_CARD.centerx, _CARD.y + 72), theme.TITLE, theme.PAPER, "center")
        for row, (note, _, _) in zip(_ROWS, self._kinds.values(), strict=True):
            canvas.text(note, (row.x + 330, row.centery), theme.BODY, theme.MIST)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.written:
            x, y, width = _ROWS[0].x, _ROWS[-1].bottom + 60, _ROWS[0].w
            canvas.text(f"Saved as {self.written.name}", (x, y), theme.LABEL, theme.GOLD, width=width)
            canvas.text(f"in {self.written.parent}", (x, y + 40), theme.BODY, theme.MIST, width=width)

    def _write(self, label: str, suffix: str, make: Callable[[], bytes]) -> None:
        paper = label.split()[-1] * (suffix == ".pdf")
        self.written = self.app.home.export(f"{self.sky.name[:30]} {paper}", suffix, make())
        self.app.sound.play("chime" if self.written else "refuse")


def _printing_note(count: int) -> str:
    sheets = "one sheet" if count == 1 else f"{count} sheets to tape together"
    return f"True scale on {sheets}, and a page of rules"
