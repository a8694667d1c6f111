"""The trophies, each of which is won by something done in one game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.play.deeds import Deeds, Kind, Sum
from game.core.words import N_, Phrase
from game.household.archive import Summary


@dataclass(frozen=True)
class Part:
    """What one person did in a finished game."""

    game: Summary
    seat: int
    deeds: Deeds
    unaided: bool  # Whether no computer moved for them. If one did, the result earns them no trophy.

    def __getitem__(self, kind: Kind) -> Sum:
        return self.deeds.get(kind, Sum())

    @property
    def won(self) -> bool:
        return self.unaided and self.seat in self.game.result.winners and len(self.game.players) > 1

    @property
    def drew(self) -> bool:
        return self.unaided and not self.game.result.winners

    @property
    def feat(self) -> int:
        return abs(self.game.result.feats[self.seat] or 0) if self.unaided else 0

    @property
    def four_across(self) -> bool:
        return self.game.house_rules.get("size") == 4

    @property
    def against_hard(self) -> bool:
        """Whether a hard computer made every move of some rival's seat."""
        game = self.game
        return any(
            ({share.bot for share in game.shares if share.seat == seat and share.moves} or {rival.bot})
            == {"hard"}
            for seat, rival in enumerate(game.players)
            if game.sides[seat] != game.sides[self.seat]
        )


class Trophy(NamedTuple):
    emblem: str
    name: Phrase
    task: Phrase
    earned: Callable[[Part], object]


def _won(part: Part) -> bool:
    return part.won


def _beat_hard(part: Part) -> bool:
    return part.won and part.against_hard


TROPHIES = {
    "stroke-star": (
        Trophy("star", N_("First light"), N_("Win a race."), _won),
        Trophy("scissors", N_("Snip"), N_("Cut a rival’s path."), lambda part: part["cut"].count),
        Trophy(
            "birds", N_("Two birds"), N_("Cut two paths with one stroke."), lambda part: part["cut"].most > 1
        ),
        Trophy(
            "bounce",
            N_("Pinball"),
            N_("Bounce off two bands in one stroke."),
            lambda part: part["bank"].most > 1,
        ),
        Trophy("spiral", N_("Short cut"), N_("Jump through a wormhole."), lambda part: part["jump"].count),
        Trophy("comet", N_("Comet"), N_("Win a race against a hard computer."), _beat_hard),
    ),
    "stargame": (
        Trophy("five", N_("Five alike"), N_("Score a Star."), lambda part: part["star"].count),
        Trophy("plus", N_("Top shelf"), N_("Earn the bonus."), lambda part: part["bonus"].count),
        Trophy(
            "dish",
            N_("On a plate"),
            N_("Score a Full House or a Large Straight from one throw."),
            lambda part: part["served"].count,
        ),
        Trophy(
            "tick",
            N_("No gaps"),
            N_("Fill every box without a zero."),
            lambda part: part["box"].count >= 13 and not part["zero"].count,
        ),
        Trophy(
            "six",
            N_("High roller"),
            N_("Score {points} in one game.", points=250),
            lambda part: part.feat >= 250,
        ),
        Trophy(
            "burst",
            N_("Supernova"),
            N_("Score {points} in one game.", points=300),
            lambda part: part.feat >= 300,
        ),
    ),
    "life-and-fortune": (
        Trophy("heart", N_("Fortune"), N_("Win a match."), _won),
        Trophy("arrow", N_("Long shot"), N_("Hit a sum of 28 or more."), lambda part: part["hit"].most >= 28),
        Trophy(
            "sack",
            N_("Big haul"),
            N_("Score 60 in one game of cards."),
            lambda part: part["cards won"].most >= 60,
        ),
        Trophy(
            "coin", N_("Piggy bank"), N_("Pay five pennies for one hit."), lambda part: part["paid"].most >= 5
        ),
        Trophy(
            "cards",
            N_("Four stars"),
            N_("Win four games of cards in one match."),
            lambda part: part["cards won"].count >= 4,
        ),
    ),
    "battleship": (
        Trophy("anchor", N_("Captain"), N_("Sink a whole fleet."), _won),
        Trophy(
            "target",
            N_("Bull’s-eye"),
            N_("Hit a ship with your first shot."),
            lambda part: part["first shot"].count,
        ),
        Trophy(
            "sonar", N_("Sonar"), N_("Win in 45 shots or fewer."), lambda part: part.won and part.feat <= 45
        ),
        Trophy(
            "boat",
            N_("Last boat"),
            N_("Win with one ship left."),
            lambda part: part.won and min(part.game.result.scores) == 9,
        ),
        Trophy("waves", N_("Sea dog"), N_("Beat a hard computer."), _beat_hard),
    ),
    "tic-tac-toe": (
        Trophy("cross", N_("In a row"), N_("Win a game."), _won),
        Trophy("fork", N_("Fork"), N_("Make two threats at once."), lambda part: part["fork"].count),
        Trophy(
            "shield",
            N_("Goalkeeper"),
            N_("Block three lines in one game."),
            lambda part: part["block"].count >= 3,
        ),
        Trophy(
            "equal",
            N_("Stand-off"),
            N_("Draw with a hard computer."),
            lambda part: part.against_hard and part.drew,
        ),
    ),
    "tic-tac-toe-3d": (
        Trophy("stack", N_("Deep down"), N_("Win a game."), _won),
        Trophy(
            "castle",
            N_("Fortress"),
            N_("Block five lines in one game."),
            lambda part: part["block"].count >= 5,
        ),
        Trophy(
            "grid",
            N_("Four square"),
            N_("Win a game of four across."),
            lambda part: part.won and part.four_across,
        ),
        Trophy(
            "wizard",
            N_("Big brain"),
            N_("Beat a hard computer at four across."),
            lambda part: _beat_hard(part) and part.four_across,
        ),
    ),
}
