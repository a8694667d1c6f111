"""Saying who sits in a lobby's seat without typing: recent company and saved players are offered by name."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _
from game.scenes import parts
from game.scenes.seats import company
from game.scenes.seats.roster import PersonChip, chip_places
from game.storage import people
from game.storage.home import Home
from game.ui import theme
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.pager import Pager

_STRIP = FRect(860, 44, 1012, 62)
_QUESTION_WIDTH = 260
_NAMES_A_PAGE = 5
_USUAL_CHIP = 160


class Names:
    """The row of names at the top of the lobby, which asks who the newest nameless guest is."""

    def __init__(
        self, home: Home, sitting: Callable[[], Sequence[Player]], put: Callable[[int, Player], object]
    ) -> None:
        self._home, self._sitting, self._put = home, sitting, put
        saved = (person.player(id) for id, person in people.roster(home).items())
        self._known = {player.person: player for player in (*company.recall(home), *saved)}
        self._pager: Pager[Player] = Pager([], _NAMES_A_PAGE)

    @property
    def offered(self) -> list[Player]:
        """Everyone known who has no seat, with those who have just been playing first."""
        sitting = {player.person for player in self._sitting()}
        return [player for id, player in self._known.items() if id not in sitting]

    def step(self, seat: int, way: int) -> None:
        """Give a seat to the next or the previous name on offer. After the last comes a nameless guest."""
        sitting = self._sitting()
        others = [player for other, player in enumerate(sitting) if other != seat]
        taken = {player.person for player in others}
        ring = [people.nameless_guest(self._home, seat, others)]
        ring += [player for id, player in self._known.items() if id not in taken]
        now = next((place for place, each in enumerate(ring) if each.person == sitting[seat].person), 0)
        self._give(seat, ring[(now + way) % len(ring)])

    def widgets(self, players: Sequence[Player]) -> Iterator[Widget]:
        if (seat := self._asked(players)) is None:
            return
        pager, room = self._pager, _STRIP
        pager.items = self.offered
        if pager.last_page:
            turn = partial(pager.turn, 1 if pager.page < pager.last_page else -pager.last_page)
            (more,) = flow.row([Button("more", _("More"), turn, least=0, padding=40)], _STRIP, "right")
            room = _STRIP.move_to(w=more.rect.x - 8 - _STRIP.x)
            yield more
        places = chip_places([player.name for player in pager.shown], room, _USUAL_CHIP)
        for rect, player in zip(places, pager.shown, strict=True):
            give, style = partial(self._give, seat, player), parts.style_of(player, seat)
            yield PersonChip(f"person-{player.person}", player.name, give, rect=rect, style=style)

    def draw(self, canvas: Canvas, players: Sequence[Player]) -> bool:
        """Draw the question before the names, and return whether there is one."""
        if (seat := self._asked(players)) is None:
            return False
        guest, at = players[seat], (flow.extent(list(self.widgets(players))).x - 18, _STRIP.centery)
        words, colour = _("Who is {name}?", name=guest.name), parts.style_of(guest).on_night
        canvas.text(words, at, theme.NAME, colour, "midright", width=_QUESTION_WIDTH)
        return True

    def _asked(self, players: Sequence[Player]) -> int | None:
        nameless = (seat for seat in reversed(range(len(players))) if players[seat].nameless)
        return next(nameless, None) if self.offered else None

    def _give(self, seat: int, player: Player) -> None:
        """Seat someone with the looks that they have now, which the seat editor may have changed."""
        self._put(seat, people.current(self._home, player) or player)
