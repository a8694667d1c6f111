"""The lobby's practice sheet: a small heat that keeps nothing, and starts again whenever somebody wins it."""

from collections.abc import Callable, Sequence

import shapely
from pygame import FRect

from game.core.plane import Line, Point, rounded
from game.core.play.match import Match
from game.core.records.record import Player, Record, sheltered_seats
from game.games.shooting_stars.host import HeatHost
from game.games.shooting_stars.view.aiming.aimers import Aimers
from game.games.shooting_stars.view.arena.arena import Arena
from game.scenes.game_spec import Game
from game.sky.model import Sky, Star
from game.ui.app import App
from game.ui.input.events import Event
from game.ui.render.canvas import Canvas

_PAPER = 278.0, 130.0
_PUFFS = 18
_ENCORE = 3000  # The milliseconds for which the others flick on after the first arrival.


def _cloud(paper: Point) -> Line:
    """Return the outline of a cloud that nearly fills the paper: round puffs along a rounded box."""
    core = shapely.box(48, 48, paper[0] - 48, paper[1] - 48).buffer(22)
    middles = (core.exterior.interpolate(step / _PUFFS, normalized=True) for step in range(_PUFFS))
    puffs = (middle.buffer(21 - 2 * (number % 2), 10) for number, middle in enumerate(middles))
    return tuple(map(rounded, shapely.get_coordinates(shapely.union_all([core, *puffs]))[:-1].tolist()))


_SKY = Sky(
    format=Sky.FORMAT,
    name="Practice",
    tint="#14A9CC",
    size=_PAPER,
    outline=_cloud(_PAPER),
    starts=((58, 52), (58, 78), (64, 26), (64, 104), (26, 65), (32, 39), (32, 91), (96, 65)),
    star=Star((238, 65), 7),
    stardust=((128, 38), (128, 92), (160, 65), (192, 38), (192, 92)),
)


class Practice:
    """Lets those who have joined flick about. Until somebody joins, the computers show how it goes."""

    def __init__(
        self, app: App, game: Game, room: FRect, players: Sequence[Player], on_press: Callable[[int], object]
    ) -> None:
        self._app, self._game, self._room, self._on_press = app, game, room, on_press
        self.aimers = Aimers(app, self._new_host(players, ()))
        self.aimers.on_press = self._pressed
        self.arena = self._new_arena()

    @property
    def host(self) -> HeatHost:
        return self.aimers.host

    def handle(self, event: Event) -> None:
        self.aimers.handle(event)

    def seat(self, players: Sequence[Player]) -> None:
        """Put these players on the sheet. Whoever is there already stays where they are, unless one left."""
        before = self.host
        if tuple(players) == before.match.players:
            return
        goes_on = before.people and not players[0].bot and len(players) >= len(before.people)
        if goes_on and not before.heat.home:
            self.aimers.host = self._new_host(players, before.match.record.log)
            self.host.advance((before.now - self.host.now) / 1000)
        else:
            self.aimers.host = self._new_host(players, ())
        self.arena = self._new_arena()

    def update(self, seconds: float) -> None:
        self.aimers.update(seconds)
        self.host.advance(seconds)
        self.arena.update(seconds, self.aimers.think)
        heat = self.host.heat
        if self.host.now > (heat.arrivals[0] + _ENCORE if heat.arrivals else heat.deadline - 1000):
            self.aimers.host = self._new_host(self.host.match.players, ())
            self.arena = self._new_arena()

    def draw(self, canvas: Canvas) -> None:
        self.arena.draw(canvas, self.aimers.aims)

    def _new_host(self, players: Sequence[Player], log: tuple[str, ...]) -> HeatHost:
        options = {"sheltered": sheltered_seats(players)}
        record = Record(Record.FORMAT, self._game.id, tuple(players), log, options, sky=_SKY.document())
        return HeatHost(Match(self._game.engine(), record), self._app.luck)

    def _new_arena(self) -> Arena:
        arena = Arena(self._app, self.host, self._room)
        arena.on_snip = self.aimers.rumble
        return arena

    def _pressed(self, seat: int) -> None:
        self.arena.pulse(seat)
        self._on_press(seat)
