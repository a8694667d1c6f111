"""Making a prepared position out of a race that was played up to it."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.core.play.match import Match
from game.core.records.record import Player, Record
from game.core.tasks import Task
from game.games.stroke_star import entries
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.rounds import Step
from game.games.stroke_star.rules import Race
from game.sky.library.books import LONGEST_LOG, Challenge, Page
from game.voyage import stops


def rehearsal(page: Page, maker: Player, *, both_sides: bool) -> Record:
    """Return the opening of a race in which to reach a position. Neither side is given obstacles."""
    record = stops.opening(replace(page, task="cut", log=()), maker)
    own, rival = record.players
    return replace(record, players=(own, replace(rival, bot=None))) if both_sides else record


def latest(page: Page, played: Match[Race], task: Challenge) -> Page | None:
    """Return the page as the rehearsal's latest position for this task, or None if that one will not do."""
    page = replace(page, task=task, log=(), route=())
    moments = [(log, race) for log, race in _replayed(page, played) if stops.is_the_moment(task, race)]
    if not moments:
        return None
    log, race = moments[-1]
    if len(log) > LONGEST_LOG or (task == "cut" and not race.cutting):
        return None
    return replace(page, log=log)


def is_a_challenge(page: Page) -> Task[bool]:
    """Whether the position needs an answer. To be held off, a rival must otherwise reach the star."""
    if page.task != "hold":
        return True
    opening = stops.opening(page, Player(""))
    host = stops.host_for(page, replace(opening, log=(*opening.log, "pass")), Random(0))
    yield from host.play_out()
    return host.view().winners == (1,)


def _replayed(page: Page, played: Match[Race]) -> Iterator[tuple[tuple[str, ...], Race]]:
    """Yield each log and state of the rehearsal as the page's task would have it played.

    Each task gives the players another number of obstacles, so the passes fall in other places.
    """
    match = Match(ENGINE, stops.opening(page, Player("")))

    def passing_until(step: Step | None) -> Iterator[tuple[tuple[str, ...], Race]]:
        yield match.record.log, match.state
        while not match.over and match.state.step.action == "obstacle" and match.state.step != step:
            match.play("pass")
            yield match.record.log, match.state

    for seat, entry in zip(played.movers, played.record.log, strict=True):
        if (verb := entries.read(entry).verb) != "pass":
            yield from passing_until(Step(seat, "obstacle") if verb == "obstacle" else None)
            match.play(entry)
    yield from passing_until(None)
