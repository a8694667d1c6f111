"""The painting tools' card of colours, brushes, stickers and backdrops, and their marks on the sheet."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise

import pygame
import shapely
from pygame import FRect, Rect, Surface

from game.core.plane import Line, Point, ahead, bearing
from game.core.words import N_, Phrase, _
from game.editor import edits, painting
from game.editor.painting import INDOORS, PALETTE, WIDTHS, Backdrop, Brushing, Paintbox, Sticking
from game.editor.tools import Tools
from game.editor.view.toolbox import TOOLS, with_key
from game.sky.model import A4
from game.sky.outlines import polygons
from game.sky.painting import layers, pen, stickers
from game.sky.painting.pen import Shape
from game.sky.painting.stickers import STICKERS, Sticker
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.layout import columns, grid
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.render.pixel_canvas import around
from game.ui.widgets.basic import Action, Chip, Look, Widget
from game.ui.widgets.icons import icon

_PALETTE_HEIGHT = 164
_CHIP_PAPER = "#E4E0EE"
_STICKERS: dict[Sticker, Phrase] = {
    "eye": N_("Eye"),
    "wink": N_("Closed eye"),
    "smile": N_("Smile"),
    "grin": N_("Laugh"),
    "flower": N_("Flower"),
    "heart": N_("Heart"),
    "sparkle": N_("Sparkle"),
    "cloud": N_("Cloud"),
    "leaf": N_("Leaf"),
    "window": N_("Little window"),
}
_BACKDROPS: dict[Backdrop, Phrase] = {
    "meadow": N_("A meadow"),
    "sea": N_("The sea"),
    "deep": N_("Under water"),
    "desert": N_("A desert"),
    "night": N_("A winter’s night"),
    "room": N_("A room, in the chosen colour"),
    "cloth": N_("A tablecloth, in the chosen colour"),
    "party": N_("Confetti, on the chosen colour"),
    "plain": N_("Only the chosen colour"),
    "none": N_("No backdrop"),
}


class _GoldChip(Chip):
    def _colours(self) -> tuple[str, str, str]:
        return (theme.GOLD, theme.GOLD, theme.INK) if self.chosen else super()._colours()


@dataclass(kw_only=True)
class PictureChip(_GoldChip):
    """A chip that shows a picture, which is drawn round (0, 0), in place of its label."""

    picture: Art

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.paint(self.picture, rect.center)


@dataclass(kw_only=True)
class SlowPictureChip(_GoldChip):
    """A chip whose picture takes too long for a frame, and so is made on a job."""

    picture: partial[Art]

    def draw_at_rest(self, canvas: Canvas) -> None:
        self.draw(canvas, Look())  # Inside a layer, the picture would be made at once.

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        key = self.picture.func, *self.picture.args
        canvas.slow_layer(key, lambda layer: layer.paint(self.picture(), rect.center), rect, slot=self.id)


def widgets(tools: Tools, attempt: Callable[[Action], object], card: FRect) -> Iterator[Widget]:
    box = tools.paintbox
    cells = grid(card.move_to(h=_PALETTE_HEIGHT), 6, 3, 2)
    for number, (rect, colour) in enumerate(zip(cells, PALETTE, strict=True), 1):
        label, pick = _("Colour {number}", number=number), partial(setattr, box, "colour", colour)
        chosen = colour == box.colour
        yield PictureChip(f"paint:{number}", label, pick, rect=rect, chosen=chosen, picture=_blob(colour, 20))
    below = FRect(card.x, card.bottom - 144, card.w, 144)
    if tools.tool == "brush":
        row = card.move_to(y=card.y + _PALETTE_HEIGHT + 14, h=70)
        for number, (rect, width) in enumerate(zip(columns(row, len(WIDTHS), 6), WIDTHS, strict=True), 1):
            label, pick = _("{width:g} mm across", width=width), partial(setattr, box, "width", width)
            chip = PictureChip(f"brush:{number}", label, pick, picture=_blob(box.colour, 3 + width * 1.2))
            chip.rect, chip.chosen, chip.tip = rect, width == box.width, label
            yield with_key(str(number), chip)
    elif tools.tool == "stickers":
        for rect, (sticker, name) in zip(grid(below, 5, 2, 4), _STICKERS.items(), strict=True):
            pick, picture = partial(setattr, box, "sticker", sticker), partial(_on_paper, sticker, box.colour)
            slow = SlowPictureChip(f"sticker:{sticker}", str(name), pick, picture=picture)
            slow.rect, slow.chosen, slow.tip = rect, sticker == box.sticker, str(name)
            yield slow
    else:
        for rect, (backdrop, name) in zip(grid(below, 5, 2, 4), _BACKDROPS.items(), strict=True):
            lay, picture = (
                partial(attempt, partial(_lay, tools, backdrop)),
                partial(_backdrop, backdrop, box.colour if backdrop in INDOORS else theme.PAPER),
            )
            yield SlowPictureChip(
                f"backdrop:{backdrop}", str(name), lay, rect=rect, tip=str(name), picture=picture
            )


def draw_card(canvas: Canvas, tools: Tools, card: FRect) -> None:
    x, y, width = card.x + 10, card.y + _PALETTE_HEIGHT, card.w - 20
    if tools.tool == "brush":
        words = str(TOOLS["brush"].purpose)
        canvas.paragraph(words, (x, y + 112), theme.BODY, theme.MIST, width, height=card.bottom - y - 98)
    else:
        heading = _("Backdrops") if tools.tool == "fill" else str(_STICKERS[tools.paintbox.sticker])
        canvas.text(heading, (x, y + 32), theme.NAME, theme.PAPER, width=width)


def draw_work(canvas: Canvas, sheet: Sheet, tools: Tools, pointer: Point | None) -> None:
    """Draw the stroke or the sticker that is under way, or else the tool's cursor."""
    box, gesture = tools.paintbox, tools.gesture
    if isinstance(gesture, Brushing):
        path, mirror = tuple(gesture.path), tools.guides.mirror
        for line in (path, edits.reflected(sheet.sky, path, mirror)) if mirror else (path,):
            canvas.direct(*_wet_paint(canvas, sheet, line, box))
    elif isinstance(gesture, Sticking):
        radius = min(round(gesture.radius * sheet.mm / 2) * 2, 300)
        canvas.paint(_sticker(box.sticker, box.colour, radius), sheet.at(gesture.centre))
    elif pointer and tools.tool == "stickers":
        canvas.paint(
            _sticker(box.sticker, box.colour, min(round(stickers.RADIUS * sheet.mm), 300)), pointer, 0.7
        )
    elif pointer and tools.tool == "brush":
        canvas.paint(_blob(box.colour, min(round(box.width * sheet.mm / 2), 300)), pointer, 0.8)
    elif pointer:
        canvas.paint(_blob(box.colour, 26), beside := ahead(pointer, -0.8, 40))
        canvas.paint(icon("fill", theme.PAPER if box.colour == PALETTE[-1] else theme.INK), beside)


