"""The pictures of the rule pages: small races, drawn by the table's own code."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.core.plane import Point
from game.core.records.record import Grade
from game.core.words import _
from game.flicking.paths import Path
from game.flicking.pencils import PENCILS, Aim, HeldPencil
from game.games.stroke_star.events import Obstacle
from game.games.stroke_star.options import Options
from game.games.stroke_star.rounds import PAPER_ROUND
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board import marks
from game.scenes.pencil import Pose, draw_pencil, leaning
from game.sky.model import KINDS, Sky, Star
from game.sky_view import strokes
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.sky_view.things import live
from game.ui import theme
from game.ui.layout import rest, rows
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_STYLES = tuple(map(theme.seat_style, range(4)))
_RED, _BLUE = (style.on_paper for style in _STYLES[:2])
_SKY = Sky(
    format=Sky.FORMAT,
    name="Rules",
    size=(160, 125),
    outline=tuple(
        point
        for centre, turn in (((138, 103), 0), ((22, 103), 1), ((22, 22), 2), ((138, 22), 3))
        for point in shapes.arc(centre, 19, turn * 1.5708, (turn + 1) * 1.5708)
    ),
    starts=((18, 40), (18, 88)),
    star=Star((140, 62)),
)


def _scene(
    canvas: Canvas, room: FRect, *paths: Sequence[Point], drawn: tuple[Obstacle, ...] = (), sky: Sky = _SKY
) -> Sheet:
    sheet, race = Sheet.fitted(sky, room), _race(sky, paths, drawn)
    Painter(sheet).draw_sky(canvas)
    marks.draw_marks(canvas, sheet, race, _STYLES)
    marks.draw_dots(canvas, sheet, race, _STYLES)
    return sheet


def _race(sky: Sky, paths: Sequence[Sequence[Point]], drawn: tuple[Obstacle, ...] = ()) -> Race:
    return Race(sky, Options(), tuple(map(Path.through, paths)), PAPER_ROUND[0], obstacles=drawn)


def _aim(canvas: Canvas, sheet: Sheet, dot: Point, aim: Aim, colour: str, pencil: Grade = "HB") -> None:
    marks.draw_cone(canvas, sheet, _race(sheet.sky, [[dot]]), HeldPencil(PENCILS[pencil]), aim, colour)
    draw_pencil(canvas, leaning(sheet.at(dot), aim.angle, aim.pressure), colour)


def _label(canvas: Canvas, sheet: Sheet, words: str, at: Point, colour: str = theme.INK) -> None:
    room = 2 * min(at[0] - 6, _SKY.size[0] - 6 - at[0]) * sheet.mm
    canvas.paragraph(words, sheet.at(at), theme.CAPTION, colour, room, "center")


def race(canvas: Canvas, room: FRect) -> None:
    red, blue = [(18, 40), (55, 26), (98, 34), (136.4, 59)], [(18, 88), (52, 100), (84, 84), (109, 79)]
    sheet = _scene(canvas, room, red, blue, drawn=(Obstacle(0, ((108, 69), (112, 88))),))
    _label(canvas, sheet, _("First to the star wins"), (112, 20), _RED)
    _label(canvas, sheet, _("Stopped by an obstacle"), (108, 102), _BLUE)


def flick(canvas: Canvas, room: FRect) -> None:
    sheet = _scene(canvas, room, [(62, 42)], [(18, 100), (50, 96)])
    _aim(canvas, sheet, (62, 42), Aim(-0.12, 0.9), _RED)
    canvas.paint(shapes.arrow(Art(), sheet.at((58, 58)), sheet.at((22, 62)), theme.FAINT_INK, 3))
    _label(canvas, sheet, _("Pull back"), (41, 68))
    _label(canvas, sheet, _("It lands in the cone"), (102, 19), _RED)
    canvas.paint(strokes.stroke(sheet, ((74, 93), (98, 90)), _BLUE), opacity=0.3)
    canvas.paint(Art().line(sheet.line(shapes.arc((63, 102), 14, -2.55, -0.8)), _BLUE, 2, dash=(2, 7)))
    _label(canvas, sheet, _("A skip: only the first line counts"), (78, 110), _BLUE)


def timing(canvas: Canvas, room: FRect) -> None:
    sheet = _scene(canvas, room, [(52, 36)], [(52, 86)])
    _aim(canvas, sheet, (52, 36), Aim(0, 0.9, 0), _RED, "4B")
    _aim(canvas, sheet, (52, 86), Aim(0, 0.9, 0.42), _BLUE, "4B")
    _label(canvas, sheet, _("In the middle: clean"), (52, 15), _RED)
    _label(canvas, sheet, _("In the rough: a skip"), (52, 108), _BLUE)


def four(canvas: Canvas, room: FRect) -> None:
    paths = (
        [(18, 24), (52, 18), (82, 30), (88, 84)],
        [(18, 50), (50, 44), (84.4, 51.5)],
        [(18, 76), (52, 80), (86.5, 70.5)],
        [(18, 102), (58, 108), (100, 100)],
    )
    sheet = _scene(canvas, room, *paths)
    for seat, lost in ((1, (112, 48)), (2, (116, 74))):
        canvas.paint(strokes.smudge(sheet, (paths[seat][-1], lost), _STYLES[seat].on_paper))
    _label(canvas, sheet, _("One stroke cuts two"), (120, 28), _RED)


def kinds(canvas: Canvas, room: FRect) -> None:
    for (key, kind), row in zip(KINDS.items(), rows(room, len(KINDS), 0), strict=True):
        live.draw_icon(canvas, key, FRect(row.x, row.centery - 34, 68, 68))
        canvas.block(str(kind.help), rest(row, 88), theme.LABEL, theme.INK)


def obstacles(canvas: Canvas, room: FRect) -> None:
    line = (84, 78), (86, 58)
    sheet = _scene(canvas, room, [(18, 40), (56, 30)], [(18, 88), (62, 72)], drawn=(Obstacle(0, line),))
    for dot, colour in (((56, 30), _RED), ((62, 72), _BLUE)):
        marks.draw_keep_out(canvas, sheet, dot, colour)
    marks.draw_ruler(canvas, sheet, *line)
    _label(canvas, sheet, _("1 cm from both dots"), (98, 28))
    _label(canvas, sheet, _("Up to 2 cm long"), (94, 92))


def cutting(canvas: Canvas, room: FRect) -> None:
    sheet = _scene(canvas, room, [(18, 40), (48, 46), (76, 96)], [(18, 88), (44, 82), (65, 76.4)])
    canvas.paint(strokes.smudge(sheet, ((65, 76.4), (88, 70), (124, 64)), _BLUE))
    canvas.paint(shapes.arrow(Art(), sheet.at((118, 56)), sheet.at((74, 64)), _BLUE, 3))
    _label(canvas, sheet, _("Back to the crossing"), (98, 46), _BLUE)
    canvas.text(_("Cut!"), sheet.at((92, 100)), theme.EXCLAMATION, _RED, "center")


def losing(canvas: Canvas, room: FRect) -> None:
    corners = (130.5, 68), (149.5, 68), (140, 51)
    drawn = tuple(Obstacle(index % 2, (corners[index - 1], corners[index])) for index in range(3))
    sheet = _scene(canvas, room, [(18, 40), (72, 36)], [(18, 88), (60, 96)], drawn=drawn)
    draw_pencil(canvas, replace(Pose(sheet.at((72, 36)), 0.4, 240), bend=18, cracked=True), _RED)
    _label(canvas, sheet, _("Pressed too hard for too long"), (70, 52), _RED)
    _label(canvas, sheet, _("The last line loses"), (126, 80))
