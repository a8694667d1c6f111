"""What a race's setup remembers, and the record that it leads to."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.core.records.record import Player, Record, Series
from game.games.stroke_star.options import MOST_OBSTACLES
from game.games.stroke_star.records import race_record
from game.games.stroke_star.rounds import USUAL_OBSTACLES
from game.scenes.seats.lineup import Lineup, only, seated
from game.sky.library import skies
from game.sky.model import Sky
from game.sky.ways import with_dots

Pick = Annotated[int, Meta(ge=0, le=3)] | Literal["coin"]  # A player, by their place in the lineup.
Length = Literal[1, 3, 5]


class RaceLineup(Lineup, frozen=True):
    """The players, sky and house rules chosen for a race."""

    sky: str = skies.FIRST_SKY
    player_one: Pick = "coin"
    dot_a: Pick = 0
    best_of: Length = 1  # The length of a series for two sides. `games_for` gives it for more.
    obstacles: Annotated[int, Meta(ge=0, le=MOST_OBSTACLES)] | None = None
    cutting: bool = True
    partner: Literal[0, 1, 2, 3] = 0  # The first player's partner, or 0 for no teams.
    changing_sky: bool = False
    helping: bool = True  # Whether young children get their help.

    @property
    def has_a_child(self) -> bool:
        return any(player.helped for player in self.players)

    def without_house_rules(self) -> "RaceLineup":
        return RaceLineup(players=self.players, easy_on_purpose=self.easy_on_purpose, sky=self.sky)

    def paper_game(self, sky: Sky) -> "RaceLineup":
        """Return a two-player lineup with no house rules, no help and a plain sky. Computers leave first."""
        staying = sorted(sorted(range(len(self.players)), key=lambda seat: bool(self.players[seat].bot))[:2])
        players = (*only(self.players, staying), *Lineup().players[len(staying) :])
        paper = RaceLineup(players=players, sky=skies.FIRST_SKY if sky.kinds else self.sky)
        return replace(paper, helping=not paper.has_a_child)

    def in_force(self) -> "RaceLineup":
        """Return the lineup without the house rules that do not suit this many players. They stay stored."""
        count = len(self.players)
        if count == 1:
            return self.without_house_rules()
        picks: list[Pick] = [*range(count), "coin"]
        return replace(
            self,
            player_one=self.player_one if self.player_one in picks else "coin",
            dot_a=self.dot_a if self.dot_a in picks else 0,
            obstacles=None if self.obstacles == USUAL_OBSTACLES[count] else self.obstacles,
            partner=self.partner if count == 4 else 0,
            helping=self.helping or not self.has_a_child,
        )

    @property
    def order(self) -> list[int]:
        """The players round the table, where partners take every other turn."""
        if not self.partner:
            return list(range(len(self.players)))
        second, fourth = (each for each in (1, 2, 3) if each != self.partner)
        return [0, second, self.partner, fourth]

    def order_from(self, first: int) -> list[int]:
        place = self.order.index(first)
        return self.order[place:] + self.order[:place]

    @property
    def sides(self) -> int:
        return 2 if self.partner else len(self.players)

    def games_for(self, length: Length) -> int:
        """Return the number of games in a series. Among three or four, everyone begins equally often."""
        return length if self.sides == 2 or length == 1 else self.sides * (length // 2)

    def record(self, sky: Sky, first: int, on_dot_a: int, later_skies: Sequence[str] = ()) -> Record:
        """Return a new race's record. This is slow if the sky lacks dots, and raises if they do not fit."""
        players: list[Player] = [seated(self.players)[each] for each in self.order_from(first)]
        if not self.helping:
            players = [replace(player, child=False) for player in players]
        options: dict[str, Any] = {"teams": bool(self.partner)}
        if len(players) == 2:
            options["swap_dots"] = on_dot_a != first
        else:
            sky, by_dot = with_dots(sky, len(players)), self.order_from(on_dot_a)
            sky = replace(
                sky, starts=tuple(sky.starts[by_dot.index(each)] for each in self.order_from(first))
            )
        if self.obstacles is not None:
            options["obstacles"] = self.obstacles
        if not self.cutting:
            options["cutting_rounds"] = 0
        record = race_record(sky, players, options, Series(self.games_for(self.best_of)))
        return replace(record, later_skies=tuple(later_skies))
