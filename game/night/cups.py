"""A cup of Shooting Stars as one round of a night: who can play one, and how long it is."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from game.core.play.options import Option
from game.core.records.night import Fixture, Night
from game.core.records.record import Player, Record
from game.core.words import N_, Phrase
from game.games.shooting_stars import cup
from game.sky.library.fields import skies_for_a_field
from game.sky.things.kinds import Key
from game.storage.home import Home

GAME = "shooting-stars"
IN_TURNS = "stroke-star"  # The race that takes a cup's place when people share the mouse.
HEATS = Option(N_("Heats"), {heats: str(heats) for heats in (3, 5, 7)}, "best_of", cup.HEATS)
OPENING_HEATS, PRESET_HEATS = 3, 7  # The lengths of a night's opening cup, and of a preset's later ones.
INTERVAL_SECONDS = 5.0  # A night has many heats, so it waits less between them than a single cup does.
_AT_ANY_COMPUTER = 5  # The mouse, and the keyboard's four one-key seats.


class Theme(NamedTuple):
    """What sets one of a preset's cups apart from the others."""

    name: Phrase
    skies: Phrase  # The line that tells players what its skies hold.
    kinds: tuple[Key, ...]


_OPENING = Theme(N_("The Ink Cup"), N_("A cup among wax and ink blots"), ("wax", "blots"))
_MIDDLE = Theme(N_("The Pinball Cup"), N_("A cup among rubber bands and wormholes"), ("bands", "wormholes"))
_FINAL = Theme(N_("The Storm Cup"), N_("A cup among winds and planets"), ("winds", "planets"))


def theme_of(game: str, number: int, rounds: int, *, in_a_preset: bool) -> Theme | None:
    """Return the theme of the round with this number, from 0. Only a preset's cups have one."""
    if game != GAME or not in_a_preset:
        return None
    return _OPENING if number == 0 else _FINAL if number == rounds - 1 else _MIDDLE


def theme_in(night: Night, fixture: Fixture) -> Theme | None:
    return theme_of(fixture.game, fixture.round, night.rounds, in_a_preset=bool(night.preset))


def devices_lacking(players: Sequence[Player], phones: int, pads: int) -> int:
    """Count the people who would have nothing to play a cup with, if `phones` of them have a phone."""
    people = sum(not player.bot for player in players)
    return max(people - phones - pads - _AT_ANY_COMPUTER, 0)


def first_heat(
    home: Home, players: Sequence[Player], heats: int, luck: Random, theme: Theme | None = None
) -> Record:
    """Return the first heat of a cup. Choosing its skies takes too long for a frame."""
    offers = islice(skies_for_a_field(home, len(players), luck, theme.kinds if theme else ()), heats)
    return cup.first_heat(players, luck, [offer.sky for offer in offers], heats)