def _wet_paint(
    canvas: Canvas, sheet: Sheet, line: Line, box: Paintbox
) -> tuple[object, Rect, Callable[[Surface], None]]:
    """Return the key, the area and the drawing of a stroke under way. It is jagged, as `Art` is too slow."""
    pixels = [canvas.to_pixel(at) for at in sheet.line(line)]
    radius, colour = max(box.width * sheet.mm * canvas.scale / 2, 1), box.colour

    def draw(surface: Surface) -> None:
        for start, end in pairwise([pixels[0], *pixels]):
            aside = bearing(start, end) + math.pi / 2
            corners = ((start, radius), (end, radius), (end, -radius), (start, -radius))
            pygame.draw.polygon(surface, colour, [ahead(at, aside, way) for at, way in corners])
            pygame.draw.circle(surface, colour, end, radius)

    return (line, colour, radius, pixels[0]), around(pixels, round(radius) + 2), draw


def _lay(tools: Tools, backdrop: Backdrop) -> str:
    tools.cancel()
    edit = painting.with_backdrop(tools.file.sky, backdrop, tools.paintbox.colour)
    tools.file.change(edit.sky)
    return edit.remark


@lru_cache(maxsize=64)
def _blob(colour: str, radius: float) -> Art:
    return Art().disc((0, 0), radius, colour, theme.blend(colour, theme.MIST, 0.8), 1.5)


@lru_cache(maxsize=32)
def _sticker(sticker: Sticker, colour: str, radius: float) -> Art:
    return _picture(STICKERS[sticker](colour), (0, 0), radius / stickers.RADIUS, edged=True)


def _on_paper(sticker: Sticker, colour: str) -> Art:
    """Return a sticker for its chip, where its dark lines need a pale ground."""
    paper = pen.box(-12.5, -14, 12.5, 14, 3)
    return _picture([(_CHIP_PAPER, paper), *STICKERS[sticker](colour)], (0, 0), 2.1, edged=True)


def _backdrop(backdrop: Backdrop, colour: str) -> Art:
    """Return a square from the left of a backdrop, small enough for a chip."""
    side = A4[1]
    square = layers.paper_of((side, side))
    shapes = [(theme.PAPER, square), *painting.backdrop_layers(backdrop, colour)]
    cut = [(fill, shape & square) for fill, shape in shapes]
    art = _picture(cut, (side / 2, side / 2), 54 / side, edged=False)
    return art.line([(-18, 18), (18, -18)], theme.ALARM, 3) if backdrop == "none" else art


def _picture(shapes: Iterable[tuple[str, Shape]], centre: Point, scale: float, *, edged: bool) -> Art:
    art = Art()
    for colour, shape in shapes:
        for piece in polygons(shape):
            points = (shapely.get_coordinates(piece.exterior) - centre) * scale
            art.shape(points.tolist(), colour, theme.blend(colour, theme.MIST, 0.5) if edged else None, 1)
    return art
