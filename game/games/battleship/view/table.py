"""The table of Battleship. The host shows it no fleet that the whole room may not see."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from game.core.errors import IllegalError
from game.core.play.moves import News, Played, Proposed
from game.core.records import entries
from game.core.words import _, listed, ngettext
from game.games.battleship import placements
from game.games.battleship.rules import Battle, Shot
from game.games.battleship.ships import BOXES, GRID, Box, Ship, name
from game.games.battleship.view import results
from game.games.battleship.view.animations import shot_beats
from game.games.battleship.view.dockyard import Dockyard, has_phone
from game.games.battleship.view.peek import Peek
from game.games.battleship.view.phone import grids
from game.games.battleship.view.scenery import BATTLE_GRIDS, PAPER, paint_grids
from game.games.battleship.view.sides import Sides
from game.scenes import parts
from game.scenes.game_spec import Game
from game.scenes.mode import Mode
from game.scenes.results.screen import Verdict
from game.scenes.table.table import Table
from game.ui import jobs
from game.ui.app import App
from game.ui.input.events import Event, Press
from game.ui.layout import centred
from game.ui.motion import Beat
from game.ui.phone.panels import Choice, Grid, Panel, Part
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Spot, Widget
from game.ui.widgets.hints import Hints


class BattleTable(Table[Battle]):
    def __init__(self, app: App, game: Game, mode: Mode) -> None:
        super().__init__(app, game, mode)
        # Work out the placements now, before Shuffle needs them.
        jobs.begin(partial(placements.every_placement, self.shown.options))
        self.sides = Sides(self)
        self.grids = self.sides.grids
        self.forget()

    def enter(self) -> None:
        self.dockyard.drop_curtain()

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
        if battle.placing and self.is_a_person(battle.turn):
            return self.dockyard.prompt()
        who = self.name(battle.turn)
        if not self.is_a_person(battle.turn):
            return (
                _("{name} is placing a fleet", name=who)
                if battle.placing
                else _("{name} takes aim", name=who)
            )
        if has_phone(self, battle.turn):
            return _("{name}, tap a box on your phone to fire", name=who)
        if len(people) == 1:
            return _("{name}, fire at a box of the Enemy Fleet", name=who)
        return _("{name}, fire at {other}’s fleet", name=who, other=self.match.players[1 - battle.turn].name)

    def verdict(self) -> Verdict:
        return results.verdict(
            self.match, [self.sides.title(0), self.sides.title(1)], [*map(BATTLE_GRIDS.index, self.grids)]
        )

    # From the host

    def hear(self, news: News[Battle]) -> None:
        if isinstance(news, Proposed):
            self.timeline.dismiss("told")
            self.dockyard.editor.take(cast("Sequence[Ship] | None", news.move.motion))
        super().hear(news)

    def animate(self, played: Played[Battle]) -> Iterator[Beat]:
        seat, self.sides.hinting = played.seat, False
        if played.before.placing:
            self.show(played.after)
            self.dockyard.pass_on()
        for shot in played.events:
            assert isinstance(shot, Shot)
            self.sides.latest[1 - seat] = shot.box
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
        self.sides.latest.clear()
        self.dockyard = Dockyard(self)

    def update(self, seconds: float) -> bool:
        changed = self.dockyard.update()
        return super().update(seconds) or changed

    # From the phones

    def own_phone_panel(self, person: str) -> Panel:
        seat = self.seat_of(person)
        placing = None if seat is None else self.dockyard.phone_panel(seat, person)
        panel, turn = placing or super().own_phone_panel(person), self.shown.turn
        if not self.busy or self.shown.placing or self.shown.winners:
            return panel
        # The television's prompt stays an order to fire until the shot has landed.
        if self.timeline.current and (box := self.sides.latest.get(1 - turn)):
            return replace(panel, prompt=_("{name} fires at {box}", name=self.name(turn), box=name(box)))
        return replace(panel, prompt=_("{name} takes aim", name=self.name(turn)))

    def phone_prompt(self) -> str:
        return self.prompt() if self.shown.placing else _("Tap a box to fire")

    def phone_parts(self, seat: int) -> Iterator[Part]:
        lit = self.sides.latest.get(1 - seat)
        if self.sides.hinting:
            chances = placements.hint(self.shown.target)
            lit = max(chances, key=chances.__getitem__)
        yield grids.enemy_waters(self.shown.target, lit, self._fire_from_phone)
        yield self._own_fleet(seat)

    def phone_choices(self) -> Iterator[Choice]:
        if self.shows_hints and not self.shown.placing:
            yield Choice("hint", _("Hint"), self._toggle_hint, chosen=self.sides.hinting)
        yield from super().phone_choices()

    def waiting_phone_parts(self, seat: int) -> Iterator[Part]:
        if seat not in self.host.people:
            return
        if not self.shown.placing:
            yield grids.enemy_waters(self.shown.waters[1 - seat], self.sides.latest.get(1 - seat))
        if seat < len(self.shown.fleets):
            yield self._own_fleet(seat)

    def _own_fleet(self, seat: int) -> Grid:
        fleet, colour = self.host.view(seat).fleets[seat], self.style(seat).on_paper
        waters, latest = self.shown.waters[seat], self.sides.latest.get(seat)
        return grids.own_fleet(fleet, colour, waters, latest, small=not self.shown.placing)

    def _fire_from_phone(self, box: Box) -> None:
        if why := self._why_not_fire(box):
            raise IllegalError(why)
        self._fire(box)

    # From the players

    def own_hints(self) -> Hints:
        if self.person_to_play and self.shown.placing and not self.dockyard.curtain:
            choose = _("Put down") if self.dockyard.editor.carried else _("Pick up")
            return {"move": _("Move"), "choose": choose, "shoulders": _("Rotate")}
        return super().own_hints()

    def own_widgets(self) -> Iterator[Widget]:
        battle, by_mouse = self.shown, self.app.input_state.by_mouse
        if battle.placing:
            yield from self.dockyard.widgets()
        elif battle.seat is not None:
            last = self.sides.latest.get(1 - battle.turn, (4, 4))
            for box in BOXES if self.person_to_play and not by_mouse else ():
                cell = self.grids[1 - battle.turn].cell(box)
                yield Spot(name(box).lower(), "", partial(self._fire, box), rect=cell, first=box == last)
            yield from self._buttons()

    def _buttons(self) -> Iterator[Button]:
        people, y = self.host.people, parts.FOOT + 34
        with_phones = {self.seat_of(person) for person in self.app.input_state.seats.phones.values()}
        for seat in people if len(people) == 2 else ():
            if seat in with_phones:
                continue  # Its fleet is on a phone, and stays off the television.
            others = self.members(1 - seat)
            yield Peek(
                f"peek-{seat + 1}",
                _("{name}: hold to peek", name=self.name(seat)),
                self.timeline.skip,
                rect=centred((self.grids[seat].rect.centerx, y), 520, parts.BUTTON_HEIGHT),
                warning=ngettext(
                    "{names}, look away!", "{names}, look away!", len(others), names=listed(others)
                ),
                show=partial(self.sides.draw_peek, seat),
            )
        if self.shows_hints and people:
            idle = "" if self.person_to_play else _("Wait for your turn")
            hint = Button("hint", _("Hint"), self._toggle_hint, least=220, disabled=idle)
            yield from flow.column([hint], (PAPER.centerx, y), parts.BUTTON_HEIGHT)

    def _toggle_hint(self) -> None:
        self.sides.hinting = not self.sides.hinting

    def handle(self, event: Event) -> None:
        battle = self.shown
        if self.dockyard.curtain or not self.person_to_play:
            return
        if battle.placing:
            self.dockyard.editor.handle(event, self.app.pointer)
        elif isinstance(event, Press):
            self._fire(self.grids[1 - battle.turn].box_at(event.at))
            if self.grids[battle.turn].rect.collidepoint(event.at):
                self.refuse(_("That is your own fleet: fire at the other grid"), event.at)

    @property
    def in_hand(self) -> bool:
        return self.dockyard.editor.carried is not None

    def _fire(self, box: Box) -> None:
        if why := self._why_not_fire(box):
            self.refuse(why, self.grids[1 - self.shown.turn].cell(box).midtop)
        elif box in GRID:
            self.send(entries.write("fire", name(box)))

    def _why_not_fire(self, box: Box) -> str:
        if box in self.shown.target.shot:
            return _("You have fired at {box} already", box=name(box))
        if box in placements.proven_empty(self.shown.target):
            return _("No ship can be here: it would touch another")
        return ""

    # Drawing

    @property
    def _people_are_placing(self) -> bool:
        return any(seat >= len(self.shown.fleets) for seat in self.host.people)

    def draw(self, canvas: Canvas) -> None:
        if self._people_are_placing:
            self.dockyard.draw(canvas)
        else:
            self.sides.draw(canvas)
        self.draw_header(canvas)

    def bake_ahead(self, canvas: Canvas) -> None:
        super().bake_ahead(canvas)
        if self._people_are_placing:
            self.dockyard.draw_form(canvas)
            canvas.layer("battleship", paint_grids)
