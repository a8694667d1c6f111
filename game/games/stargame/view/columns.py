"""Which columns the sheet shows: everyone's present game, or one player's six."""

from game.core.play.match import Match
from game.core.words import _
from game.games.stargame.boxes import Column
from game.games.stargame.rules import MOST_GAMES, Scorecard
from game.games.stargame.view.sheet import ShownColumn
from game.scenes import parts


def everyone(match: Match[Scorecard], card: Scorecard, game: int) -> list[ShownColumn]:
    return [
        ShownColumn(player.name, parts.style(match, seat), card.columns[seat][game], card.scores[seat])
        for seat, player in enumerate(match.players)
    ]


def own(match: Match[Scorecard], card: Scorecard, seat: int) -> list[ShownColumn]:
    columns = card.columns[seat] + (Column(),) * (MOST_GAMES - card.games)
    style = parts.style(match, seat)
    return [
        ShownColumn(
            _("Game {number}", number=game + 1),
            style,
            column,
            sum(each.total for each in columns[: game + 1]),
            game <= card.game,
        )
        for game, column in enumerate(columns)
    ]
