"""Between the games of a night: the standings, and who plays next. At the end, the podium."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.core.rules import Thinking, advance
from game.menu.night import plan, podium
from game.menu.night.evening import Evening, NightSitting
from game.scenes import lesson, parts
from game.scenes.question import Question
from game.storage.nights import Fixture, Night
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN, STAGE, rows
from game.ui.motion import Beat, ease_out
from game.ui.scene import Scene
from game.ui.widgets import Button, Widget

_TABLE = FRect(MARGIN, 186, 1130, 760)
_NEXT = FRect(1214, 140, 658, 806)
_CELL = 58


class Standings(Scene):
    def __init__(self, app: App, name: str, night: Night) -> None:
        super().__init__(app)
        self.evening = Evening(app.home, name, night)
        self._playing_out: Thinking[bool] | None = None
        self._risen = 0.0
        self._reveal()

    @property
    def night(self) -> Night:
        return self.evening.night

    @property
    def fixture(self) -> Fixture:
        return self.night.fixtures[self.evening.index]

    def widgets(self) -> Iterator[Widget]:
        row = FRect(MARGIN, parts.FOOT, 240, parts.BUTTON_HEIGHT)
        main = row.move_to(w=320).move_to(right=STAGE.w - MARGIN)
        if self.night.over:
            if self._risen == 1:  # Or the Enter that ended the last game would leave the podium unseen.
                yield Button(main, "Main menu", self.back, main=True)
            return
        busy = "The computers are playing" * bool(self._playing_out)
        if all(self.night.players[player].bot for player in self.fixture.seats):
            yield Button(main, "Skip to the result", self._play_out, main=True, disabled=busy)
            yield Button(main.move(-338, 0), "Watch them play", self._sit_down, disabled=busy)
        else:
            yield Button(
                main,
                "Play",
                partial(lesson.offer_first, self.app, GAMES[self.fixture.game], self._sit_down),
                main=True,
            )
        yield Button(row, "Main menu", self.back, tip="The night is kept, and Game night brings it back")
        yield Button(row.move(258, 0), "End the night", self._ask_to_end, disabled=busy)

    def update(self, seconds: float) -> bool:
        if self._playing_out and advance(self._playing_out):
            self._playing_out = None
            self._reveal()
        return super().update(seconds) or bool(self.timeline.current)

    def draw(self, canvas: Canvas) -> None:
        if self.night.over:
            podium.draw(canvas, self.night, self._risen)
            return
        canvas.layer(("standings", self.night), self._paint)
        table = plan.standings(self.night)
        for rect, standing in zip(self._rows(), table, strict=True):
            points = str(round(standing.points * self._risen))
            canvas.text(points, (rect.right - 30, rect.centery), theme.TITLE, theme.GOLD, "midright")

    def _rows(self) -> list[FRect]:
        count = len(self.night.players)
        return rows(_TABLE.move_to(h=min(_TABLE.h, 150 * count)), count, 10)

    def _reveal(self) -> None:
        def rise(share: float) -> None:
            self._risen = ease_out(share)

        self.timeline.clear()
        rise(0)
        self.timeline.add(
            Beat(1.6 if self.night.over else 0.7, step=rise, dizzy=True), Beat(0, begin=partial(rise, 1))
        )
        if self.night.over:
            self.timeline.add(Beat(0, begin=partial(podium.cheer, self)))

    def _paint(self, canvas: Canvas) -> None:
        night, fixture = self.night, self.fixture
        rounds = min(night.fixtures[-1].round + 1, plan.MOST_GAMES)
        backdrops.night(canvas)
        parts.heading(
            canvas,
            "Game night",
            f"A win is {plan.WIN} points, a draw or a bye {plan.BYE}, and places between get a share",
        )
        xs = [_TABLE.right - 150 - _CELL * (rounds - number - 0.5) for number in range(rounds)]
        canvas.text("Round", (xs[0] - _CELL, _TABLE.y - 24), theme.FINE, theme.MIST, "midright")
        for number, x in enumerate(xs):
            canvas.text(
                str(number + 1),
                (x, _TABLE.y - 24),
                theme.SMALL,
                theme.GOLD if number == fixture.round else theme.MIST,
                "center",
            )
        for rect, standing in zip(self._rows(), plan.standings(night), strict=True):
            player, leading = night.players[standing.player], standing.place == 1 and standing.points > 0
            parts.card(canvas, rect, theme.GOLD if leading else theme.PANEL_EDGE, 3 if leading else 2)
            canvas.text(str(standing.place), (rect.x + 44, rect.centery), theme.TITLE, theme.MIST, "center")
            parts.badge(canvas, parts.style_of(player), (rect.x + 106, rect.centery))
            canvas.text(
                player.name, (rect.x + 140, rect.centery), theme.NAME, theme.PAPER, width=xs[0] - rect.x - 180
            )
            own = {each.round: each for each in night.fixtures if standing.player in each.seats}
            for number, x in enumerate(xs):
                each = own.get(number)
                points = str(each.points[each.seats.index(standing.player)]) if each and each.points else ""
                words = points or ("bye" if each and each.bye else "·")
                canvas.text(
                    words,
                    (x, rect.centery),
                    theme.LABEL if points else theme.FINE,
                    theme.PAPER if points else theme.MIST,
                    "center",
                )
        self._paint_round(canvas, rounds)

    def _paint_round(self, canvas: Canvas, rounds: int) -> None:
        night, fixture, x = self.night, self.fixture, _NEXT.x + 40
        backdrops.paper(canvas, _NEXT, 20)
        canvas.text(f"Round {fixture.round + 1} of {rounds}", (x, _NEXT.y + 48), theme.LABEL, theme.FAINT_INK)
        canvas.text(GAMES[fixture.game].title, (x, _NEXT.y + 102), theme.TITLE, theme.INK)
        canvas.picture(fixture.game, FRect(x, _NEXT.y + 150, _NEXT.w - 80, 220))
        tables = [each for each in night.fixtures if each.round == fixture.round][:4]
        for rect, each in zip(
            rows(FRect(x - 16, _NEXT.y + 396, _NEXT.w - 48, min(386, 193 * len(tables))), len(tables), 6),
            tables,
            strict=True,
        ):
            names = [night.players[player].name for player in each.seats]
            words = (
                f"{names[0]} has a bye"
                if each.bye
                else " v ".join(names)
                if len(names) == 2
                else parts.listed(names)
            )
            if each is fixture:
                canvas.panel(rect, 14, theme.GOLD, opacity=0.45)
            canvas.block(
                words, rect.inflate(-32, -8), theme.NAME, theme.INK if each is fixture else theme.FAINT_INK
            )

    def _sit_down(self) -> None:
        app, evening = self.app, self.evening
        app.go(NightSitting.table(app, evening, lambda: Standings(app, evening.name, evening.night)))

    def _play_out(self) -> None:
        self._playing_out = self.evening.play_out(self.app.luck)

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.evening.end_early()
            self._reveal()

        detail = "The standings as they are now decide the podium."
        self.app.push(Question(self.app, "End the night?", detail, "End it", "Play on", end))
