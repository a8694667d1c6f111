"""The lobby's practice sheet: a small heat that keeps nothing, and starts again whenever somebody wins it."""

import math
from collections.abc import Callable, Sequence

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

_ENCORE = 3000  # The milliseconds for which the others flick on after the first arrival.


def _cloud(centre: Point, across: float, down: float) -> Line:
    points = []
    for step in range(180):
        angle = math.tau * step / 180
        puff = 0.92 + 0.08 * abs(math.sin(7 * angle))
        x, y = (
            math.copysign(abs(share) ** 0.6, share) * puff for share in (math.cos(angle), math.sin(angle))
        )
        points.append(rounded((centre[0] + across * x, centre[1] + down * y)))
    return tuple(points)


_SKY = Sky(
    format=Sky.FORMAT,
    name="Practice",
    tint="#14A9CC",
    size=(278, 130),
    outline=_cloud((139, 65), 133, 60),
    starts=((52, 54), (52, 76), (56, 32), (56, 98), (30, 65), (32, 43), (32, 87), (74, 65)),
    star=Star((232, 65), 7),
    stardust=((112, 40), (112, 90), (148, 65), (184, 40), (184, 90)),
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
        self.arena.update(seconds)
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
