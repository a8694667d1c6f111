"""The start of a battle, in which both fleets are placed: on phones at once, or in turn on the television."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.errors import IllegalError
from game.core.words import _, listed, ngettext
from game.games.battleship.fleet_draft import FleetDraft
from game.games.battleship.rules import Battle
from game.games.battleship.view import placing
from game.games.battleship.view.phone.placing import PhoneEditor
from game.games.battleship.view.placing import FleetEditor
from game.games.battleship.view.scenery import PAPER, paint_curtain, paint_paper
from game.scenes.table.table import Table
from game.storage.people import id_of
from game.ui import theme
from game.ui.layout import centred
from game.ui.motion import Beat, ease_in_out
from game.ui.phone.panels import Choices, Panel
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Spot, Widget

_READY = "#9FE0BC"


def has_phone(table: Table[Battle], seat: int) -> bool:
    """Whether the person who has this seat's turn has a phone that is not away."""
    seats = table.app.input_state.seats
    return table.is_a_person(seat) and seats.phone_of(id_of(table.holders[seat])) is not None


class Dockyard:
    """Each person's unfinished fleet. It is saved as it changes, and entered when its seat's turn comes.

    Between two people, the television never shows a fleet while a phone can change it.
    """

    def __init__(self, table: Table[Battle]) -> None:
        self._table = table
        state = table.match.state
        self._phones: dict[int, PhoneEditor] = {}  # One for each person's seat that has yet to enter a fleet.
        for seat in table.host.people:
            if seat >= len(state.fleets):
                draft = FleetDraft(state.options)
                draft.restore(table.host.partial_entry(seat))
                self._phones[seat] = PhoneEditor(draft, table.style(seat).on_paper, table.app.luck)
        self.curtain = False
        self.pass_on()

    def pass_on(self) -> None:
        """Hand the television to the seat whose turn it is now."""
        table = self._table
        entered = len(table.match.state.fleets)
        self._phones = {seat: phone for seat, phone in self._phones.items() if seat >= entered}
        # The mouse works on this draft instead of one that is on a phone, or when it has no fleet to place.
        self._spare = FleetDraft(table.match.state.options)
        self._mouse_wanted = False  # Whether the mouse was chosen although the placer has a phone.
        phone = self._phones.get(entered)
        self.editor = FleetEditor(
            phone.draft if phone else self._spare, table.send, table.app.sound, table.refuse
        )
        self.drop_curtain()

    def drop_curtain(self) -> None:
        self.curtain = self._needs_curtain

    def update(self) -> bool:
        """Shuffle, save and enter the fleets. Return whether anything has changed."""
        table, changed = self._table, False
        if table.match.state.placing:
            for seat, phone in self._phones.items():
                if seat >= table.match.state.turn:
                    changed |= self._keep_up(seat, phone)
        if self._is_private and not self.curtain and self.editor.draft is not self._spare:
            self.editor.carried, self.curtain, changed = None, True, True  # The placer's phone is back.
        return changed

    def prompt(self) -> str:
        """Return the television's prompt while it is a person's turn to place."""
        table = self._table
        if self._shows_readiness:
            waited_for = [table.name(seat) for seat in self._phones if self._is_placing_on_phone(seat)]
            if len(waited_for) > 1:
                return _("Place your fleets on your phones")
        name = table.name(table.shown.turn)
        if has_phone(table, table.shown.turn) and not self._mouse_wanted:
            return _("{name}, place your fleet on your phone", name=name)
        return _("{name}, place your fleet", name=name)

    def phone_panel(self, seat: int, person: str) -> Panel | None:
        """Return the panel of someone whose seat has yet to enter its fleet, or else None."""
        table = self._table
        if not ((phone := self._phones.get(seat)) and table.is_a_person(seat)):
            return None
        if id_of(table.holders[seat]) != person:
            return Panel(_("{name} is placing a fleet", name=table.name(seat)), (phone.grid(free=False),))
        if phone.entry:
            return phone.ready_panel(_("{name} is placing a fleet", name=table.name(1 - seat)))
        panel, more = phone.panel(partial(self._require_rest, seat)), tuple(table.phone_choices())
        if more and seat == table.shown.turn:
            return replace(panel, parts=(*panel.parts, Choices(more, layout="row")))
        return panel

    def widgets(self) -> Iterator[Widget]:
        table = self._table
        if self._shows_readiness:
            mouse = Button("place-with-the-mouse", _("Place with the mouse"), self._want_mouse, least=460)
            yield from flow.column([mouse], (PAPER.centerx, 860), 76)
        elif self.curtain:
            lift = Button("show-my-grid", _("Show my grid"), self._lift_curtain, main=True, least=460)
            yield from flow.column([lift], (PAPER.centerx, 720), 76)
        elif table.person_to_play:
            yield from self.editor.widgets(
                lambda: table.send(self.editor.draft.entry), spots=not table.app.input_state.by_mouse
            )

    def draw(self, canvas: Canvas) -> None:
        table = self._table
        if self._shows_readiness:
            self._draw_readiness(canvas)
        elif self.curtain or (self._needs_curtain and table.app.scene is not table):
            self._draw_curtain(canvas)
        else:
            self.draw_form(canvas)
            if table.person_to_play:
                self.editor.draw(canvas, table.style(table.shown.turn).on_paper, table.app.pointer)

    def draw_form(self, canvas: Canvas) -> None:
        options, by_mouse = self._table.shown.options, self._table.app.input_state.by_mouse

        def paint(layer: Canvas) -> None:
            paint_paper(layer)
            placing.draw_form(layer, options, by_mouse=by_mouse)

        canvas.layer(("placing", options, by_mouse), paint)

    def _keep_up(self, seat: int, phone: PhoneEditor) -> bool:
        """Do what is due for one seat's fleet, and return whether the fleet has changed."""
        table, draft = self._table, phone.draft
        if has_phone(table, seat):
            phone.begin()
        changed, on_turn = phone.update(), bool(table.person_to_play) and seat == table.shown.turn
        if (placed := draft.entry if draft.ships else "") != table.host.partial_entry(seat):
            table.host.save_partial_entry(seat, placed)
            if on_turn and not draft.waiting and isinstance(table.controls.focused, Spot):
                table.controls.focus_on(None)  # The focus then falls on Ready.
        if on_turn and phone.entry:
            table.send(phone.entry)
        return changed

    def _require_rest(self, seat: int) -> None:
        """Refuse a change to a fleet that the host is shuffling or entering for the mouse."""
        if self._table.host.busy and seat == self._table.match.state.turn:
            raise IllegalError(_("That cannot be done now"))

    def _is_placing_on_phone(self, seat: int) -> bool:
        return has_phone(self._table, seat) and not self._is_ready(seat)

    def _is_ready(self, seat: int) -> bool:
        return seat not in self._phones or bool(self._phones[seat].entry)

    @property
    def _needs_curtain(self) -> bool:
        table, battle = self._table, self._table.shown
        return battle.placing and len(table.host.people) == 2 and not table.match.holders[battle.turn].bot

    @property
    def _is_private(self) -> bool:
        """Whether the fleet that is due is on a phone, and must be kept from another person."""
        return self._needs_curtain and has_phone(self._table, self._table.shown.turn)

    @property
    def _shows_readiness(self) -> bool:
        return self.curtain and self._is_private and not self._mouse_wanted

    def _want_mouse(self) -> None:
        self._mouse_wanted = True

    def _lift_curtain(self) -> None:
        table = self._table
        self.editor.draft = self._spare if self._is_private else self._phones[table.shown.turn].draft
        self.curtain = False
        table.app.sound.play("page")

        def lift(canvas: Canvas, share: float) -> None:
            canvas.layer("curtain", paint_curtain, opacity=1 - ease_in_out(share))

        table.timeline.linger(Beat(0.3, lift))

    def _draw_curtain(self, canvas: Canvas) -> None:
        table, seat = self._table, self._table.shown.turn
        canvas.layer("curtain", paint_curtain)
        others = table.members(1 - seat)
        words = ngettext(
            "{names}, please look away", "{names}, please look away", len(others), names=listed(others)
        )
        canvas.text(words, (PAPER.centerx, 520), theme.HEADLINE, theme.PAPER, "center", width=1600)
        words = _("{name} is placing a fleet", name=table.name(seat))
        canvas.text(words, (PAPER.centerx, 604), theme.ASIDE, theme.PAPER, "center", width=1600)

    def _draw_readiness(self, canvas: Canvas) -> None:
        table = self._table
        canvas.layer("dockyard", paint_paper)
        for place, seat in enumerate(sorted((0, 1), key=table.match.colour)):
            x, ready = PAPER.centerx + (place - 0.5) * 840, self._is_ready(seat)
            table.audience.draw(canvas, seat, (x, 380), 130, None, PAPER.center)
            colour = table.style(seat).on_paper
            canvas.text(table.name(seat), (x, 580), theme.HEADLINE, colour, "center", width=780)
            if ready:
                canvas.panel(centred((x, 680), 420, 76), 38, _READY)
                words = _("Ready")
            else:
                words = _("Placing a fleet") if has_phone(table, seat) else _("Places next")
            ink = theme.INK if ready else theme.FAINT_INK
            canvas.text(words, (x, 680), theme.TITLE, ink, "center", width=390 if ready else 780)
