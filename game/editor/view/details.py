"""A sky's name, its line in the gallery, its colour and its paper."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.errors import RefusedError
from game.core.plane import Point
from game.editor import edits
from game.editor.desk import Desk
from game.scenes import parts
from game.scenes.naming import Naming
from game.sky.model import A4, TINTS
from game.storage.skies import NAME_LETTERS
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred, columns, rest, rows
from game.ui.scene import Overlay
from game.ui.widgets import Button, Chip, Field, Widget, choice

_CARD = centred(STAGE.center, 1300, 660)
_ROWS = rows(FRect(_CARD.x + 60, _CARD.y + 140, _CARD.w - 120, 360), 4, 28)
_IDEA_LETTERS = 70
_PAPERS = {
    A4: "A4",
    A4[::-1]: "A4 upright",
    (279.4, 215.9): "Letter",
    (210.0, 210.0): "Square",
    (420.0, 297.0): "A3",
}


@dataclass(kw_only=True)
class Swatch(Chip):
    colour: str

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.panel(rect.inflate(-16, -16), 8, self.colour)


class Details(Overlay):
    def __init__(self, app: App, desk: Desk) -> None:
        super().__init__(app)
        self.desk = desk

    def widgets(self) -> Iterator[Widget]:
        sky = self.desk.sky
        name, idea, tints, papers = (rest(row, 200) for row in _ROWS)
        yield Field(
            "name",
            "Name",
            partial(self._ask, "name", "Name your sky", NAME_LETTERS),
            rect=name,
            value=sky.name,
        )
        about = partial(self._ask, "idea", "A line for the gallery", _IDEA_LETTERS)
        yield Field("about", "About", about, rect=idea, value=sky.idea)
        for number, (rect, tint) in enumerate(zip(columns(tints, len(TINTS), 8), TINTS, strict=True), 1):
            yield Swatch(
                f"colour-{number}",
                f"Colour {number}",
                partial(self._set, "tint", tint),
                rect=rect,
                chosen=tint == sky.tint,
                colour=tint,
            )
        yield from choice(papers, "Paper", _PAPERS, sky.size, self._resize)
        yield Button(
            "done",
            "Done",
            self.back,
            rect=centred((_CARD.centerx, _CARD.bottom - 84), 280, parts.BUTTON_HEIGHT),
            main=True,
        )

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, _CARD)
        canvas.text("This sky", (_CARD.centerx, _CARD.y + 72), theme.TITLE, theme.PAPER, "center")
        for row, label in zip(_ROWS, ("Name", "About", "Colour", "Paper"), strict=True):
            canvas.text(label, row.midleft, theme.NAME, theme.PAPER)

    def _ask(self, key: str, title: str, most: int) -> None:
        self.app.push(Naming(self.app, title, getattr(self.desk.sky, key), partial(self._set, key), most))

    def _set(self, key: str, value: str) -> None:
        self.desk.change(replace(self.desk.sky, **{key: value}))

    def _resize(self, size: Point) -> None:
        try:
            self.desk.change(edits.on_paper(self.desk.sky, size))
        except RefusedError as error:
            self.app.notify(f"The drawing cannot go on that paper: {error}.")
