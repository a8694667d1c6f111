"""How the four games, the suits and the score are put into words."""

from collections.abc import Sequence

from game.games.life_and_fortune.hands import EIGHT, FIVE, NINE, SEVEN
from game.games.life_and_fortune.sets import Set
from game.scenes.parts import counted, listed

GOALS = {
    FIVE: "Throw a suit’s pattern, and all the cards of that suit go",
    SEVEN: "Throw each group’s exact sum, with two tries a turn",
    EIGHT: "Be the first to throw exactly double one of these cards",
    NINE: "Be the first to throw the sums of two chosen lines",
}
PATTERNS = {
    "spades": ("No triple, no run of 4, not three pairs", (1, 1, 2, 4, 5, 6)),
    "hearts": ("Three or more alike", (4, 4, 4, 1, 2, 6)),
    "diamonds": ("A run of 4 or more, at most one pair", (2, 3, 4, 5, 5, 6)),
    "clubs": ("Three alike, and two of another", (3, 3, 3, 6, 6, 1)),
}
_MOST = {"stars": "most stars", "SUM": "highest SUM"}


def percent(chance: float) -> str:
    return f"{chance:.1%}" if chance >= 0.001 else "<0.1%" if chance else "never"


def sums(targets: Sequence[int]) -> str:
    return " or ".join(map(str, dict.fromkeys(targets)))


def set_verdict(sheet: Set, names: Sequence[str]) -> str:
    """Who took the set, and how any tie was broken."""
    first, second = ("stars", "SUM") if sheet.ranking == "stars" else ("SUM", "stars")
    if not sheet.complete:
        return f"Four games make a set. It goes to the {_MOST[first]}, and a tie to the {_MOST[second]}."
    level = listed([names[seat] for seat in sheet.leaders(1)])
    if sheet.winner is None:
        level = listed([names[seat] for seat in sheet.leaders(2)])
        return f"Nobody takes the set: {level} are level on stars and on SUM."
    measures = {
        "stars": counted(sheet.stars(sheet.winner), "star"),
        "SUM": f"a SUM of {sheet.sum(sheet.winner)}",
    }
    if len(sheet.leaders(1)) == 1:
        return f"{names[sheet.winner]} takes the set with {measures[first]}."
    return f"{level} are level on {first}, so {names[sheet.winner]} takes the set with {measures[second]}."
