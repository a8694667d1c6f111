"""Who won and how, the standings, and the way to the next game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.core.play.match import Match
from game.core.records.record import Player
from game.core.words import N_, Phrase, _, facts, listed, ngettext
from game.scenes import parts
from game.scenes.faces import Mood, draw_face
from game.scenes.results import podium
from game.scenes.results.ribbon import Ribbon
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import STAGE, centred, columns
from game.ui.motion import Beat, ease_out, part
from game.ui.phone.panels import Choices, Panel
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Widget

# The places of the picture and the standings: tall when alone, and short above highlights.
_TALL = FRect(120, 250, 940, 665), FRect(1110, 250, 690, 665)
_SHORT = FRect(72, 218, 780, 532), FRect(884, 218, 964, 532)
_HIGHLIGHTS = FRect(72, 776, 1776, 168)
_MOST_HIGHLIGHTS = 4
_BLEED = 170  # What shadows and glows add to a piece's size.


class Highlight(NamedTuple):
    label: str
    sentence: str
    seat: int | None = None  # Whose doing it was.


class Piece(NamedTuple):
    """One of the things that arrive on the screen in turn."""

    rect: FRect
    paint: Callable[[Canvas], object]


@dataclass(frozen=True)
class Verdict:
    """What a game tells the results screen about how it ended."""

    reason: str
    notes: Sequence[str]  # A line about each seat's game.
    picture: Callable[[Canvas, FRect], object]
    scores: Sequence[int] = ()  # Each seat's score, in a game that has one.
    headline: str = ""  # A headline that replaces the one about who won.
    more: Sequence[Button] = ()  # Buttons that open further screens.
    highlights: Sequence[Highlight] = ()  # Up to four moments of the game.


class Results(Scene):
    fade_seconds = 0.4
    music = "table"
    open_to_phones = True

    def __init__(
        self, app: App, match: Match[Any], verdict: Verdict, ways_on: Sequence[Button], leave: Action
    ) -> None:
        """Lay out the results. The last button of `ways_on` is the main one."""
        super().__init__(app)
        self.match, self.verdict, self._leave = match, verdict, leave
        self._buttons = [*ways_on[:-1], *verdict.more, ways_on[-1]]
        self._backdrop = object()
        self.ribbon = Ribbon()
        self._winners = match.series_winners if match.series_over else match.state.winners
        self._picture, standings = _SHORT if verdict.highlights else _TALL
        self._pieces, self._arrived = [*self._standings(standings), *self._highlights()], 0.0
        self.timeline.linger(Beat(1.4, step=partial(setattr, self, "_arrived"), dizzy=True))
        app.sound.play("fanfare" if self._winners else "chime")
        colours = [parts.style(match, seat).on_night for seat in self._winners]
        for x in (420, 960, 1500) if colours else ():
            self.timeline.linger(particles.sparks((x, 120), [theme.GOLD, theme.PAPER, *colours], 22, 360, 2))

    @property
    def headline(self) -> str:
        match, series = self.match, self.match.series
        names = [member.name for seat in self._winners for member in match.players[seat].members]
        if self.verdict.headline:
            return self.verdict.headline
        if len(names) > 1 and len(match.side(self._winners[0])) == len(self._winners):
            return self._team_headline.filled(names=listed(names), number=series.number)
        if len(names) > 1:
            return _("{names} share the win", names=listed(names))
        if len(match.players) == 1 and not names:
            return _("The game is over")
        if series.best_of == 1:
            won, drawn = N_("{name} wins!"), N_("A draw")
        elif not match.series_over:
            won, drawn = N_("{name} wins game {number}"), N_("Game {number} is a draw")
        elif series.best_of == 2:
            won, drawn = N_("{name} wins the pair!"), N_("The pair is a draw")
        else:
            won, drawn = N_("{name} wins the series!"), N_("The series is a draw")
        return (
            won.filled(name=names[0], number=series.number) if names else drawn.filled(number=series.number)
        )

    @property
    def _team_headline(self) -> Phrase:
        if self.match.series.best_of == 1:
            return N_("{names} win!")
        return N_("{names} win the series!") if self.match.series_over else N_("{names} win game {number}")

    def widgets(self) -> Iterator[Widget]:
        width = min(max(360 * len(self._buttons), flow.span(self._buttons, 24)), parts.FOOT_LINE.w)
        line = centred((STAGE.centerx, parts.FOOT + 22), width, parts.BUTTON_HEIGHT)
        yield from flow.row(self._buttons, line, "fill", 24)

    @property
    def seated(self) -> Sequence[Player]:
        return self.match.players

    def phone_panel(self, person: str) -> Panel:
        return Panel(self.headline, (Choices(tuple(self.phone_choices())),))

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.ribbon.update(seconds)

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(self._backdrop, self._paint)
        for number, (rect, paint) in enumerate(self._pieces):
            start = 0.1 + 0.6 * number / len(self._pieces)
            share = ease_out(part(self._arrived, start, start + 0.3))
            lowered, area = canvas.shifted(0, 48 * (1 - share)), rect.inflate(_BLEED, _BLEED)
            lowered.layer((self._backdrop, number), paint, area, share)
        self.ribbon.draw(canvas)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        canvas.text(self.headline, (STAGE.centerx, 92), theme.HEADLINE, theme.PAPER, "center", width=1776)
        canvas.text(self.verdict.reason, (STAGE.centerx, 168), theme.ASIDE, theme.MIST, "center", width=1700)
        self.verdict.picture(canvas, self._picture)

    def _standings(self, room: FRect) -> Iterator[Piece]:
        """Yield the standings from last to first: a list if there are scores to compare, or else a podium."""
        match = self.match
        places = match.series_places if match.series_over else match.places
        seats = sorted(range(len(self.verdict.notes)), key=places.__getitem__)
        if self.verdict.scores and len(seats) > 1:
            step = min(room.h / len(seats), 250)
            for number, seat in reversed(list(enumerate(seats))):
                y = room.centery + (number - len(seats) / 2) * step
                rect = FRect(room.x, y + step / 20, room.w, step * 0.9)
                yield Piece(
                    rect, partial(self._paint_score, rect=rect, seat=seat, mood=self._mood(seat, places))
                )
            return
        sides = dict.fromkeys(tuple(sorted(match.side(seat))) for seat in seats)
        steps = [
            podium.PodiumStep(
                places[side[0]],
                [self._finisher(seat, places, len(sides)) for seat in side],
                won=side[0] in self._winners,
                medal=max(places) > 1,
            )
            for side in sides
        ]
        for each, column in reversed(podium.arranged(steps, room)):
            yield Piece(column, partial(podium.paint_step, step=each, column=column))

    def _highlights(self) -> Iterator[Piece]:
        if highlights := self.verdict.highlights[:_MOST_HIGHLIGHTS]:
            room = centred(_HIGHLIGHTS.center, min(_HIGHLIGHTS.w, 700 * len(highlights)), _HIGHLIGHTS.h)
            for rect, highlight in zip(columns(room, len(highlights), 16), highlights, strict=True):
                yield Piece(rect, partial(self._paint_highlight, rect=rect, highlight=highlight))

    def _mood(self, seat: int, places: Sequence[int]) -> Mood:
        if seat in self._winners:
            return "glad"
        return "sad" if places[seat] == max(places) > 1 else "calm"

    def _about(self, seat: int) -> tuple[str, str]:
        so_far = ngettext("{n} won so far", "{n} won so far", self.match.tally[seat])
        return parts.who(self.match.players[seat]), so_far if any(self.match.series.tally) else ""

    def _finisher(self, seat: int, places: Sequence[int], sides: int) -> podium.Finisher:
        match, best_of = self.match, self.match.series.best_of
        stars = match.wins[seat] if best_of > 1 else 0
        needed = best_of // 2 + 1 if best_of > 1 and sides == 2 else 0
        note = facts(self.verdict.notes[seat], self._about(seat)[1])
        mood = self._mood(seat, places)
        return podium.Finisher(match.players[seat], seat, mood, note, stars, max(needed - stars, 0))

    def _paint_score(self, canvas: Canvas, rect: FRect, seat: int, mood: Mood) -> None:
        player, won, radius = self.match.players[seat], seat in self._winners, min(rect.h * 0.38, 54)
        if won:
            canvas.panel(rect.inflate(20, 20), 30, theme.GOLD, opacity=0.16)
        parts.card(canvas, rect, theme.GOLD if won else theme.PANEL_EDGE, 3 if won else 2)
        faces = FRect(rect.x + 22, rect.y, 2 * radius * (1 + 0.7 * (len(player.members) - 1)), rect.h)
        podium.draw_members(canvas, player, seat, faces, radius, mood)
        lines = list(filter(None, [self.verdict.notes[seat], facts(*self._about(seat))]))[
            : int(rect.h // 100)
        ]
        drop = min(58, rect.h * 0.37)  # The distance from the name to the first line under it.
        x, y = faces.right + 20, rect.centery - ((drop + 46 * (len(lines) - 1)) / 2 if lines else 0)
        figure, colour = str(self.verdict.scores[seat]), theme.GOLD if won else theme.PAPER
        right = canvas.text(figure, (rect.right - 30, y), theme.TITLE, colour, "midright").x
        canvas.text(player.name, (x, y), theme.TITLE, theme.PAPER, width=right - x - 40)
        for number, words in enumerate(lines):
            at = x, y + drop + 46 * number
            canvas.text(words, at, theme.PROSE, theme.MIST, width=rect.right - x - 16)

    def _paint_highlight(self, canvas: Canvas, rect: FRect, highlight: Highlight) -> None:
        label, sentence, seat = highlight
        parts.card(canvas, rect)
        at = rect.x + 44, rect.y + 28
        if seat is None:
            canvas.paint(shapes.gold_star(Art().glow((0, 0), 44, theme.GOLD, 0.6), (0, 0), 22), at)
        else:
            draw_face(canvas, self.match.players[seat], seat, (at[0] + 4, at[1] - 6), 36, "smug")
        canvas.text(label, (rect.x + 96, rect.y + 32), theme.WRITTEN, theme.GOLD, width=rect.w - 112)
        room = FRect(rect.x + 20, rect.y + 60, rect.w - 40, rect.h - 66)
        canvas.block(sentence, room, theme.PROSE, theme.PAPER)
