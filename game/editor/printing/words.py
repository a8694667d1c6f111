"""What a print says: the rules for real pencils, and what to do about each thing on the paper."""

from game.core.words import N_, Phrase, Verbatim, _, named
from game.games.stroke_star.options import Options
from game.games.stroke_star.rounds import USUAL_OBSTACLES
from game.games.stroke_star.rules import KEEP_OUT, OBSTACLE_LENGTH
from game.sky.geometry.terrain import NARROWEST_GAP
from game.sky.model import KINDS, Sky
from game.sky.things.kinds import Key

_RULES = {
    N_("You need"): N_(
        "Two players, two pencils of different colours, a ruler and an eraser. Each takes one of the "
        "dots A and B. The first to reach the star wins."
    ),
    N_("A round"): N_(
        "Player 1 may draw an obstacle. Player 2 flicks. Player 1 flicks. Player 2 may draw an obstacle."
    ),
    N_("A flick"): N_(
        "Stand the pencil on your dot, with one finger on its end, and press until it slides away. The end "
        "of the first unbroken line is your new dot. A stroke stops at the first bold line or obstacle that "
        "it meets."
    ),
    N_("An obstacle"): N_(
        "A straight line of up to {length:g} cm, at least {distance:g} cm from every dot, and off the paths "
        "and the star. You have {count} each. They stop everybody.",
        length=OBSTACLE_LENGTH / 10,
        distance=KEEP_OUT / 10,
        count=USUAL_OBSTACLES[2],
    ),
    N_("A cut"): N_(
        "If your stroke crosses the other path, that player’s dot goes back to the crossing. Rub out the "
        "rest of their path. After round {round}, strokes no longer cut.",
        round=Options().cutting_rounds,
    ),
    N_("You lose"): N_(
        "If you break your pencil, tear the paper, or draw the obstacle that takes away the other player’s "
        "last way to the star. A gap under {gap:g} mm counts as closed.",
        gap=NARROWEST_GAP,
    ),
}
_FOR_MORE = {
    N_("Three or four"): N_(
        "Take dots C and D too. In turn, each flicks and then may draw an obstacle. You have {count} each, "
        "and none may shut anybody in. A stroke cuts every path that it crosses. Whoever breaks a pencil or "
        "tears the paper is out.",
        count=USUAL_OBSTACLES[4],
    )
}


def signed_name(sky: Sky) -> str:
    """Return the sky's name on one line, with its maker's if it has one."""
    name, maker = (Verbatim(" ".join(words.split())[:60]) for words in (named(sky.name), sky.maker))
    return Verbatim(_("{name}, by {maker}", name=name, maker=maker)) if maker else name


def rules(sky: Sky) -> dict[Phrase, Phrase]:
    return _RULES | _FOR_MORE if len(sky.starts) > 2 else _RULES


def key(sky: Sky) -> dict[Phrase, list[Key]]:
    """Return the sky's kinds of thing, grouped by whether they work with real pencils."""
    headings = {
        True: N_("These work with real pencils"),
        False: N_("These cannot be played with real pencils"),
    }
    groups = {
        words: [key for key in sky.kinds if KINDS[key].on_real_paper == real]
        for real, words in headings.items()
    }
    return {words: keys for words, keys in groups.items() if keys}
