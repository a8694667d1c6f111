"""A game night in progress: setting up each of its games, and recording the score."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from game.catalog import game_called
from game.core.errors import RefusedError
from game.core.play.match import Match, up_to
from game.core.play.shares import as_played, shares_of
from game.core.records.night import Fixture, Night
from game.core.records.record import Player, Record, Series, team_of
from game.core.tasks import Task, finish
from game.games.shooting_stars import cup
from game.night import cups, plan, scoring, teams
from game.scenes.modes.saved import dated
from game.scenes.seats.hand_over import everyone, handed_over
from game.scenes.seats.lineup import newcomer
from game.sky.library import skies
from game.storage import nights
from game.storage.home import Home
from game.storage.saves import Save

# The options that a night of format 1 played its games with.
_FORMAT_1 = {"life-and-fortune": {"sets_to_win": 1}, "tic-tac-toe-3d": {"best_of": 2}}


class Evening:
    """Runs a stored `Night`: sets up each game, scores it and saves every change."""

    def __init__(self, home: Home, name: str, night: Night, luck: Random) -> None:
        self.home, self.name, self._luck = home, name, luck
        self.night = nights.with_present_names(home, night)
        self.progress = ""  # How far an unwatched game has come, in words.
        self.unannounced: list[str] = []  # The records of a cup whose trophies the next screen announces.

    @property
    def index(self) -> int:
        assert self.night.up_next is not None
        return self.night.up_next

    @property
    def fixture(self) -> Fixture:
        return self.night.fixtures[self.index]

    @property
    def save(self) -> Save:
        return nights.save_for(self.home, self.name, self.index)

    @property
    def begun(self) -> bool:
        return self.save.name in self.home.names(self.save.name.rpartition("/")[0])

    def match(self) -> Match[Any]:
        """Return the next fixture's match, resumed from its save if it was begun."""
        fixture, begun = self.fixture, self.home.load(self.save.name, Record)
        game = game_called(fixture.game)
        if begun and (begun.game, len(begun.players)) == (game.id, len(fixture.teams)):
            try:
                return game.match(dated(self._as_now_seated(begun)))
            except RefusedError as error:
                self.home.reject(self.save.name, error)
        return game.match(dated(self.first_record(self._luck)))

    def first_record(self, luck: Random) -> Record:
        """Return the record with which the next fixture begins. A cup's takes too long for a frame."""
        fixture, game = self.fixture, game_called(self.fixture.game)
        offers = {offer.key: offer.sky for offer in skies.bundled()}
        sky = offers.get(fixture.sky, offers[skies.FIRST_SKY]).document() if game.on_a_sky else None
        players = tuple(team_of([self.night.players[player] for player in team]) for team in fixture.teams)
        options: dict[str, Any] = dict(
            fixture.options if self.night.format > 1 else _FORMAT_1.get(game.id, {})
        )
        series = Series(options.pop("best_of", 1))
        if game.id == cups.GAME:
            theme = cups.theme_in(self.night, fixture)
            return cups.first_heat(self.home, players, series.best_of, luck, theme)
        options = {key: value for key, value in options.items() if value is not None}
        record = Record(Record.FORMAT, game.id, players, (), options, series, sky=sky)
        return game.engine().ready(record)

    def record_result(self, match: Match[Any], save: Save) -> None:
        """File a finished game and score it. The order of the writes keeps the night whole after a kill."""
        save.file(match.record, match.result)
        night = self._noting_stand_ins(match)
        sequel, places = _outcome(match)
        if not sequel:
            night = plan.moved_on(scoring.scored(night, self.index, places), self._luck)
        self._store(night)
        save.move_on(sequel)

    def play_out(self) -> Task[bool]:
        """Play the next fixture to its end unwatched, when only computers are in it."""
        index = self.index
        while self.night.up_next == index:
            match = self.match()
            for _slice in game_called(match.record.game).host(match, self._luck).play_out():
                self.progress = match.state.progress.words
                yield
            while not match.over:
                match.play("resign")
            self.record_result(match, self.save)
        return True

    # What the players and the host can change

    def pick(self, game: str) -> None:
        if game != self.fixture.game:
            self._store(plan.with_game(self.night, game, self._luck))

    def set_option(self, key: str, value: object) -> None:
        self._store(plan.with_options(self.night, {**self.fixture.options, key: value}))

    def change_sky(self) -> None:
        self._store(self._with(sky=plan.another_sky(self.night, self._luck)))

    def admit(self, latecomer: Player) -> None:
        (latecomer,) = nights.crowned([newcomer(latecomer, self.night.players)], nights.champions(self.home))
        night = plan.joined(self.night, latecomer)
        self._store(night if self.begun else plan.replanned(night, self._luck))

    def hand_over(self, players: Sequence[Player]) -> None:
        """Give each of these players' seats to the computer level in their `bot`, or back to the person."""
        levels = {player.colour: player.bot for player in players}
        handed = (replace(each, bot=levels.get(each.colour, each.bot)) for each in self.night.players)
        night = replace(self.night, players=tuple(handed))
        seats = ([night.players[player] for player in team] for team in night.fixtures[-1].teams)
        if night.format > 1 and not (night.over or self.begun or all(map(teams.may_share, seats))):
            night = plan.replanned(night, self._luck)
        self._store(night)

    def set_sharing(self, *, sharing: bool) -> None:
        """Run the races in turns, or all at once. Any other game that has begun is played to its end."""
        if self.begun and self.fixture.game != cups.GAME:
            self._store(replace(self.night, sharing=sharing))
        else:
            self._put_aside()
            self._store(plan.with_sharing(self.night, self._luck, sharing=sharing))

    def skip(self) -> None:
        self._put_aside()
        self._store(plan.moved_on(self._with(skipped=True), self._luck))

    def end_early(self) -> None:
        self._put_aside()
        self._store(replace(self.night, over=True))

    def _noting_stand_ins(self, match: Match[Any]) -> Night:
        """Return the night with a note of the people for whom a computer played this finished game."""
        record, shares = match.record, []
        if record.stints:
            shares = finish(shares_of(Match(match.engine, up_to(record, 0)), record))
        on_a_rota = {seat.members[number].colour for seat in record.players for number in seat.rota}
        computers = {
            member.colour
            for _seat, member, own in as_played(record.players, shares)
            if member.bot and (member.colour in on_a_rota or any(share.bot for share in own))
        }
        players = enumerate(self.night.players)
        away = tuple(number for number, player in players if player.person and player.colour in computers)
        earlier = (*self.fixture.stood_in_for, *[()] * match.series.number)[: match.series.number - 1]
        return self._with(stood_in_for=(*earlier, away))

    def _put_aside(self) -> None:
        """Move the next fixture's game, if it was begun, to the ordinary unfinished games.

        A cup in which no heat was finished has nothing to keep.
        """
        if begun := self.home.load(self.save.name, Record):
            if begun.log or not begun.cup or begun.cup.results:
                self.home.store(Save(self.home).name, begun)
            self.save.discard()

    def _as_now_seated(self, record: Record) -> Record:
        levels, before = (
            {player.colour: player.bot for player in self.night.players},
            everyone(record.players),
        )
        now = [replace(member, bot=levels.get(member.colour, member.bot)) for member in before]
        return record if now == before else handed_over(record, now)

    def _with(self, **changes: Any) -> Night:
        fixtures = list(self.night.fixtures)
        fixtures[self.index] = replace(self.fixture, **changes)
        return replace(self.night, fixtures=tuple(fixtures))

    def _store(self, night: Night) -> None:
        self.night, self.name = night, nights.keep(self.home, self.name, night)


def _outcome(match: Match[Any]) -> tuple[Record | None, Sequence[int]]:
    """Return the game that follows a finished one in its cup or series, if any, and the places so far."""
    if match.record.game == cups.GAME:
        return cup.next_heat(match), cup.standings(cup.results(match), len(match.players))
    places = deque(match.series_places)
    places.rotate(match.series.number - 1)  # Everyone has moved up a seat for each game of a series.
    return None if match.series_over else match.sequel(), places
