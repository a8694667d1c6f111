"""The table of Battleship. A hidden ship is drawn only where `_in_view` or a held peek button allows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core import entries
from game.core.match import Match
from game.games.battleship import placements
from game.games.battleship.rules import Battle, Shot
from game.games.battleship.ships import BOXES, GRID, Box, name
from game.games.battleship.view import placing, story
from game.games.battleship.view.chart import draw_roster
from game.games.battleship.view.peek import Peek
from game.games.battleship.view.placing import Placing
from game.games.battleship.view.scenery import CHARTS, PAPER, paint_curtain, paint_grids, paint_paper
from game.games.battleship.view.shows import shot_beats
from game.scenes import duel, parts
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.results import Verdict
from game.scenes.table import Table
from game.ui import jobs, shapes, theme
from game.ui.app import App
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.events import Cancel, Event, Press
from game.ui.hints import Hints
from game.ui.layout import centred
from game.ui.motion import Beat, ease_in_out
from game.ui.widgets import Button, Spot, Widget


class BattleTable(Table[Battle]):
    def __init__(self, app: App, game: Game, match: Match[Battle], occasion: Occasion) -> None:
        super().__init__(app, game, match, occasion)
        self.people = [seat for seat, player in enumerate(match.players) if not player.bot]
        # A lone person's own fleet is on the left. Two people each keep their side for the whole series.
        self.charts = (
            CHARTS[::-1]
            if self.people == [1] or (len(self.people) != 1 and match.colour(0) > match.colour(1))
            else CHARTS
        )
        self.placing = Placing(match.state.options, app.luck, app.sound, self.refuse)
        jobs.begin(partial(placements.every_placement, match.state.options))  # Before Shuffle needs it.
        self.placing.yard.restore(match.jotted)
        self.curtain = False
        self.hinting = False
        self._latest: dict[int, Box] = {}  # The last shot at each fleet.

    def enter(self) -> None:
        self.curtain = self._needs_curtain

    def prompt(self) -> str:
        battle = self.shown
        if battle.seat is None:
            return f"{self.name(battle.winners[0])} has sunk the whole fleet!"
        who = self.name(battle.turn)
        if battle.placing:
            return f"{who}, place your fleet" if battle.turn in self.people else f"{who} is placing a fleet"
        if battle.turn not in self.people:
            return f"{who} takes aim"
        return (
            f"{who}, fire at a box of the {self._title(1 - battle.turn)}"
            if len(self.people) == 1
            else f"{who}, fire at {self._title(1 - battle.turn)}"
        )

    def update(self, seconds: float) -> bool:
        yard = self.placing.yard
        if (
            self.shown.placing
            and self.person_to_play
            and (placed := yard.entry * bool(yard.ships)) != self.match.jotted
        ):
            self.match.jot(placed)
            if not yard.waiting and isinstance(self.controls.focused, Spot):
                self.controls.focus_on(None)  # Which leaves it on Ready.
        return super().update(seconds)

    def verdict(self) -> Verdict:
        return story.verdict(
            self.match, [self._title(0), self._title(1)], list(map(CHARTS.index, self.charts))
        )

    def reenact(self, entry: str, note: str) -> None:
        self._enter(entry)

    def forget(self) -> None:
        self._latest = {}
        self.placing = Placing(self.match.state.options, self.app.luck, self.app.sound, self.refuse)

    def own_hints(self) -> Hints:
        if self.person_to_play and self.shown.placing and not self.curtain:
            return {
                "move": "Move",
                "choose": "Put down" if self.placing.carried else "Pick up",
                "shoulders": "Turn",
            }
        return super().own_hints()

    # Input

    def widgets(self) -> Iterator[Widget]:
        battle = self.shown
        if self.curtain:
            yield Button(
                "show-my-grid",
                "Show my grid",
                self._lift_curtain,
                rect=centred((PAPER.centerx, 720), 460, 76),
                main=True,
            )
        elif battle.placing and self.person_to_play:
            yield from self.placing.widgets(
                lambda: self._enter(self.placing.yard.entry), spots=not self.app.steering.by_mouse
            )
        elif not battle.placing and battle.seat is not None:
            last = self._latest.get(1 - battle.turn, (4, 4))
            for box in () if self.app.steering.by_mouse or not self.person_to_play else BOXES:
                cell = self.charts[1 - battle.turn].cell(box)
                yield Spot(name(box), name(box), partial(self._fire, box), rect=cell, first=box == last)
            for seat in self.people if len(self.people) == 2 else ():
                rect = centred((self.charts[seat].rect.centerx, parts.FOOT + 34), 520, parts.BUTTON_HEIGHT)
                yield Peek(
                    f"peek-{seat + 1}",
                    f"{self.name(seat)}: hold to peek",
                    self.timeline.skip,
                    rect=rect,
                    warning=f"{self.name(1 - seat)}, look away!",
                    show=partial(self._draw_fleet, seat),
                )
            if self.app.settings.hints and self.people:
                idle = "" if self.person_to_play else "Wait for your turn"
                rect = centred((PAPER.centerx, parts.FOOT + 34), 220, parts.BUTTON_HEIGHT)
                yield Button(
                    "hint",
                    "Hint",
                    partial(setattr, self, "hinting", not self.hinting),
                    rect=rect,
                    disabled=idle,
                )
        yield from super().widgets()

    def handle(self, event: Event) -> None:
        battle = self.shown
        if self.curtain or not self.person_to_play:
            return
        if battle.placing:
            self.placing.handle(event, self.app.pointer)
        elif isinstance(event, Press):
            self._fire(self.charts[1 - battle.turn].box_at(event.at))
            if self.charts[battle.turn].rect.collidepoint(event.at):
                self.refuse("That is your own fleet: fire at the other grid", event.at)

    def back(self) -> None:
        if self.placing.carried:
            self.handle(Cancel())
        else:
            super().back()

    @property
    def _needs_curtain(self) -> bool:
        return self.shown.placing and len(self.people) == 2 and not self.occasion.holding

    def _lift_curtain(self) -> None:
        self.curtain = False
        self.app.sound.play("page")

        def lift(canvas: Canvas, share: float) -> None:
            canvas.layer("curtain", paint_curtain, opacity=1 - ease_in_out(share))

        self.timeline.linger(Beat(0.3, lift))

    def _fire(self, box: Box) -> None:
        target, above = self.shown.target, self.charts[1 - self.shown.turn].cell(box).midtop
        if box in target.shot:
            self.refuse(f"You have fired at {name(box)} already", above)
        elif box in placements.proven_empty(target):
            self.refuse("No ship can be here: it would touch another", above)
        elif box in GRID:
            self._enter(entries.write("fire", name(box)))

    def _enter(self, entry: str) -> None:
        before = self.match.state
        seat, self.hinting = before.turn, False
        shots = [event for event in self.play(entry) if isinstance(event, Shot)]
        if before.placing:
            self.settle()
            self.placing = Placing(before.options, self.app.luck, self.app.sound, self.refuse)
            self.curtain = self._needs_curtain
        for shot in shots:
            self._latest[1 - seat] = shot.box
            gun, hull = self.charts[seat].rect.center, self.style(1 - seat).on_paper
            flight, landing, *sinking = shot_beats(
                self.app, self.timeline, shot, self.charts[1 - seat], gun, self.name(seat), hull
            )
            landed = Beat(0, begin=partial(self.show, replace(before, waters=self.match.state.waters)))
            self.timeline.add(
                Beat(0.3 * (seat not in self.people)),
                flight,
                landing,
                landed,
                *sinking,
                Beat(0, begin=self.settle),
            )
        if self.match.over:
            self.timeline.add(Beat(3.0, begin=partial(self.app.sound.play, "star")))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        battle = self.shown
        if not battle.placing or self.occasion.shows_secrets is not None:
            self._draw_battle(canvas)
            self._draw_sights(canvas)
        elif self.curtain or (self._needs_curtain and self.app.scene is not self):
            canvas.layer("curtain", paint_curtain)
            words = f"{self.name(1 - battle.turn)}, please look away"
            canvas.text(words, (PAPER.centerx, 520), theme.HEADLINE, theme.PAPER, "center", width=1600)
            words = f"while {self.name(battle.turn)} places a fleet"
            canvas.text(words, (PAPER.centerx, 604), theme.ASIDE, theme.PAPER, "center", width=1600)
        else:
            canvas.layer(("placing", battle.options, self.app.steering.by_mouse), self._paint_yard)
            if self.person_to_play:
                self.placing.draw(canvas, self.style(battle.turn).on_paper, self.app.pointer)
        self.draw_header(canvas)

    def _title(self, seat: int) -> str:
        if len(self.people) == 1 and self.occasion.shows_secrets is None:
            return "Own Fleet" if seat in self.people else "Enemy Fleet"
        return f"{self.name(seat)}’s fleet"

    def _in_view(self, seat: int) -> bool:
        if self.occasion.shows_secrets is not None:
            return self.occasion.shows_secrets
        return self.people == [seat] or self.shown.seat is None

    def _draw_fleet(self, seat: int, canvas: Canvas) -> None:
        waters = self.shown.waters[seat]
        afloat = (ship for ship in self.shown.fleets[seat] if ship not in waters.sunk)
        self.charts[seat].draw_ships(canvas, afloat, self.style(seat).on_paper)
        self.charts[seat].draw_hits(canvas, waters)

    def _draw_sights(self, canvas: Canvas) -> None:
        chart = self.charts[1 - self.shown.turn]
        if self.person_to_play and (box := chart.box_at(self.app.pointer)) in GRID - self.shown.target.shot:
            colour, reach = self.style(self.shown.turn).on_paper, chart.size * 0.46
            sights = Art().disc((0, 0), reach * 0.7, None, colour, 3)
            for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                sights.line([(x * reach * 0.4, y * reach * 0.4), (x * reach, y * reach)], colour, 3)
            canvas.paint(sights, chart.cell(box).center)

    def _paint_yard(self, canvas: Canvas) -> None:
        paint_paper(canvas)
        placing.draw_form(canvas, self.shown.options, by_mouse=self.app.steering.by_mouse)

    def _draw_battle(self, canvas: Canvas) -> None:
        battle = self.shown
        canvas.layer("battleship", paint_grids)
        for seat, chart in enumerate(self.charts):
            # Each side apart, since a shot changes only one.
            key = self._paint_side, seat, battle.waters[seat], len(battle.fleets), battle.seat is None
            canvas.patch(key, partial(self._paint_side, seat), chart.rect.inflate(16, 190).move(0, -12))
            if (latest := self._latest.get(seat)) and latest in battle.waters[seat].shot:
                canvas.panel(chart.cell(latest), 8, None, theme.GOLD, 4)
            if battle.seat == 1 - seat and not battle.placing:
                canvas.panel(chart.rect.inflate(16, 16), 10, None, self.style(1 - seat).on_paper, 5)
        if self.hinting:
            self.charts[1 - battle.turn].draw_heat(canvas, placements.heat(battle.target))
            words = "The darker the box, the likelier a hit"
            canvas.paragraph(words, (PAPER.centerx, 290), theme.LABEL, theme.DARK_GOLD, 140, "center")

    def _paint_side(self, seat: int, canvas: Canvas) -> None:
        chart, style, waters, series = (
            self.charts[seat],
            self.style(seat),
            self.shown.waters[seat],
            self.match.series,
        )
        rect = chart.rect
        canvas.paint(shapes.marker(style.shape, 13, style.on_paper), (rect.x + 14, rect.y - 76))
        standing = duel.standing(self.match, seat) if series.best_of > 1 or any(series.tally) else ""
        right = canvas.text(standing, (rect.right, rect.y - 74), theme.SMALL, theme.FAINT_INK, "midright").x
        canvas.text(
            self._title(seat),
            (rect.x + 42, rect.y - 77),
            theme.TITLE,
            style.on_paper,
            width=right - rect.x - 56,
        )
        chart.draw_waters(canvas, waters)
        if self._in_view(seat) and seat < len(self.shown.fleets):
            self._draw_fleet(seat, canvas)
        draw_roster(canvas, waters, FRect(rect.x, rect.bottom + 20, rect.w, 60), style.on_paper)
