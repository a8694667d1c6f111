"""StarGame's computer players. They only decide: their dice are thrown like anyone else's."""

from random import Random

import numpy as np

from game.core.records.record import Level
from game.games.stargame import coach, odds
from game.games.stargame.boxes import BOXES, score
from game.games.stargame.coach import Choice
from game.games.stargame.odds import Floats
from game.games.stargame.rules import THROWS, Scorecard

# The points that medium, like a casual player, expects from each box.
_USUAL_POINTS = dict(zip(BOXES, (2, 5, 8, 11, 14, 17, 16, 8, 15, 22, 20, 10, 22), strict=True))
_WEIGHT_OF_USUAL_POINTS = 0.8
_MEDIUM_NOISE = 0.75
_EASY_STOPS_AT = {1: 20, 2: 10, THROWS: 0}  # After each throw, the points that easy stops for.
_POINT_WORTH = 1e-6  # Between equal chances of winning, points decide.


def decide(card: Scorecard, level: Level, luck: Random) -> Choice:
    if level == "easy":
        return _greedily(card)
    if level == "medium":
        return _by_feel(card, luck)
    if len(card.columns) > 1 and card.game == card.games - 1 and len(card.column.free) == 1:
        return _to_win(card)
    return coach.advise(card)[0].move


def _greedily(card: Scorecard) -> Choice:
    """Choose as easy does: collect the commonest face, and fill whichever box scores most."""
    box = max(card.column.free, key=lambda box: score(box, card.dice))
    face = max(card.dice, key=lambda face: (card.dice.count(face), face))
    keep = (face,) * card.dice.count(face)
    return box if score(box, card.dice) >= _EASY_STOPS_AT[card.throws] or keep == card.dice else keep


def _by_feel(card: Scorecard, luck: Random) -> Choice:
    """Choose as medium does: look one throw ahead, ignore the bonus, and pick loosely among close moves."""
    worths = {
        box: odds.POINTS[BOXES.index(box)] - _WEIGHT_OF_USUAL_POINTS * _USUAL_POINTS[box]
        for box in card.column.free
    }
    return max(
        coach.ranked(card, worths, 1), key=lambda advice: advice.worth + luck.gauss(0, _MEDIUM_NOISE)
    ).move


def _to_win(card: Scorecard) -> Choice:
    """Choose the move likeliest to win, on the player's last turn of the match.

    Those still to play are assumed to aim only at passing this player's total.
    """
    seat, [box] = card.seat or 0, card.column.free
    totals, by_throw = np.unique(_last_totals(card, seat), return_inverse=True)
    chance = np.ones(len(totals))
    for other, total in enumerate(card.scores):
        if other < seat:
            chance *= totals >= total
        elif other > seat:
            passes = (_last_totals(card, other)[:, None] > totals).astype(float)
            chance *= 1 - odds.keep_worths(passes, THROWS)[odds.KEEP_INDEX[()]]
    return coach.ranked(card, {box: (chance + _POINT_WORTH * totals)[by_throw]}, THROWS - card.throws)[0].move


def _last_totals(card: Scorecard, seat: int) -> Floats:
    """Return a player's match total for each final throw, when they have one box left."""
    column = card.columns[seat][-1]
    [box], earlier = column.free, card.scores[seat] - column.total
    return np.array(
        [earlier + column.filled(box, int(points)).total for points in odds.POINTS[BOXES.index(box)]]
    )
