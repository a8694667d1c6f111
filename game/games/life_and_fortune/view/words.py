"""How the four games, the suits and the score are put into words."""

from collections.abc import Sequence

from game.core.records.record import Player
from game.core.words import N_, _, either, listed, ngettext, pgettext
from game.games.life_and_fortune.cards import Card
from game.games.life_and_fortune.hands import EIGHT, FIVE, GAMES, NINE, SEVEN
from game.games.life_and_fortune.sets import Set

GAME_NAMES = {game: N_("{count} Cards", count=game) for game in GAMES}
SHEET_ROWS = (*GAME_NAMES.values(), N_("SUM"), N_("SET"))
GOALS = {
    FIVE: N_("Throw a suit’s pattern, and all the cards of that suit go"),
    SEVEN: N_("Throw each group’s exact sum, with two tries a turn"),
    EIGHT: N_("Be the first to throw exactly double one of these cards"),
    NINE: N_("Be the first to throw the sums of two chosen lines"),
}
PATTERNS = {  # Each suit's title, the throw that it stands for, and an example.
    "spades": (N_("Spades"), N_("No triple, no run of 4, not three pairs"), (1, 1, 2, 4, 5, 6)),
    "hearts": (N_("Hearts"), N_("Three or more alike"), (4, 4, 4, 1, 2, 6)),
    "diamonds": (N_("Diamonds"), N_("A run of 4 or more, at most one pair"), (2, 3, 4, 5, 5, 6)),
    "clubs": (N_("Clubs"), N_("Three alike, and two of another"), (3, 3, 3, 6, 6, 1)),
}


def rank_of(card: Card) -> str:
    """Return a card's rank as packs in the player's language print it."""
    letters = {
        1: pgettext("ace", "A"),
        11: pgettext("jack", "J"),
        12: pgettext("queen", "Q"),
        13: pgettext("king", "K"),
    }
    return letters.get(card.value, card.rank)


def sums(targets: Sequence[int]) -> str:
    return either([str(total) for total in dict.fromkeys(targets)])


def set_verdict(sheet: Set, players: Sequence[Player]) -> str:
    """Return a sentence on who took the set and how a tie was broken, or on how an open set is won."""
    by_stars, names = sheet.ranking == "stars", [player.name for player in players]
    if not sheet.complete:
        if by_stars:
            return _("Four games make a set. It goes to the most stars, and a tie to the highest SUM.")
        return _("Four games make a set. It goes to the highest SUM, and a tie to the most stars.")
    if sheet.winner is None:
        level = listed([names[seat] for seat in sheet.leaders(2)])
        return _("Nobody takes the set: {names} are level on stars and on SUM.", names=level)
    winners = [member.name for member in players[sheet.winner].members]
    leaders = sheet.leaders(1)
    level = listed([names[seat] for seat in leaders]) if len(leaders) > 1 else ""
    stars_decided = not by_stars if level else by_stars
    if stars_decided:
        return _taken_on_stars(winners, sheet.stars(sheet.winner), level)
    return _taken_on_sum(winners, sheet.sum(sheet.winner), level)


def _taken_on_stars(winners: Sequence[str], stars: int, level: str) -> str:
    """Say who took the set on stars. `level` names those level on SUM, if the stars broke a tie."""
    name, shared = listed(winners), len(winners) > 1
    if level and shared:
        return ngettext(
            "{names} are level on SUM, so {name} take the set with {n} star.",
            "{names} are level on SUM, so {name} take the set with {n} stars.",
            stars,
            names=level,
            name=name,
        )
    if level:
        return ngettext(
            "{names} are level on SUM, so {name} takes the set with {n} star.",
            "{names} are level on SUM, so {name} takes the set with {n} stars.",
            stars,
            names=level,
            name=name,
        )
    if shared:
        return ngettext(
            "{name} take the set with {n} star.", "{name} take the set with {n} stars.", stars, name=name
        )
    return ngettext(
        "{name} takes the set with {n} star.", "{name} takes the set with {n} stars.", stars, name=name
    )


def _taken_on_sum(winners: Sequence[str], total: int, level: str) -> str:
    """Say who took the set on SUM. `level` names those level on stars, if the SUM broke a tie."""
    if level:
        return ngettext(
            "{names} are level on stars, so {winners} takes the set with a SUM of {total}.",
            "{names} are level on stars, so {winners} take the set with a SUM of {total}.",
            len(winners),
            names=level,
            winners=listed(winners),
            total=total,
        )
    return ngettext(
        "{winners} takes the set with a SUM of {total}.",
        "{winners} take the set with a SUM of {total}.",
        len(winners),
        winners=listed(winners),
        total=total,
    )
