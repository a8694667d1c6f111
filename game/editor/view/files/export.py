"""Taking a sky out of the game: to print, as a picture, or as a file to share."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.core import documents
from game.core.plane import clamp
from game.core.words import _, ngettext
from game.editor.view.files import pictures
from game.scenes import parts
from game.scenes.dialogs.browser import show_in_system
from game.sky.model import Sky
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE, centred, rest, rows
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget


class Format(NamedTuple):
    id: str
    label: str
    note: str
    suffix: str
    make: Callable[[], bytes]
    tag: str = ""  # This is added to the file's name.
    on_a_job: bool = True  # The game's fonts are not thread-safe, so a format that uses them is made at once.


class Export(Overlay):
    def __init__(self, app: App, sky: Sky) -> None:
        super().__init__(app)
        self.sky = sky
        self.written: Path | None = None
        self._formats = list(_formats(sky))
        self._button_width = max(flow.widest((each.label for each in self._formats), theme.LABEL) + 56, 300)
        notes = flow.widest((each.note for each in self._formats), theme.BODY)
        width = clamp(round(self._button_width + 30 + notes) + 120, 1200, STAGE.w - 2 * MARGIN)
        card = self._card = centred(STAGE.center, width, 760)
        self._rows = rows(FRect(card.x + 60, card.y + 140, card.w - 120, 344), len(self._formats), 24)

    def widgets(self) -> Iterator[Widget]:
        for row, each in zip(self._rows, self._formats, strict=True):
            yield Button(
                each.id, each.label, partial(self._make, each), rect=row.move_to(w=self._button_width)
            )
        show, written = partial(show_in_system, self.app), []
        if self.written:
            written = [
                Button("open-it", _("Open it"), partial(show, self.written), least=300),
                Button(
                    "open-the-folder", _("Open the folder"), partial(show, self.written.parent), least=300
                ),
            ]
        foot = self._rows[0].move_to(y=self._card.bottom - 116, h=parts.BUTTON_HEIGHT)
        yield from flow.bar(written, [Button("done", _("Done"), self.back, main=True, least=300)], foot, 24)

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, self._card)
        canvas.text(
            _("Print or share"), (self._card.centerx, self._card.y + 72), theme.TITLE, theme.PAPER, "center"
        )
        for row, each in zip(self._rows, self._formats, strict=True):
            room = rest(row, self._button_width + 30)
            canvas.text(each.note, room.midleft, theme.BODY, theme.MIST, width=room.w + 30)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.written:
            x, y, width = self._rows[0].x, self._rows[-1].bottom + 60, self._rows[0].w
            saved = _("Saved as {name}", name=self.written.name)
            canvas.text(saved, (x, y), theme.LABEL, theme.GOLD, width=width)
            folder = _("In the folder {path}", path=self.written.parent)
            canvas.text(folder, (x, y + 40), theme.BODY, theme.MIST, width=width)

    def back(self) -> None:
        if not self.waiting:  # To leave would drop the file that is being made.
            super().back()

    def _make(self, chosen: Format) -> None:
        if self.waiting:
            return
        if chosen.on_a_job:
            self.after(chosen.make, partial(self._write, chosen))
        else:
            self._write(chosen, chosen.make())

    def _write(self, chosen: Format, data: bytes) -> None:
        self.written = self.app.home.export(f"{self.sky.name[:30]} {chosen.tag}", chosen.suffix, data)
        self.app.sound.play("chime" if self.written else "refuse")


def _formats(sky: Sky) -> Iterator[Format]:
    from game.editor.printing import pdf  # Its library is large, and is seldom needed.

    labels: dict[pdf.Paper, str] = {"a4": _("PDF for A4"), "letter": _("PDF for Letter")}
    for paper, label in labels.items():
        note = ngettext(
            "True scale on one sheet, and a page of rules",
            "True scale on {n} sheets to tape together, and a page of rules",
            len(pdf.leaves(sky, paper)),
        )
        yield Format(f"pdf-for-{paper}", label, note, ".pdf", partial(pdf.pdf, sky, paper), paper)
    yield Format(
        "picture",
        _("Picture"),
        _("A PNG, as the game draws it"),
        ".png",
        partial(pictures.png, sky),
        on_a_job=False,
    )
    note = _("For a friend to drop on their game")
    yield Format("sky-file", _("Sky file"), note, ".json", partial(documents.encode, sky))
