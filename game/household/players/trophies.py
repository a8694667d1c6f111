"""Finding the trophies that a person earned in a finished game."""

from game.catalog import GAMES
from game.core.play.deeds import Deeds
from game.core.play.honours import Part, Trophy
from game.household.archive import Summary


def trophies_earned(game: Summary, seat: int, deeds: Deeds, *, unaided: bool) -> list[Trophy]:
    """Return a person's trophies from one game. Its result counts only if no computer moved for them."""
    result = game.result
    part = Part(
        deeds,
        won=unaided and seat in result.winners and len(game.players) > 1,
        drew=unaided and not result.winners,
        feat=abs(result.feats[seat] or 0) if unaided else 0,
        against_hard=_against_hard(game, seat),
        scores=result.scores,
        options=game.house_rules,
        won_the_cup=unaided and seat in game.cup_winners,
    )
    return [trophy for trophy in GAMES[game.game].trophies if trophy.earned(part)]


def _against_hard(game: Summary, seat: int) -> bool:
    return any(
        ({share.bot for share in game.shares if share.seat == other and share.moves} or {rival.bot})
        == {"hard"}
        for other, rival in enumerate(game.players)
        if game.sides[other] != game.sides[seat]
    )
