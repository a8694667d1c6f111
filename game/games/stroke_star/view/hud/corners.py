"""The players, to either side of the sheet: a face, a name, a place, and the obstacles in hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect

from game.core.plane import Point
from game.core.play.match import Match
from game.core.records.record import Player
from game.core.words import N_, _, facts, named, ngettext
from game.games.stroke_star.rules import Race
from game.scenes import parts
from game.scenes.faces import draw_portrait
from game.scenes.faces.audience import Audience
from game.ui import theme
from game.ui.layout import STAGE, centred
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import fitted, width_of

WIDTH = 252
_INSET = 14
_HEIGHT = 404
FACE = 74
_NAME_ENDS = 142  # How far below the middle of the face the name ends.
_GLOW = WIDTH / 2 + 7  # The radius of the glow round a face. It stops short of the sheet.
_PLATE = FRect(-WIDTH / 2, 76, WIDTH, 156)  # Where the words and obstacles lie, from the middle of the face.
_MOST_STICKS = 5
_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"))


def column(side: int) -> FRect:
    return FRect(STAGE.w - _INSET - WIDTH if side else _INSET, 0, WIDTH, STAGE.h)


def corner(seat: int, count: int) -> FRect:
    """Return the rectangle of a seat's corner. Partners sit on the same side."""
    top = 132 + (seat // 2) * (_HEIGHT + 16) if count > 2 else 300
    return column(seat % 2).move_to(y=top, h=_HEIGHT)


def ruler_place(seat: int, count: int) -> FRect:
    rect = corner(seat, count)
    return centred((rect.centerx, rect.bottom - 42), WIDTH + 12, 56)


class _Plate(NamedTuple):
    """One seat's name, standing and obstacles, as shown beside the sheet. Its faces are drawn separately."""

    centre: Point  # The centre of the face.
    name: str
    colour: str
    out: bool
    leads: bool
    standing: str | None  # None for a player who is alone.
    obstacles_left: int
    obstacles_drawn: int


@dataclass
class Corners:
    """The players' corners, to either side of the sheet."""

    audience: Audience
    places: list[int] = field(default_factory=list)  # Each seat's place, or empty until they are known.

    def draw(
        self, canvas: Canvas, match: Match[Race], holders: Sequence[Player], race: Race, active: int | None
    ) -> None:
        plates = tuple(self._plate(match, holders[seat], race, seat, active) for seat in race.seats)
        for seat, plate in enumerate(plates):
            if seat == active:
                canvas.paint(_glow(parts.style_of(holders[seat], seat).on_night), plate.centre)
            canvas.layer(plate, partial(_paint_plate, plate), _PLATE.move(plate.centre))
        for seat, player in enumerate(holders):
            x, y = plates[seat].centre
            if seat in race.out:
                draw_portrait(canvas, player, seat, (x, y), FACE, "sad", 0.45, slot=(self.audience, seat))
            else:
                self.audience.draw(canvas, seat, (x, y), FACE, active, STAGE.center, name_ends=y + _NAME_ENDS)
            mates = [each for each in match.players[seat].team if each is not player]
            for number, mate in enumerate(mates[:2]):
                at = x + 90, y + 52 - 64 * number
                draw_portrait(canvas, mate, seat, at, 28, "calm", slot=(self.audience, seat, number))

    def _plate(self, match: Match[Race], player: Player, race: Race, seat: int, active: int | None) -> _Plate:
        rect = corner(seat, len(race.paths))
        return _Plate(
            centre=(rect.centerx, rect.y + 96),
            name=player.name,
            colour=parts.style(match, seat).on_night,
            out=seat in race.out,
            leads=self.places[seat : seat + 1] == [1] and seat not in race.out,
            standing=self._standing(match, race, seat, active) if len(race.paths) > 1 else None,
            obstacles_left=race.obstacles_left(seat),
            obstacles_drawn=sum(each.seat == seat for each in race.obstacles),
        )

    def _standing(self, match: Match[Race], race: Race, seat: int, active: int | None) -> str:
        if seat in race.out:
            return _("Out")
        wins = ngettext("{n} win", "{n} wins", match.series.wins[seat]) if match.series.best_of > 1 else ""
        place = str(_PLACES[self.places[seat] - 1]) if self.places else ""
        coming = [each for strokes in (0, 1) if (each := race.stroke_after(strokes)[0]) != active]
        is_next = len(race.racing) > 2 and not race.outcome and coming[0] == seat
        return facts(place, wins or (_("up next") if is_next else ""))


def draw_partnerships(canvas: Canvas) -> None:
    """Draw a frame round each team's two corners."""
    for side in (0, 1):
        team = corner(side, 4).union(corner(side + 2, 4)).inflate(8, 12)
        canvas.panel(team, 26, None, theme.MIST, 2)
        tab = centred(team.move(0, -2).center, width_of(_("Partners"), theme.SMALL) + 28, 30)
        canvas.panel(tab, 15, theme.MIST)
        canvas.text(_("Partners"), tab.center, theme.SMALL, theme.INK, "center")


@cache
def _glow(colour: str) -> Art:
    return Art().glow((0, 0), _GLOW, colour)


def _paint_plate(plate: _Plate, canvas: Canvas) -> None:
    (x, y), name, ink = plate.centre, plate.name, theme.MIST if plate.out else theme.PAPER
    if fitted(name, theme.TITLE, WIDTH - 8)[0] == named(name):
        canvas.text(name, (x, y + 114), theme.TITLE, ink, "center", width=WIDTH - 8)
    else:
        at = x, y + (100 if " " in name.strip() else 114)
        canvas.paragraph(name, at, theme.SMALL, ink, WIDTH - 8, "center", height=66)
    if plate.standing is not None:
        colour = theme.GOLD if plate.leads else theme.MIST
        canvas.text(plate.standing, (x, y + 166), theme.LABEL, colour, "center", width=WIDTH - 8)
        _paint_obstacles(canvas, plate, (x, y + 208))


def _paint_obstacles(canvas: Canvas, plate: _Plate, at: Point) -> None:
    left = plate.obstacles_left
    if left > _MOST_STICKS:
        words = ngettext("{n} obstacle", "{n} obstacles", left)
        canvas.text(words, at, theme.LABEL, plate.colour, "center", width=WIDTH - 8)
        return
    count = min(left + plate.obstacles_drawn, _MOST_STICKS)
    stick = Art().line([(-15, 8), (15, -8)], plate.colour, 7)
    for number in range(count):
        canvas.paint(stick, (at[0] + 44 * (number - (count - 1) / 2), at[1]), 1 if number < left else 0.18)
