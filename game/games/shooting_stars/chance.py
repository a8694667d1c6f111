"""A heat's source of chance, which turns an aim into a flick for the log."""

from dataclasses import replace
from random import Random

from game.core.play.moves import Gamble, Move
from game.core.records.record import Player
from game.core.tasks import Task
from game.flicking.flicks import Flicked, as_flicked, could_be_flicked, make_flick
from game.flicking.pencils import Aim, HeldPencil
from game.games.shooting_stars import entries
from game.games.shooting_stars.entries import FlickEntry
from game.games.shooting_stars.rules import Heat

# With the usual chance of a skip, full pressure would get as far on average as a careful stroke.
_MORE_SKIPS = 1.6


def hand_of(player: Player) -> HeldPencil:
    """Return a player's pencil. In a heat its spread is luck, for people and computers alike."""
    hand = HeldPencil.of(player)
    return replace(hand, pencil=replace(hand.pencil, skip=hand.pencil.skip * _MORE_SKIPS), timing=None)


def slide(heat: Heat, seat: int, player: Player, aim: Aim, luck: Random) -> Task[Flicked]:
    """Let go of an aim. Where the tip slides depends on the seat's dot, but not on the time."""
    return make_flick(heat.position(seat, heat.time), hand_of(player), Aim(aim.angle, aim.pressure), luck)


def move_of(seat: int, time: int, flicked: Flicked) -> Move:
    flick = flicked.flick
    return Move(entries.write(FlickEntry(seat, time, flick.stroke[1:], flick.beyond)), motion=flicked)


def as_logged(heat: Heat, player: Player, move: Move) -> Move:
    """Return a logged move with a motion that would have led to it, for a replay."""
    if (flick := entries.read(move.entry)) is None or not all(map(could_be_flicked, heat.legs_of(flick))):
        return move
    ground, stroke = heat.position(flick.seat, flick.time).ground, heat.legs_of(flick)[0]
    return replace(move, motion=as_flicked(ground, hand_of(player), stroke, flick.beyond, ()))


def chance(heat: Heat, player: Player, decision: Gamble | Move, luck: Random) -> Task[Move]:
    """Flick the pencil that is sharp soonest, as soon as it is. This serves a host that has no clock."""
    if isinstance(decision, Move):
        return as_logged(heat, player, decision)
    assert isinstance(decision, Aim)
    seat = heat.seat or 0
    flicked = yield from slide(heat, seat, player, decision, luck)
    return move_of(seat, max(heat.time, heat.ready_at(seat)), flicked)
