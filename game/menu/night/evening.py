"""A game night in progress: setting up each of its games, and taking down the score."""

from random import Random
from typing import Any

from msgspec.structs import replace

from game.catalog import game_called
from game.core.errors import RefusedError
from game.core.host import Host
from game.core.match import Match
from game.core.record import Record, Series
from game.core.thinking import Thinking
from game.menu.night import plan
from game.scenes.modes.saved import dated
from game.storage import nights, skies
from game.storage.home import Home
from game.storage.nights import Night
from game.storage.saves import Save


class Evening:
    def __init__(self, home: Home, name: str, night: Night) -> None:
        self.home, self.name, self.night = home, name, night

    @property
    def index(self) -> int:
        index = plan.up_next(self.night)
        assert index is not None
        return index

    @property
    def save(self) -> Save:
        return nights.save_for(self.home, self.name, self.index)

    @property
    def begun(self) -> bool:
        return self.save.name in self.home.names(self.save.name.rpartition("/")[0])

    def match(self) -> Match[Any]:
        """The fixture that is up next, as far as it has come."""
        fixture = self.night.fixtures[self.index]
        game = game_called(fixture.game)
        begun = self.home.load(self.save.name, Record)
        if begun and (begun.game, len(begun.players)) == (game.id, len(fixture.seats)):
            try:
                return game.match(dated(begun))
            except RefusedError as error:
                self.home.reject(self.save.name, error)
        offers = {offer.key: offer.sky for offer in skies.bundled()}
        sky = offers.get(fixture.sky, offers[skies.FIRST_SKY]).document() if game.on_a_sky else None
        players = tuple(self.night.players[player] for player in fixture.seats)
        record = Record(Record.FORMAT, game.id, players, (), dict(game.brief), Series(game.best_of), sky=sky)
        return game.match(dated(game.engine().ready(record)))

    def take_down(self, match: Match[Any], save: Save) -> None:
        """In an order that leaves the night whole wherever a kill cuts it short."""
        save.file(match)
        if match.series_over:
            ranks = [(-place,) for place in match.series_places]
            points, moved = plan.points_for(ranks), (match.series.number - 1) % len(ranks)
            # Everyone has moved up a seat for each game of a series.
            self.night = plan.scored(
                self.night, self.index, points[len(points) - moved :] + points[: len(points) - moved]
            )
            self._store()
        save.move_on(match)

    def play_out(self, luck: Random) -> Thinking[bool]:
        """The next game, between computers that nobody wants to watch."""
        match = self.match()
        yield from Host(match, luck).play_out()
        while not match.over:
            match.play("resign")
        self.take_down(match, self.save)
        return True

    def end_early(self) -> None:
        """A game that was begun is kept among the unfinished ones."""
        if begun := self.home.load(self.save.name, Record):
            self.home.store(Save(self.home).name, begun)
            self.save.discard()
        self.night = replace(self.night, over=True)
        self._store()

    def _store(self) -> None:
        self.name = nights.keep(self.home, self.name, self.night)
