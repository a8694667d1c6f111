"""The dialog for a sky's name, its line in the gallery, its maker, its colour and its paper."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.errors import RefusedError
from game.core.plane import Point
from game.core.words import N_, Phrase, Verbatim, _
from game.editor import edits
from game.editor.sky_file import SkyFile
from game.scenes import parts
from game.scenes.dialogs.naming import Naming
from game.sky.library.skies import NAME_LETTERS
from game.sky.model import A4, TINTS
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE, centred, columns, rest, rows
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.text.typesetting import width_of
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Field, Widget, choice

_IDEA_LETTERS = 70
_LABELS = N_("Name"), N_("About"), N_("Made by"), N_("Colour"), N_("Paper")
_PAPERS: dict[str, tuple[Phrase, Point]] = {
    "a4": (N_("A4"), A4),
    "a4-upright": (N_("A4 upright"), A4[::-1]),
    "letter": (N_("Letter"), (279.4, 215.9)),
    "square": (N_("Square"), (210.0, 210.0)),
    "a3": (N_("A3"), (420.0, 297.0)),
}


@dataclass(kw_only=True)
class Swatch(Chip):
    colour: str

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.panel(rect.inflate(-16, -16), 8, self.colour)


class Details(Overlay):
    def __init__(self, app: App, file: SkyFile) -> None:
        super().__init__(app)
        self.file = file
        self._indent = flow.widest(map(str, _LABELS), theme.NAME) + 80
        papers = sum(width_of(str(label), theme.LABEL) + 36 for label, size in _PAPERS.values())
        card = self._card = centred(STAGE.center, round(self._indent + max(papers, 980)) + 120, 757)
        self._rows = rows(FRect(card.x + 60, card.y + 140, card.w - 120, 457), 5, 28)

    def widgets(self) -> Iterator[Widget]:
        sky = self.file.sky
        name, idea, maker, tints, papers = (rest(row, self._indent) for row in self._rows)
        rename = partial(self._ask, "name", _("Name your sky"), NAME_LETTERS)
        yield Field("name", _("Name"), rename, rect=name, value=sky.name)
        describe = partial(self._ask, "idea", _("A line for the gallery"), _IDEA_LETTERS)
        yield Field("about", _("About"), describe, rect=idea, value=sky.idea)
        sign = partial(self._ask, "maker", _("Who made this sky?"), NAME_LETTERS)
        yield Field("maker", _("Made by"), sign, rect=maker, value=Verbatim(sky.maker))
        for number, (rect, tint) in enumerate(zip(columns(tints, len(TINTS), 8), TINTS, strict=True), 1):
            label, pick = _("Colour {number}", number=number), partial(self._set, "tint", tint)
            yield Swatch(f"colour-{number}", label, pick, rect=rect, chosen=tint == sky.tint, colour=tint)
        labels = {paper: str(label) for paper, (label, size) in _PAPERS.items()}
        current = next((paper for paper, (label, size) in _PAPERS.items() if size == sky.size), "")
        yield from choice(papers, "paper", labels, current, self._resize)
        done = Button("done", _("Done"), self.back, main=True, least=280)
        remove = Button("remove-the-picture", _("Remove the picture"), self._remove_picture)
        foot = centred((self._card.centerx, self._card.bottom - 84), self._card.w - 120, parts.BUTTON_HEIGHT)
        yield from flow.row([remove, done] if sky.picture else [done], foot, "centre", 24)

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, self._card)
        canvas.text(
            _("This sky"), (self._card.centerx, self._card.y + 72), theme.TITLE, theme.PAPER, "center"
        )
        for row, label in zip(self._rows, _LABELS, strict=True):
            canvas.text(str(label), row.midleft, theme.NAME, theme.PAPER)

    def _ask(self, key: str, title: str, most: int) -> None:
        self.app.push(Naming(self.app, title, getattr(self.file.sky, key), partial(self._set, key), most))

    def _set(self, key: str, value: str) -> None:
        sky = self.file.sky
        self.file.change(sky.called(value) if key == "name" else replace(sky, **{key: value}))

    def _remove_picture(self) -> None:
        self.file.change(replace(self.file.sky, picture=None))

    def _resize(self, paper: str) -> None:
        try:
            self.file.change(edits.on_paper(self.file.sky, _PAPERS[paper][1]))
        except RefusedError as error:
            self.app.notify(_("The drawing cannot go on that paper. {why}.", why=error))
