"""What is shown at the pencil while it is pulled back: the pressure, and what the stroke would do."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from game.core.plane import Point, ahead, bearing, between, mix
from game.core.words import _, facts, listed
from game.flicking.forecast import Cone, Forecast
from game.flicking.pencils import STEADY_UP_TO, Aim
from game.games.stroke_star.view.gestures import GAUGE_END, RED_ZONE
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.layout import centred
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of

_RADIUS = 58
_OPENING = 0.75  # Radians to either side of the aim that are left clear for the cone.
_SAFE = "#2E9E62"


def draw_gauge(canvas: Canvas, tip: Point, angle: float, gauge: float, *, red_zone: bool = True) -> None:
    def at(pressure: float) -> float:
        return angle + mix(_OPENING, math.tau - _OPENING, pressure / GAUGE_END)

    track = _RADIUS, at(0), at(GAUGE_END if red_zone else 1)
    # The dark rim shows the track on a white picture too.
    art = Art().arc(*track, theme.INK, 16, opacity=0.22).arc(*track, theme.WHITE, 13, opacity=0.7)
    if red_zone:
        art.arc(_RADIUS, at(RED_ZONE), at(GAUGE_END), theme.ALARM, 7, opacity=0.45)
    colour = theme.ALARM if gauge > RED_ZONE else theme.GOLD if gauge > STEADY_UP_TO else _SAFE
    art.arc(_RADIUS, at(0), at(gauge), theme.INK, 11, opacity=0.55).arc(_RADIUS, at(0), at(gauge), colour, 8)
    for notch in (STEADY_UP_TO, 1):
        art.disc(ahead((0, 0), at(notch), _RADIUS), 2.6, theme.INK)
    canvas.paint(art, tip)


def draw_forecast(canvas: Canvas, sheet: Sheet, forecast: Forecast) -> None:
    cross = Art()
    for colour, width in ((theme.WHITE, 8), (theme.ALARM, 4)):
        cross.line([(-9, -9), (9, 9)], colour, width).line([(9, -9), (-9, 9)], colour, width)
    for crossing in forecast.cuts.values():
        canvas.paint(cross, sheet.at(crossing))


def words_for(
    forecast: Forecast,
    cone: Cone,
    aim: Aim,
    names: Sequence[str],
    *,
    spared: Sequence[int] = (),
    figures: bool = True,
) -> tuple[str, str]:
    """Return the label that says what the stroke would do, and the label's colour.

    `spared` are the sheltered seats whose paths it would cross.
    """
    skips = ""
    if cone.risk and aim.phase is None:
        skips = _("{chance:.0%} to skip", chance=max(cone.risk, 0.01)) if figures else _("Might skip")
    if forecast.wins:
        words, colour = _("This would win!"), theme.DARK_GOLD
    elif forecast.inked:
        words, colour = _("Ends in ink"), theme.ALARM
    elif forecast.cuts:
        words, colour = _("Cuts {names}", names=listed([names[seat] for seat in forecast.cuts])), theme.INK
    elif forecast.hemmed_in:
        words, colour = _("A line is in the way"), theme.INK
    elif spared:
        words, colour = _("Cannot cut {names}", names=listed([names[seat] for seat in spared])), theme.INK
    elif forecast.inked_share:
        words, colour = _("Might end in ink"), theme.ALARM
    elif forecast.winning_share:
        words, colour = _("Might win"), theme.DARK_GOLD
    elif cone.lane.turned and not forecast.cutting_share:
        words, colour = _("Runs along the line"), theme.INK
    else:
        words, colour = _("Might cut") if forecast.cutting_share else "", theme.FAINT_INK
    return facts(words, skips), colour


def draw_label(
    canvas: Canvas, words: str, colour: str, cone: Sequence[Point], spots: Sequence[Point], room: FRect
) -> None:
    """Draw a label near the end of the cone's middle line, where it hides least of the line and `spots`."""
    if not words:
        return
    size, onward = (min(width_of(words, theme.LABEL) + 32, room.w), 44), bearing(cone[0], cone[-1])
    line = [between(a, b, step / 8) for a, b in pairwise(cone) for step in range(9)]

    def place(way: float, gap: float) -> FRect:
        x, y = ahead(cone[-1], way, gap)
        return centred((x + math.cos(way) * size[0] / 2, y + math.sin(way) * size[1] / 2), *size).clamp(room)

    places = [place(onward + turn, gap) for gap in (50, 110) for turn in (0, -1, 1, -1.6, 1.6)]
    pill = min(places, key=lambda each: sum(map(each.inflate(56, 56).collidepoint, (*spots, *line))))
    canvas.panel(pill, 22, theme.WHITE, colour, 2, opacity=0.94)
    canvas.text(words, pill.center, theme.LABEL, colour, "center", width=pill.w - 24)
