"""What a phone shows while its holder races: a pad to pull on, and a few words on how they stand."""

from collections.abc import Iterable
from functools import partial

from game.core.words import _
from game.games.shooting_stars.view.aiming.aimers import Aimers
from game.games.shooting_stars.view.arena.arena import Arena
from game.games.shooting_stars.view.arena.commentary import ordinal
from game.scenes.faces.cheers import cheers
from game.ui.input.devices import Phone
from game.ui.phone.panels import Choice, Choices, Panel, Pull


def pulling_panel(prompt: str, choices: Iterable[Choice], *, sharp: bool = False) -> Panel:
    """Return a panel with a pad. Its moment stays the same, since a pull may outlast a waiting flick."""
    parts = Pull(_("Pull back, and let go")), Choices(tuple(choices), layout="row")
    return Panel(prompt, parts, "pulling", your_turn=sharp)


def racer_panel(aimers: Aimers, arena: Arena, seat: int, choices: Iterable[Choice]) -> Panel:
    """Return a seat's panel in a heat. It tells of an arrival or a cut only once the television has."""
    host, runner = aimers.host, arena.animator.runners[seat]
    if runner.home or (host.heat.over and seat not in host.heat.home):
        parts = cheers(partial(arena.animator.cheer, seat)), Choices(tuple(choices), layout="row")
        return Panel(_ending(aimers, seat), parts)
    if not isinstance(aimers.device(seat), Phone):
        return pulling_panel(_("Pull to play with this phone again"), choices)
    if host.now < 0:
        prompt = _("Find your face, and take aim")
    elif host.aim_of(seat):
        prompt = _("Your flick waits for your pencil")
    elif runner.snipped_by is not None:
        prompt = _("{name} snipped you!", name=host.players[runner.snipped_by].name)
    else:
        prompt = _("Flick to the star!") if runner.ready else _("Aim while your ring fills")
    return pulling_panel(prompt, choices, sharp=runner.ready)


def onlooker_panel() -> Panel:
    """Return the panel of someone who has no seat in the cup that is being played."""
    return Panel(_("You can play in the next cup"))


def _ending(aimers: Aimers, seat: int) -> str:
    home = aimers.host.heat.home
    if seat not in home:
        return _("Time is up!")
    if seat == home[0]:
        return _("You win the heat!")
    return _("You are home: {place}", place=ordinal(home.index(seat) + 1))
