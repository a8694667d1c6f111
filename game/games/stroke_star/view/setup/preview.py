"""The chosen sky, large, in the middle of a race's setup."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.words import Verbatim, _, facts, named
from game.games.stroke_star.view.board import marks
from game.sky.library.skies import NAME_LETTERS, Offer
from game.sky.model import KINDS, Sky
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.sky_view.things import live
from game.ui import theme
from game.ui.layout import STAGE, centred
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.text import typesetting
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Look
from game.ui.widgets.icons import icon

CARD = FRect(STAGE.centerx - 550, 148, 1100, 770)
PICTURE = FRect(CARD.x + 100, CARD.y + 12, CARD.w - 200, 626)
ARROWS = [centred((x, PICTURE.centery), 68, 120) for x in (CARD.x + 50, CARD.right - 50)]
_NAME = FRect(CARD.x + 40, PICTURE.bottom + 8, CARD.w - 80, 56)
_ICON = 52


@dataclass(kw_only=True)
class Arrow(Button):
    icon: str

    def _colours(self) -> tuple[str, str, str]:
        return theme.PAPER_EDGE, theme.PAPER_EDGE, theme.INK

    def _radius(self) -> float:
        return self.rect.w / 2

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.paint(icon(self.icon, ink), rect.center)

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, Look(look.hover, look.pressed))
        if look.focused:  # The usual white ring would be lost on paper.
            self._ring(canvas, self.rect, self._radius(), theme.INK)


def paint(canvas: Canvas, offer: Offer) -> None:
    """Paint the card of the chosen sky. This is slow, so bake it into a layer."""
    sky, sheet = offer.sky, Sheet.fitted(offer.sky, PICTURE)
    backdrops.paper(canvas, CARD, 20)
    with canvas.within(sheet.bleed):
        Painter(sheet).draw_sky(canvas)
    room = _NAME.w - len(sky.kinds) * _ICON - 20
    name = canvas.text(sky.name, _NAME.midleft, theme.TITLE, theme.INK, width=room)
    _paint_kinds(canvas, sky, _NAME.move_to(x=name.right + 20, w=_NAME.right - name.right - 20))
    idea = " ".join(filter(None, [named(sky.idea), _("You trace it first.") if offer.template else ""]))
    if sky.maker:
        idea = facts(*filter(None, [_("By {maker}", maker=Verbatim(sky.maker[:NAME_LETTERS])), idea]))
    canvas.text(idea, (_NAME.x, _NAME.bottom + 28), theme.CAPTION, theme.FAINT_INK, width=_NAME.w)


def draw_dots(canvas: Canvas, sky: Sky, colours: Sequence[str]) -> None:
    marks.draw_starts(canvas, Sheet.fitted(sky, PICTURE), colours[: len(sky.starts)])


def _paint_kinds(canvas: Canvas, sky: Sky, room: FRect) -> None:
    """Paint an icon for each kind of thing on the sky, with its name if there is room."""
    style = theme.exactly(theme.SMALL)
    names = [str(KINDS[key].name) for key in sky.kinds]
    widths = [_ICON + typesetting.width_of(name, style) + 20 for name in names]
    if sum(widths) > room.w:
        names, widths = [""] * len(names), [_ICON] * len(names)
    for key, name, cell in zip(sky.kinds, names, flow.cells(widths, room, "right", 0), strict=True):
        live.draw_icon(canvas, key, centred((cell.x + _ICON / 2, cell.centery), _ICON - 6, _ICON - 6))
        canvas.text(name, (cell.x + _ICON + 2, cell.centery), style, theme.INK)
