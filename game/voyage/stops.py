"""A page of a book as something to play: how it begins, when it is over, and what it earns."""

from collections.abc import Collection, Sequence
from dataclasses import replace as changed
from random import Random
from typing import Any, Literal

from msgspec.structs import replace

from game.core.errors import IllegalError, RefusedError
from game.core.play.host import Host
from game.core.play.match import Match
from game.core.play.moves import Decision
from game.core.records.record import Player, Record
from game.core.tasks import Task
from game.core.words import _
from game.flicking.pencils import Aim, HeldPencil
from game.games.stroke_star import bot
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.records import race_record
from game.games.stroke_star.rounds import Step
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.sky.checks import require_playable
from game.sky.library.books import Book, Challenge, Page

Medal = Literal["star", "par", "stardust"]
_STEPS: dict[Challenge, Step] = {"cut": Step(0, "stroke"), "hold": Step(0, "obstacle")}


def medals_of(page: Page) -> tuple[Medal, ...]:
    if not page.par:
        return ("star",)
    return ("star", "par", "stardust") if page.sky.stardust else ("star", "par")


def within_reach(pages: Sequence[Page]) -> list[Page]:
    """Return the pages, with each need of medals lowered if only medals for absent stardust could meet it.

    Earlier releases gave those medals, so a book may count on them.
    """
    lowered = []
    for page in pages:
        before = [each for each in pages if each.medals < page.medals]
        winnable = sum(len(medals_of(each)) for each in before)
        absent = sum(not each.sky.stardust for each in before if each.par)
        lowered.append(replace(page, medals=winnable) if 0 < page.medals - winnable <= absent else page)
    return lowered


def with_an_hb(traveller: Player) -> Player:
    """Return the traveller with the pencil that pars are set for."""
    team = tuple(replace(member, pencil="HB") for member in traveller.team)
    return replace(traveller, pencil="HB", team=team)


def opening(page: Page, traveller: Player) -> Record:
    """Return the record that a run on this page begins with. The traveller is Player 1."""
    traveller = with_an_hb(traveller)
    if page.par or not (rival := page.rival):
        return replace(race_record(page.sky, [traveller]), counted=False)
    colour = int(traveller.colour != 1)
    other = Player(rival.name, rival.level, colour, rival.pencil, face=rival.face)
    obstacles = int(page.task == "hold") if page.task else rival.obstacles
    options: dict[str, Any] = {"obstacles": obstacles}
    if page.task:  # A task's position is the same for everyone, and may have come about through a cut.
        options["sheltered"] = []
    record = race_record(page.sky, [traveller, other], options)
    return replace(record, log=page.log if page.task else (), counted=False)


def resumed(
    page: Page, traveller: Player, log: tuple[str, ...], notes: dict[int, str], sheltered: object = None
) -> Record | None:
    """Return the record of an unfinished run, or None if this log is not one on the page as it is now.

    The run keeps the option `sheltered` that it began with, since its log depends on who could be cut.
    """
    start = opening(page, traveller)
    options = start.options | {"sheltered": sheltered or []} if start.options else {}
    record = replace(start, log=log, notes=notes, options=options)
    try:
        match = Match(ENGINE, record)
    except RefusedError:
        return None
    goes_on = len(log) > len(start.log) and log[: len(start.log)] == start.log
    return record if goes_on and not is_over(page, match) else None


def host_for(page: Page, record: Record, luck: Random) -> Host[Race]:
    return Host(Match(ENGINE, record), luck, {1: _flawless} if task_of(page) else None)


def task_of(page: Page) -> Challenge | None:
    return None if page.par else page.task


def is_the_moment(task: Challenge, race: Race) -> bool:
    """Whether the traveller's next move in this race is of the kind that the task asks for."""
    return not race.outcome and race.step == _STEPS[task]


def is_over(page: Page, match: Match[Race]) -> bool:
    """Whether a run has ended. A task ends with the next stroke, whoever makes it."""
    strokes = len(match.record.log) - len(page.log) - (task_of(page) == "hold")
    return match.over or (task_of(page) is not None and strokes > 0)


def earned(page: Page, match: Match[Race]) -> Collection[Medal]:
    race = match.state
    if task := task_of(page):
        before = Match(ENGINE, replace(match.record, log=page.log)).state
        won = race.dots[1] != before.dots[1] if task == "cut" else not race.outcome
        return ["star"] if won and is_over(page, match) else []
    if race.winners != (0,):
        return []
    met = {"star": True, "par": flicks_made(race) <= (page.par or 0), "stardust": not race.stardust}
    return [medal for medal in medals_of(page) if met[medal]]


def require_sound(page: Page, place: str = "") -> Page:
    """Return the page, or raise if its sky is unplayable or its log does not lead up to its task."""
    require_playable(page.sky, f"{place}.sky".lstrip("."))
    try:
        race = Match(ENGINE, opening(page, Player(""))).state
        if (task := task_of(page)) and not is_the_moment(task, race):
            raise IllegalError(_("the log does not lead up to the task"))
    except RefusedError as error:
        raise IllegalError(f"{place}: {error}".removeprefix(": ")) from None
    return page


def require_sound_book(book: Book) -> Book:
    for number, page in enumerate(book.pages):
        require_sound(page, f"pages[{number}]")
    return book


def _flawless(match: Match[Any], luck: Random) -> Task[Decision]:
    """Decide the rival's move in a task. The rival never fumbles, so that only a good answer passes."""
    hands = [changed(HeldPencil.of(player), timing=0) for player in match.players]
    aim = yield from bot.decide_as("hard", match.state, hands, luck)
    return aim.released_at(0) if isinstance(aim, Aim) else aim
