"""The players, to either side of the sheet: a face, a name, a place, and the obstacles in hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.core.match import Match
from game.core.record import Player
from game.core.words import N_, _, facts, ngettext
from game.games.stroke_star.rules import Race
from game.scenes import parts
from game.scenes.faces import draw_portrait
from game.scenes.faces.audience import Audience
from game.ui import theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred
from game.ui.text import fitted, width_of

WIDTH = 252
_INSET = 14
_HEIGHT = 404
_FACE = 74
_MOST_STICKS = 5
_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"))


def column(side: int) -> FRect:
    return FRect(STAGE.w - _INSET - WIDTH if side else _INSET, 0, WIDTH, STAGE.h)


def corner(seat: int, count: int) -> FRect:
    """Partners sit on the same side."""
    top = 132 + (seat // 2) * (_HEIGHT + 16) if count > 2 else 300
    return column(seat % 2).move_to(y=top, h=_HEIGHT)


def ruler_place(seat: int, count: int) -> FRect:
    rect = corner(seat, count)
    return centred((rect.centerx, rect.bottom - 42), WIDTH + 12, 56)


@dataclass
class Corners:
    audience: Audience
    places: list[int] = field(default_factory=list)  # Empty until they are known.

    def draw(
        self, canvas: Canvas, match: Match[Race], holders: Sequence[Player], race: Race, active: int | None
    ) -> None:
        count = len(race.paths)
        for side in (0, 1) if race.options.teams else ():
            team = corner(side, count).union(corner(side + 2, count)).inflate(8, 12)
            canvas.panel(team, 26, None, theme.MIST, 2)
            tab = centred(team.midbottom, width_of(_("Partners"), theme.SMALL) + 28, 34)
            canvas.panel(tab, 17, theme.MIST)
            canvas.text(_("Partners"), tab.center, theme.SMALL, theme.INK, "center")
        for seat in race.seats:
            self._draw_player(canvas, match, holders[seat], race, seat, active)

    def _draw_player(
        self, canvas: Canvas, match: Match[Race], player: Player, race: Race, seat: int, active: int | None
    ) -> None:
        rect, style = corner(seat, len(race.paths)), parts.style(match, seat)
        x, y, out = rect.centerx, rect.y + 96, seat in race.out
        if seat == active:
            canvas.paint(Art().glow((0, 0), 150, style.on_night, 1), (x, y))
        if out:
            draw_portrait(canvas, player, seat, (x, y), _FACE, "sad", 0.45)
        else:
            self.audience.draw(canvas, seat, (x, y), _FACE, active, STAGE.center)
        for number, mate in enumerate([each for each in match.players[seat].team if each is not player][:2]):
            draw_portrait(canvas, mate, seat, (x + 90, y + 52 - 64 * number), 28, "calm")
        ink = theme.MIST if out else theme.PAPER
        if fitted(player.name, theme.TITLE, WIDTH - 8)[0] == player.name:
            canvas.text(player.name, (x, y + 114), theme.TITLE, ink, "center", width=WIDTH - 8)
        else:
            lines = " " in player.name.strip()
            at = x, y + (100 if lines else 114)
            canvas.paragraph(player.name, at, theme.SMALL, ink, WIDTH - 8, "center", height=66)
        if len(race.paths) > 1:
            colour = theme.GOLD if self.places[seat : seat + 1] == [1] and not out else theme.MIST
            standing = self._standing(match, race, seat, active)
            canvas.text(standing, (x, y + 166), theme.LABEL, colour, "center", width=WIDTH - 8)
            self._draw_obstacles(canvas, race, seat, (x, y + 208), style.on_night)

    def _standing(self, match: Match[Race], race: Race, seat: int, active: int | None) -> str:
        if seat in race.out:
            return _("Out")
        wins = ngettext("{n} win", "{n} wins", match.series.wins[seat]) if match.series.best_of > 1 else ""
        place = str(_PLACES[self.places[seat] - 1]) if self.places else ""
        coming = [each for strokes in (0, 1) if (each := race.stroke_after(strokes)[0]) != active]
        is_next = len(race.racing) > 2 and not race.outcome and coming[0] == seat
        return facts(place, wins or (_("up next") if is_next else ""))

    def _draw_obstacles(
        self, canvas: Canvas, race: Race, seat: int, at: tuple[float, float], colour: str
    ) -> None:
        left, drawn = race.obstacles_left(seat), sum(each.seat == seat for each in race.obstacles)
        if left > _MOST_STICKS:
            words = ngettext("{n} obstacle", "{n} obstacles", left)
            canvas.text(words, at, theme.LABEL, colour, "center", width=WIDTH - 8)
            return
        count, stick = min(left + drawn, _MOST_STICKS), Art().line([(-15, 8), (15, -8)], colour, 7)
        for number in range(count):
            canvas.paint(
                stick, (at[0] + 44 * (number - (count - 1) / 2), at[1]), 1 if number < left else 0.18
            )
