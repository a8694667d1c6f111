"""The review after a match: luck and skill, the race, and the decisions that cost most."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.core.plane import Point, mix
from game.core.play.match import Match
from game.core.tasks import advance
from game.core.words import N_, _
from game.games.stargame.boxes import BOXES
from game.games.stargame.review import Mistake, Review, review
from game.games.stargame.rules import Scorecard
from game.games.stargame.view.words import draw_move
from game.scenes import parts
from game.scenes.dice import figures
from game.scenes.dice.look import draw_dice
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, columns
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Patch, Widget

_TALLY = FRect(MARGIN, 134, 800, 520)
_RACE = FRect(872, 134, 1000, 520)
_PLOT = FRect(_RACE.x + 90, _RACE.y + 80, _RACE.w - 130, _RACE.h - 140)
_MISTAKES = FRect(MARGIN, 726, 1824, 228)
_CHOSEN_EXTRA = 40
_NOTICEABLE_LUCK = 15
# Each column's heading, and the x of its right edge.
_FIGURES = {N_("Par"): 400, N_("Luck"): 515, N_("Skill"): 640, N_("Total"): 764}


class ReviewScene(Scene):
    open_to_phones = True

    def __init__(self, app: App, match: Match[Scorecard], seat: int) -> None:
        super().__init__(app)
        self.match, self.seat = match, seat
        self.reviews: list[Review] = []
        self._picture = object(), 0, seat, self._exact  # The key of the picture that is shown.
        self._work = review(match.record)

    def widgets(self) -> Iterator[Widget]:
        yield from flow.row(
            [Button("back", _("Back"), self.back, least=200), figures.button(self.app)], parts.FOOT_LINE
        )
        for seat in range(len(self.reviews)):
            yield Patch(f"player-{seat + 1}", "", partial(setattr, self, "seat", seat), rect=self._row(seat))

    def update(self, seconds: float) -> bool:
        working = not self.reviews
        if working:
            self.reviews = advance(self._work) or []
        if (picture := (self._picture[0], len(self.reviews), self.seat, self._exact)) != self._picture:
            self._picture = picture
            self.app.crossfade()  # The new picture is baked while the old one is held.
        return working

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(self._picture, self._paint)

    @property
    def _exact(self) -> bool:
        return self.app.settings.exact_figures

    def _row(self, seat: int) -> FRect:
        """Return a player's row. The chosen player's is taller than the others."""
        height = min((440 - _CHOSEN_EXTRA) / len(self.match.players), 84)
        y = _TALLY.y + 68 + seat * height + (_CHOSEN_EXTRA if seat > self.seat else 0)
        return FRect(_TALLY.x + 12, y, _TALLY.w - 24, height + (_CHOSEN_EXTRA if seat == self.seat else 0))

    def _paint_paper(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(
            canvas,
            _("Luck or skill?"),
            _(
                "Par is what perfect play averages. Luck is what the dice did, and skill what the choices "
                "cost."
            ),
            1800,
        )
        backdrops.paper(canvas, _TALLY)
        backdrops.paper(canvas, _RACE)
        for label, x in _FIGURES.items():
            canvas.text(
                str(label), (_TALLY.x + x, _TALLY.y + 40), theme.LABEL, theme.FAINT_INK, "midright", width=108
            )
        canvas.text(
            _("The race: the total each could expect"),
            (_RACE.x + 30, _RACE.y + 40),
            theme.LABEL,
            theme.FAINT_INK,
        )

    def _paint(self, canvas: Canvas) -> None:
        canvas.layer("debrief", self._paint_paper)
        if self.reviews:
            self._draw_tally(canvas)
            self._draw_race(canvas)
            self._draw_mistakes(canvas)

    def _draw_tally(self, canvas: Canvas) -> None:
        for seat, own in enumerate(self.reviews):
            row, style = self._row(seat), parts.style(self.match, seat)
            size = theme.LARGE if seat == self.seat else theme.LABEL
            if seat == self.seat:
                canvas.panel(row, 12, style.on_paper, opacity=0.1)
            canvas.paint(shapes.marker(style.shape, 11, style.on_paper), (row.x + 28, row.centery))
            canvas.text(
                self.match.players[seat].name,
                (row.x + 52, row.centery),
                size,
                style.on_paper,
                width=240,
            )
            # Luck takes up the rounding, so that the row adds up.
            total, par, skill = self.match.state.scores[seat], round(own.par), round(own.skill)
            sums = str(par), _signed(total - par - skill), _signed(skill), str(total)
            for figure, x in zip(sums, _FIGURES.values(), strict=True):
                canvas.text(figure, (_TALLY.x + x, row.centery), size, theme.INK, "midright")

    def _draw_race(self, canvas: Canvas) -> None:
        values = [value for own in self.reviews for value in own.race]
        step = next(step for step in (10, 20, 50, 100, 200, 500) if (max(values) - min(values)) / step < 6)
        low, high = math.floor(min(values) / step) * step, math.floor(max(values) / step + 1) * step
        turns = len(self.reviews[0].race) - 1

        def at(turn: int, value: float) -> Point:
            return mix(_PLOT.x, _PLOT.right, turn / turns), mix(
                _PLOT.bottom, _PLOT.y, (value - low) / (high - low)
            )

        for value in range(low, high + 1, step):
            canvas.paint(Art().line([(0, 0), (_PLOT.w, 0)], theme.INK, 1.2, opacity=0.18), at(0, value))
            canvas.text(str(value), (_PLOT.x - 14, at(0, value)[1]), theme.BODY, theme.FAINT_INK, "midright")
        stride = 1 if turns == len(BOXES) else len(BOXES)
        canvas.text(
            _("Turn") if stride == 1 else _("Game"),
            (_RACE.x + 30, _PLOT.bottom + 32),
            theme.BODY,
            theme.FAINT_INK,
        )
        for turn in range(stride, turns + 1, stride):
            canvas.text(
                str(turn // stride),
                (at(turn, 0)[0], _PLOT.bottom + 32),
                theme.BODY,
                theme.FAINT_INK,
                "center",
            )
        art = Art()
        for seat in sorted(range(len(self.reviews)), key=lambda seat: seat == self.seat):
            style, chosen = parts.style(self.match, seat), seat == self.seat
            line = [at(turn, value) for turn, value in enumerate(self.reviews[seat].race)]
            art.line(line, style.on_paper, 5 if chosen else 2.5, opacity=1 if chosen else 0.7)
            art.shape(shapes.marker_points(style.shape, line[-1], 11), style.on_paper, theme.WHITE, 2)
        canvas.paint(art)

    def _draw_mistakes(self, canvas: Canvas) -> None:
        own, y, right = self.reviews[self.seat], _MISTAKES.y - 34, _MISTAKES.right
        if len(self.reviews) > 1:
            right = canvas.text(
                _("Click a name to see theirs"), (right, y), theme.BODY, theme.MIST, "midright"
            ).x
        lead_in = _("Where to do better:") if own.mistakes else _("Every move was perfect!")
        title = " ".join([_luck_of(self.match.players[self.seat].name, own.luck), lead_in])
        canvas.text(title, (MARGIN, y), theme.LARGE, theme.PAPER, width=right - MARGIN - 30)
        for card, mistake in zip(columns(_MISTAKES, 3, 20), own.costliest, strict=False):
            self._draw_mistake(canvas, card, mistake)

    def _draw_mistake(self, canvas: Canvas, card: FRect, mistake: Mistake) -> None:
        parts.card(canvas, card)
        x, y, labels = card.x + 28, card.y + 34, (_("Dice"), _("Chose"), _("Better"))
        cost = "" if self.match.players[self.seat].child else self._cost(mistake)
        right = canvas.text(cost, (card.right - 28, y), theme.LABEL, theme.LIGHT_ALARM, "midright").x
        canvas.text(self._when(mistake), (x, y), theme.BODY, theme.MIST, width=right - x - 12)
        for row, label in enumerate(labels):
            canvas.text(label, (x, y + 52 + 50 * row), theme.BODY, theme.MIST)
        x += flow.widest(labels, theme.BODY) + 36
        draw_dice(canvas, mistake.dice, (x, y + 52))
        draw_move(canvas, mistake.made, (x, y + 102), theme.PAPER, card.right - 20 - x)
        draw_move(canvas, mistake.better, (x, y + 152), theme.GOLD, card.right - 20 - x)

    def _cost(self, mistake: Mistake) -> str:
        if self._exact:
            return _("cost {points:.1f}", points=mistake.cost)
        return _("cost {points}", points=round(mistake.cost)) if round(mistake.cost) else _("a tiny slip")

    def _when(self, mistake: Mistake) -> str:
        game, turn, throw = mistake.game, mistake.turn, mistake.throw
        if self.match.state.games > 1:
            return _("Game {game}, turn {turn}, throw {throw}", game=game, turn=turn, throw=throw)
        return _("Turn {turn}, throw {throw}", turn=turn, throw=throw)


def _luck_of(name: str, luck: float) -> str:
    if luck > _NOTICEABLE_LUCK:
        return _("The dice were kind to {name}.", name=name)
    if luck < -_NOTICEABLE_LUCK:
        return _("The dice were unkind to {name}.", name=name)
    return _("The dice were fair to {name}.", name=name)


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "–") if number else "0"
