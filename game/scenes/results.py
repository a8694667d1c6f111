"""Who won and how, the standings, and the way to the next game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.core.match import Match
from game.core.words import N_, Phrase, _, facts, listed, ngettext
from game.scenes import parts
from game.ui import backdrops, flow, particles, shapes, theme
from game.ui.app import App
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred, columns
from game.ui.scene import Scene
from game.ui.widgets import Action, Button, Widget

# The picture and the standings, alone and above highlights.
_TALL = FRect(120, 250, 940, 665), FRect(1110, 250, 690, 665)
_SHORT = FRect(120, 228, 760, 520), FRect(920, 222, 880, 532)
_HIGHLIGHTS = FRect(120, 772, 1680, 172)
_MOST_HIGHLIGHTS = 4


@dataclass(frozen=True)
class Verdict:
    reason: str
    notes: Sequence[str]  # A line about each seat's game.
    picture: Callable[[Canvas, FRect], object]
    scores: Sequence[int] = ()  # Each seat's score, in a game that has one.
    headline: str = ""  # In place of who won.
    more: Sequence[Button] = ()  # To further screens.
    highlights: Sequence[tuple[str, str]] = ()  # Up to four moments of the game: a label and a sentence.


class Results(Scene):
    fade_seconds = 0.4

    def __init__(
        self, app: App, match: Match[Any], verdict: Verdict, ways_on: Sequence[Button], leave: Action
    ) -> None:
        """The last of `ways_on` is the main one."""
        super().__init__(app)
        self.match, self.verdict, self._leave = match, verdict, leave
        self._buttons = [*ways_on[:-1], *verdict.more, ways_on[-1]]
        self._backdrop = object()
        self._winners = match.series_winners if match.series_over else match.state.winners
        app.sound.play("fanfare" if self._winners else "chime")
        colours = [parts.style(match, seat).on_night for seat in self._winners]
        for x in (420, 960, 1500) if colours else ():
            self.timeline.linger(particles.sparks((x, 120), [theme.GOLD, theme.PAPER, *colours], 22, 360, 2))

    @property
    def headline(self) -> str:
        match, series = self.match, self.match.series
        names = [match.players[seat].name for seat in self._winners]
        if self.verdict.headline:
            return self.verdict.headline
        if len(names) > 1 and len(match.side(self._winners[0])) == len(names):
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

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(self._backdrop, self._paint, keep=False)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        canvas.text(self.headline, (STAGE.centerx, 100), theme.HEADLINE, theme.PAPER, "center", width=1700)
        canvas.text(self.verdict.reason, (STAGE.centerx, 178), theme.ASIDE, theme.MIST, "center", width=1700)
        picture, standings = _SHORT if self.verdict.highlights else _TALL
        self.verdict.picture(canvas, picture)
        places = self.match.series_places if self.match.series_over else self.match.places
        seats = sorted(range(len(self.verdict.notes)), key=places.__getitem__)
        step = min(standings.h / len(seats), 250)
        for number, seat in enumerate(seats):
            y = standings.centery + (number - len(seats) / 2) * step
            self._standing(
                canvas, seat, places[seat], FRect(standings.x, y + step / 20, standings.w, step * 0.9)
            )
        if highlights := self.verdict.highlights[:_MOST_HIGHLIGHTS]:
            room = centred(_HIGHLIGHTS.center, min(_HIGHLIGHTS.w, 760 * len(highlights)), _HIGHLIGHTS.h)
            for rect, (label, words) in zip(columns(room, len(highlights), 16), highlights, strict=True):
                _draw_highlight(canvas, rect, label, words)

    def _standing(self, canvas: Canvas, seat: int, place: int, rect: FRect) -> None:
        match, player = self.match, self.match.players[seat]
        won, x = seat in self._winners, rect.x + 36
        if won:
            canvas.panel(rect.inflate(20, 20), 30, theme.GOLD, opacity=0.16)
        parts.card(canvas, rect, theme.GOLD if won else theme.PANEL_EDGE, 3 if won else 2)
        crowd = len(match.players) > 2 * len(match.side(seat))
        if crowd and not self.verdict.scores:  # Nothing else says who came second.
            canvas.paint(Art().disc((0, 0), 32, theme.GOLD if won else theme.RAISED), (x + 20, rect.centery))
            canvas.text(
                str(place), (x + 20, rect.centery), theme.TITLE, theme.INK if won else theme.PAPER, "center"
            )
            x += 76
        so_far = ngettext("{n} won so far", "{n} won so far", match.tally[seat])
        about = facts(parts.who(player), so_far if any(match.series.tally) else "")
        lines = list(filter(None, [self.verdict.notes[seat], about]))[: int(rect.h // 100)]
        drop = min(58, rect.h * 0.37)  # From the name to the first line under it.
        y = rect.centery - ((drop + 46 * (len(lines) - 1)) / 2 if lines else 0)
        parts.badge(canvas, parts.style(match, seat), (x + 18, y), 18)
        if self.verdict.scores:
            figure, colour = str(self.verdict.scores[seat]), theme.GOLD if won else theme.PAPER
            right = canvas.text(figure, (rect.right - 36, y), theme.TITLE, colour, "midright").x
        else:
            needed = min(match.wins[seat], 5) if crowd else match.series.best_of // 2 + 1
            right = rect.right - 30 - 62 * needed
            empty = Art().shape(shapes.star_points((0, 0), 26), None, theme.PANEL_EDGE, 3)
            for number in range(needed):
                star = shapes.gold_star(Art(), (0, 0), 27) if number < match.wins[seat] else empty
                canvas.paint(star, (right + 31 + 62 * number, y + 2))
        canvas.text(player.name, (x + 54, y), theme.TITLE, theme.PAPER, width=right - x - 70)
        for number, words in enumerate(lines):
            canvas.text(
                words, (x, y + drop + 46 * number), theme.PROSE, theme.MIST, width=rect.right - x - 36
            )


def _draw_highlight(canvas: Canvas, rect: FRect, label: str, words: str) -> None:
    backdrops.paper(canvas, rect, 14)
    canvas.paint(shapes.gold_star(Art(), (0, 0), 14), (rect.x + 34, rect.y + 33))
    canvas.text(label, (rect.x + 58, rect.y + 33), theme.WRITTEN, theme.DARK_GOLD, width=rect.w - 76)
    canvas.paragraph(words, (rect.x + 20, rect.y + 75), theme.BODY, theme.INK, rect.w - 40, height=106)
