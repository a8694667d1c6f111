"""Placing a fleet with a finger: dragging, turning, painting and shuffling."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from game.core.errors import IllegalError
from game.core.tasks import Task, advance
from game.core.words import _
from game.games.battleship.fleet_draft import FleetDraft, moved, straight, turned
from game.games.battleship.placements import random_rest
from game.games.battleship.ships import FLEET, Box, Ship, name
from game.games.battleship.view.phone import grids
from game.games.battleship.view.words import KINDS, NO_ROOM, touching_rule
from game.ui.phone.panels import Cell, Choice, Choices, Grid, Panel


class PhoneEditor:
    """The panel on which a player arranges a fleet, whether or not it is their turn to enter it."""

    def __init__(self, draft: FleetDraft, colour: str, luck: Random) -> None:
        self.draft, self._colour, self._luck = draft, colour, luck
        self.entry = ""  # The fleet's log entry, once its owner has chosen Ready.
        self._begun = self._no_room = False
        self._shuffling: Task[bool] | None = None

    def begin(self) -> None:
        """Shuffle an empty grid the first time that a phone shows it, so that there are ships to drag."""
        if not (self._begun or self.draft.ships or self.draft.painted):
            self._shuffle()
        self._begun = True

    def update(self) -> bool:
        """Work on a shuffle, and return whether it has ended."""
        if not (self._shuffling and advance(self._shuffling)):
            return False
        self._shuffling = None
        return True

    def panel(self, hold: Callable[[], None]) -> Panel:
        """Return the owner's panel. Each change first calls `hold`, which may refuse it."""
        draft = self.draft

        def change(action: Callable[..., str | None]) -> Callable[..., None]:
            def carry_out(*boxes: Box) -> None:
                hold()
                self._shuffling, self._no_room = None, False
                if why_not := action(*boxes):
                    raise IllegalError(why_not)

            return carry_out

        choices = (
            Choice("shuffle", _("Shuffle"), change(self._shuffle), disabled=draft.why_not_shuffle),
            Choice("clear", _("Clear"), change(draft.clear), disabled=draft.why_not_clear),
            Choice("ready", _("Ready"), change(self._ready), main=True, disabled=draft.why_unready),
        )
        grid = replace(self.grid(free=True), tap=change(self._tap), drag=change(self._drag))
        return Panel(self._prompt(), (grid, Choices(choices, layout="row")), "placing", your_turn=True)

    def ready_panel(self, prompt: str) -> Panel:
        """Return the owner's panel while the finished fleet waits for its turn."""
        change = Choice("change-my-fleet", _("Change my fleet"), self._reopen)
        return Panel(prompt, (self.grid(free=False), Choices((change,))), "ready")

    def grid(self, *, free: bool) -> Grid:
        draft = self.draft
        pieces = grids.pieces_of((ship for _slot, ship in sorted(draft.ships.items())), self._colour)
        rows = _open_water(draft.painted, self._colour, free=free)
        return grids.sea("placing", touching_rule(draft.options), rows, pieces)

    def _prompt(self) -> str:
        if self._no_room:
            return str(NO_ROOM)
        if (slot := self.draft.chosen) is None or self._shuffling:
            return _("Drag a ship to move it, and tap it to turn it")
        kind, size = str(KINDS[FLEET[slot]].name), FLEET[slot]
        if self.draft.options.any_shape:
            return _("Tap boxes to paint the next ship: {kind} ({size})", kind=kind, size=size)
        return _("Tap a box to place the next ship: {kind} ({size})", kind=kind, size=size)

    def _tap(self, box: Box) -> str:
        """Turn the ship in a box, or else lay or paint the next ship there. Return "", or why not."""
        draft = self.draft
        if (slot := draft.slot_at(box)) is not None:
            return draft.turn(slot, box)
        if (slot := draft.chosen) is None:
            return self._prompt()
        if box in draft.painted:
            draft.painted = frozenset()
            return ""
        if draft.options.any_shape:
            return draft.paint(box)
        across = straight(FLEET[slot])
        why_not = draft.lay(slot, moved(across, box))
        return why_not if why_not and draft.lay(slot, moved(turned(across), box)) else ""

    def _drag(self, start: Box, end: Box) -> str:
        if (slot := self.draft.slot_at(start)) is None:
            return self._prompt()
        return self.draft.lay(slot, moved(self.draft.ships[slot], (end[0] - start[0], end[1] - start[1])))

    def _shuffle(self) -> None:
        draft, wanted = self.draft, self.draft.shuffle()

        def shuffling() -> Task[bool]:
            rest = yield from random_rest(draft.options, wanted.placed, wanted.sizes, self._luck)
            self._no_room = rest is None
            if rest and draft.shuffle() == wanted:  # The mouse may have moved a ship meanwhile.
                draft.take(rest)
            return True

        self._shuffling = shuffling()

    def _ready(self) -> None:
        self.entry = self.draft.entry

    def _reopen(self) -> None:
        self.entry = ""


@lru_cache(maxsize=4)
def _open_water(painted: Ship, colour: str, *, free: bool) -> grids.Rows:
    return grids.rows_of(
        lambda box: (
            Cell(name(box), "dot", colour, free, True) if box in painted else Cell(name(box), free=free)
        )
    )
