"""The table of Battleship. The host shows it no fleet that the whole room may not see."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from pygame import FRect

from game.core.play.moves import News, Played, Proposed
from game.core.records import entries
from game.core.words import _, listed, ngettext
from game.games.battleship import placements
from game.games.battleship.rules import Battle, Shot
from game.games.battleship.ships import BOXES, GRID, Box, Ship, name
from game.games.battleship.view import placing, results
from game.games.battleship.view.animations import shot_beats
from game.games.battleship.view.grid import draw_roster
from game.games.battleship.view.peek import Peek
from game.games.battleship.view.placing import FleetEditor
from game.games.battleship.view.scenery import BATTLE_GRIDS, PAPER, paint_curtain, paint_grids, paint_paper
from game.scenes import parts
from game.scenes.game_spec import Game
from game.scenes.mode import Mode
from game.scenes.results.screen import Verdict
from game.scenes.setup import duel
from game.scenes.table.table import Table
from game.ui import jobs, theme
from game.ui.app import App
from game.ui.input.events import Event, Press
from game.ui.layout import centred
from game.ui.motion import Beat, ease_in_out
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Spot, Widget
from game.ui.widgets.hints import Hints


class BattleTable(Table[Battle]):
    def __init__(self, app: App, game: Game, mode: Mode) -> None:
        super().__init__(app, game, mode)
        people, match = self.host.people, self.match
        # A lone person's own fleet is on the left. Two people each keep their side for the whole series.
        swapped = people == (1,) if len(people) == 1 else match.colour(0) > match.colour(1)
        self.grids = BATTLE_GRIDS[::-1] if swapped else BATTLE_GRIDS
        # Work out the placements now, before Shuffle needs them.
        jobs.begin(partial(placements.every_placement, self.shown.options))
        self.curtain = self.hinting = False
        self.forget()
        self.fleet_editor.draft.restore(self.host.partial_entry)

    def enter(self) -> None:
        self.curtain = self._needs_curtain

    def prompt(self) -> str:
        battle, people = self.shown, self.host.people
        if battle.seat is None:
            names = self.members(battle.winners[0])
            return ngettext(
                "{names} has sunk the whole fleet!",
                "{names} have sunk the whole fleet!",
                len(names),
                names=listed(names),
            )
        who = self.name(battle.turn)
        if not self.is_a_person(battle.turn):
            return (
                _("{name} is placing a fleet", name=who)
                if battle.placing
                else _("{name} takes aim", name=who)
            )
        if battle.placing:
            return _("{name}, place your fleet", name=who)
        if len(people) == 1:
            return _("{name}, fire at a box of the Enemy Fleet", name=who)
        return _("{name}, fire at {other}’s fleet", name=who, other=self.match.players[1 - battle.turn].name)

    def verdict(self) -> Verdict:
        return results.verdict(
            self.match, [self._title(0), self._title(1)], [*map(BATTLE_GRIDS.index, self.grids)]
        )

    # From the host

    def hear(self, news: News[Battle]) -> None:
        if isinstance(news, Proposed):
            self.fleet_editor.take(cast("Sequence[Ship] | None", news.move.motion))
        super().hear(news)

    def animate(self, played: Played[Battle]) -> Iterator[Beat]:
        seat, self.hinting = played.seat, False
        if played.before.placing:
            self.show(played.after)
            self.forget()
            self.curtain = self._needs_curtain
        for shot in played.events:
            assert isinstance(shot, Shot)
            self._latest[1 - seat] = shot.box
            gun, hull = self.grids[seat].rect.center, self.style(1 - seat).on_paper
            flight, landing, *sinking = shot_beats(
                self.app, self.timeline, shot, self.grids[1 - seat], gun, self.name(seat), hull
            )
            landed = Beat(0, begin=partial(self.show, replace(played.before, waters=played.after.waters)))
            yield from (Beat(0 if played.by_hand else 0.3), flight)
            if shot.hit:
                yield self.feeling(seat, "keen" if shot.sunk else "glad", "shocked")
            yield from (landing, landed)
            if shot.sunk:
                yield from (self.feeling(seat, "smug", "sad"), *sinking)
        if played.after.winners:
            yield Beat(0, begin=self.catch_up)
            yield self.feeling(seat, "glad", "sad")
            yield Beat(3.0, begin=partial(self.app.sound.play, "star"))

    def forget(self) -> None:
        self._latest: dict[int, Box] = {}  # The last shot at each fleet.
        self.fleet_editor = FleetEditor(self.shown.options, self.send, self.app.sound, self.refuse)

    def update(self, seconds: float) -> bool:
        moving, draft = super().update(seconds), self.fleet_editor.draft
        placed = draft.entry if draft.ships else ""
        if self.shown.placing and self.person_to_play and placed != self.host.partial_entry:
            self.host.save_partial_entry(placed)
            if not draft.waiting and isinstance(self.controls.focused, Spot):
                self.controls.focus_on(None)  # The focus then falls on Ready.
        return moving

    # From the players

    def own_hints(self) -> Hints:
        if self.person_to_play and self.shown.placing and not self.curtain:
            choose = _("Put down") if self.fleet_editor.carried else _("Pick up")
            return {"move": _("Move"), "choose": choose, "shoulders": _("Rotate")}
        return super().own_hints()

    def own_widgets(self) -> Iterator[Widget]:
        battle, by_mouse = self.shown, self.app.input_state.by_mouse
        if self.curtain:
            lift = Button("show-my-grid", _("Show my grid"), self._lift_curtain, main=True, least=460)
            yield from flow.column([lift], (PAPER.centerx, 720), 76)
        elif battle.placing and self.person_to_play:
            yield from self.fleet_editor.widgets(
                lambda: self.send(self.fleet_editor.draft.entry), spots=not by_mouse
            )
        elif not battle.placing and battle.seat is not None:
            last = self._latest.get(1 - battle.turn, (4, 4))
            for box in BOXES if self.person_to_play and not by_mouse else ():
                cell = self.grids[1 - battle.turn].cell(box)
                yield Spot(name(box).lower(), "", partial(self._fire, box), rect=cell, first=box == last)
            yield from self._buttons()

    def _buttons(self) -> Iterator[Button]:
        people, y = self.host.people, parts.FOOT + 34
        for seat in people if len(people) == 2 else ():
            others = self.members(1 - seat)
            yield Peek(
                f"peek-{seat + 1}",
                _("{name}: hold to peek", name=self.name(seat)),
                self.timeline.skip,
                rect=centred((self.grids[seat].rect.centerx, y), 520, parts.BUTTON_HEIGHT),
                warning=ngettext(
                    "{names}, look away!", "{names}, look away!", len(others), names=listed(others)
                ),
                show=partial(self._peek, seat),
            )
        if self.shows_hints and people:
            idle = "" if self.person_to_play else _("Wait for your turn")
            hint = Button("hint", _("Hint"), self._toggle_hint, least=220, disabled=idle)
            yield from flow.column([hint], (PAPER.centerx, y), parts.BUTTON_HEIGHT)

    def _draw_hint(self, canvas: Canvas, battle: Battle) -> str:
        """Draw the hint on the opponent's grid, and return the words that go with it."""
        grid, heat = self.grids[1 - battle.turn], placements.hint(battle.target)
        if self.child_to_play:
            grid.draw_likeliest(canvas, heat)
            return _("Try the star!")
        grid.draw_heat(canvas, heat)
        if battle.target.hits:
            return _("The rest of that ship must be next to your hit")
        return _("The most ships fit where it is darkest")

    def _toggle_hint(self) -> None:
        self.hinting = not self.hinting

    def handle(self, event: Event) -> None:
        battle = self.shown
        if self.curtain or not self.person_to_play:
            return
        if battle.placing:
            self.fleet_editor.handle(event, self.app.pointer)
        elif isinstance(event, Press):
            self._fire(self.grids[1 - battle.turn].box_at(event.at))
            if self.grids[battle.turn].rect.collidepoint(event.at):
                self.refuse(_("That is your own fleet: fire at the other grid"), event.at)

    @property
    def in_hand(self) -> bool:
        return self.fleet_editor.carried is not None

    @property
    def _needs_curtain(self) -> bool:
        placer = self.match.holders[self.shown.turn]
        return self.shown.placing and len(self.host.people) == 2 and not placer.bot

    def _lift_curtain(self) -> None:
        self.curtain = False
        self.app.sound.play("page")

        def lift(canvas: Canvas, share: float) -> None:
            canvas.layer("curtain", paint_curtain, opacity=1 - ease_in_out(share))

        self.timeline.linger(Beat(0.3, lift))

    def _fire(self, box: Box) -> None:
        target, above = self.shown.target, self.grids[1 - self.shown.turn].cell(box).midtop
        if box in target.shot:
            self.refuse(_("You have fired at {box} already", box=name(box)), above)
        elif box in placements.proven_empty(target):
            self.refuse(_("No ship can be here: it would touch another"), above)
        elif box in GRID:
            self.send(entries.write("fire", name(box)))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        battle = self.shown
        if not battle.placing or not self.host.people:
            self._draw_battle(canvas)
            self._draw_sights(canvas)
            self._draw_faces(canvas)
        elif self.curtain or (self._needs_curtain and self.app.scene is not self):
            canvas.layer("curtain", paint_curtain)
            others = self.members(1 - battle.turn)
            words = ngettext(
                "{names}, please look away", "{names}, please look away", len(others), names=listed(others)
            )
            canvas.text(words, (PAPER.centerx, 520), theme.HEADLINE, theme.PAPER, "center", width=1600)
            words = _("{name} is placing a fleet", name=self.name(battle.turn))
            canvas.text(words, (PAPER.centerx, 604), theme.ASIDE, theme.PAPER, "center", width=1600)
        else:
            self._draw_placing_form(canvas)
            if self.person_to_play:
                self.fleet_editor.draw(canvas, self.style(battle.turn).on_paper, self.app.pointer)
        self.draw_header(canvas)

    def bake_ahead(self, canvas: Canvas) -> None:
        super().bake_ahead(canvas)
        if self.shown.placing and self.host.people:
            self._draw_placing_form(canvas)
            canvas.layer("battleship", paint_grids)

    def _title(self, seat: int) -> str:
        if len(self.host.people) == 1:
            return _("Own Fleet") if seat in self.host.people else _("Enemy Fleet")
        return _("{name}’s fleet", name=self.match.players[seat].name)

    def _peek(self, seat: int, canvas: Canvas) -> None:
        self._draw_fleet(canvas, seat, self.host.view(seat).fleets[seat])

    def _draw_fleet(self, canvas: Canvas, seat: int, fleet: Sequence[Ship]) -> None:
        waters = self.shown.waters[seat]
        afloat = (ship for ship in fleet if ship not in waters.sunk)
        self.grids[seat].draw_ships(canvas, afloat, self.style(seat).on_paper)
        self.grids[seat].draw_hits(canvas, waters)

    def _draw_faces(self, canvas: Canvas) -> None:
        for seat, grid in enumerate(self.grids):
            x = PAPER.x + 66 if grid is BATTLE_GRIDS[0] else PAPER.right - 62
            self.audience.draw(canvas, seat, (x, PAPER.y + 70), 52, self.shown.seat, PAPER.center)

    def _draw_sights(self, canvas: Canvas) -> None:
        grid = self.grids[1 - self.shown.turn]
        if self.person_to_play and (box := grid.box_at(self.app.pointer)) in GRID - self.shown.target.shot:
            colour, reach = self.hand_style(self.shown.turn).on_paper, grid.size * 0.46
            sights = Art().disc((0, 0), reach * 0.7, None, colour, 3)
            for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                sights.line([(x * reach * 0.4, y * reach * 0.4), (x * reach, y * reach)], colour, 3)
            canvas.paint(sights, grid.cell(box).center)

    def _draw_placing_form(self, canvas: Canvas) -> None:
        options, by_mouse = self.shown.options, self.app.input_state.by_mouse

        def paint(layer: Canvas) -> None:
            paint_paper(layer)
            placing.draw_form(layer, options, by_mouse=by_mouse)

        canvas.layer(("placing", options, by_mouse), paint)

    def _draw_battle(self, canvas: Canvas) -> None:
        battle = self.shown
        canvas.layer("battleship", paint_grids)
        for seat, grid in enumerate(self.grids):
            self._draw_side(canvas, seat)
            if (latest := self._latest.get(seat)) and latest in battle.waters[seat].shot:
                canvas.panel(grid.cell(latest), 8, None, theme.GOLD, 4)
            if battle.seat == 1 - seat and not battle.placing:
                canvas.panel(grid.rect.inflate(16, 16), 10, None, self.style(1 - seat).on_paper, 5)
        if self.hinting:
            words = self._draw_hint(canvas, battle)
            canvas.paragraph(
                words, (PAPER.centerx - 8, 290), theme.LABEL, theme.DARK_GOLD, 150, "center", height=350
            )

    def _draw_side(self, canvas: Canvas, seat: int) -> None:
        grid, style, waters, series = (
            self.grids[seat],
            self.style(seat),
            self.shown.waters[seat],
            self.match.series,
        )
        rect = grid.rect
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
        grid.draw_waters(canvas, waters)
        for fleet in filter(None, self.shown.fleets[seat : seat + 1]):
            self._draw_fleet(canvas, seat, fleet)
        line = FRect(rect.x, rect.bottom + 20, rect.w, 60)
        canvas.layer(
            ("roster", *waters.afloat.items(), style.on_paper),
            lambda layer: draw_roster(layer, waters, line, style.on_paper),
            line.inflate(24, 16),
        )
