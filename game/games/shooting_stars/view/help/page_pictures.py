"""The pictures of the rule pages, drawn with the arena's own strokes and faces."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from game.core.plane import Point
from game.core.records.record import Player
from game.core.words import _, ngettext
from game.games.shooting_stars import cup
from game.games.shooting_stars.view.aiming import devices
from game.games.shooting_stars.view.aiming.pictures import LOOP_SECONDS, draw_gesture
from game.games.shooting_stars.view.arena import tokens, trails
from game.games.shooting_stars.view.help.practice_sky import SKY
from game.scenes import parts
from game.scenes.faces import Mood, draw_face
from game.scenes.results.podium import draw_medal
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.input.devices import MOUSE, Device, Pad
from game.ui.layout import rest, rows
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_ANYBODY = Player("")  # A seat's own colour and animal.
_DEVICES: tuple[Device, ...] = MOUSE, Pad(0), devices.KEYS[0]


def heat(canvas: Canvas, room: FRect) -> None:
    sheet = _sheet(canvas, room)
    _racer(canvas, sheet, 0, [(20, 30), (54, 22), (92, 34), (134, 40)], 1, "keen")
    _racer(canvas, sheet, 1, [(18, 56), (46, 52), (74, 60), (104, 64)], 0.7, "calm")
    _racer(canvas, sheet, 2, [(18, 80), (44, 76), (74, 84)], 0.15, "calm")
    _racer(canvas, sheet, 3, [(20, 104), (56, 116), (96, 108), (130, 96)], 0.45, "glad")
    canvas.paint(shapes.arrow(Art(), sheet.at((147, 48)), sheet.at((166, 61)), _ink(0), 5))
    _label(canvas, sheet, _("Ready"), (134, 19), 0)
    _label(canvas, sheet, _("Sharpening"), (134, 116), 3)


def hands(canvas: Canvas, room: FRect) -> None:
    for seat, (rect, device) in enumerate(zip(rows(room, 3, 16), _DEVICES, strict=True)):
        parts.card(canvas, rect)
        colour = theme.seat_style(seat).on_night
        draw_gesture(canvas, device, (rect.x + 180, rect.centery), LOOP_SECONDS * 0.6, colour)
        canvas.block(devices.how_to_flick(device), rest(rect, 340).inflate(-40, -20), theme.NAME, colour)


def cutting(canvas: Canvas, room: FRect) -> None:
    sheet = _sheet(canvas, room)
    canvas.paint(trails.ghost(sheet, ((114, 62), (152, 52)), _ink(1)))
    _racer(canvas, sheet, 0, [(20, 108), (60, 116), (104, 104), (122, 28)], 0.1, "smug")
    _racer(canvas, sheet, 1, [(18, 52), (46, 62), (74, 72), (114, 62)], 0.6, "shocked")
    canvas.text(_("Snip!"), sheet.at((128, 82)), theme.EXCLAMATION, _ink(0))
    _label(canvas, sheet, _("Dry, and safe"), (44, 42), 1)
    _label(canvas, sheet, _("Wet"), (84, 82), 1)


def points(canvas: Canvas, room: FRect) -> None:
    """Draw what a heat for four pays if all but the last get home."""
    earned = 3 + cup.HOME_POINTS + cup.WINNER_POINTS, 2 + cup.HOME_POINTS, 1 + cup.HOME_POINTS, 0
    for seat, (rect, count) in enumerate(zip(rows(room, 4, 16), earned, strict=True)):
        parts.card(canvas, rect)
        draw_medal(canvas, seat + 1, (rect.x + 54, rect.centery), 33)
        draw_face(canvas, _ANYBODY, seat, (rect.x + 156, rect.centery), 50, "glad" if count else "calm")
        for number in range(count):
            canvas.paint(shapes.star(24), (rect.x + 262 + 56 * number, rect.centery))
        words = ngettext("{n} point", "{n} points", count) if count else _("Not home")
        canvas.text(words, (rect.right - 28, rect.centery), theme.NAME, theme.PAPER, "midright", width=190)


def _sheet(canvas: Canvas, room: FRect) -> Sheet:
    sheet = Sheet.fitted(SKY, room)
    Painter(sheet).draw_sky(canvas)
    return sheet


def _racer(
    canvas: Canvas, sheet: Sheet, seat: int, dots: Sequence[Point], sharpness: float, mood: Mood
) -> None:
    """Draw a path whose last stroke is wet, with its player's face at the end."""
    for line in pairwise(dots):
        trails.draw_stroke(canvas, sheet, line, _ink(seat), float(line[1] == dots[-1]), sheltered=False)
    tokens.draw_ring(canvas, sheet.at(dots[-1]), theme.seat_style(seat), sharpness, sheltered=False)
    draw_face(canvas, _ANYBODY, seat, sheet.at(dots[-1]), tokens.FACE_RADIUS, mood)


def _label(canvas: Canvas, sheet: Sheet, words: str, at: Point, seat: int) -> None:
    canvas.text(words, sheet.at(at), theme.WRITTEN, _ink(seat), "center", width=66 * sheet.mm)


def _ink(seat: int) -> str:
    return theme.seat_style(seat).on_paper
