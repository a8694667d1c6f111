"""The household's people, as the setups and the Players screen show them and add to them."""

from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.records.record import Player
from game.core.words import Verbatim, _, named, ngettext
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.question import Question
from game.scenes.seats.lineup import equipped, seated
from game.scenes.seats.young_child import Joining
from game.storage import people
from game.ui import theme
from game.ui.app import App
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle
from game.ui.widgets import flow
from game.ui.widgets.basic import Chip

CHIP_GAP = 8
_AROUND_A_NAME = 62
_NARROWEST_CHIP = 110


@dataclass(kw_only=True)
class PersonChip(Chip):
    style: SeatStyle

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        colour = self.style.on_paper if self.chosen else self.style.on_night
        canvas.paint(shapes.marker(self.style.shape, 11, colour), (rect.x + 26, rect.centery))
        canvas.text(self.label, (rect.x + 48, rect.centery), theme.LABEL, ink, width=rect.w - 58)


def chip_places(names: Sequence[str], room: FRect, usual: float) -> list[FRect]:
    """Return a row of places for these people's chips, in which short names leave their room to long ones."""
    widths = [flow.widest([name], theme.LABEL) + _AROUND_A_NAME for name in names]
    if max(widths, default=0) <= usual:
        return flow.cells([usual] * len(names), room, "right", CHIP_GAP)
    left = room.w - CHIP_GAP * (len(names) - 1)
    for placed, chip in enumerate(sorted(range(len(names)), key=widths.__getitem__)):
        widths[chip] = min(max(widths[chip], _NARROWEST_CHIP), left / (len(names) - placed))
        left -= widths[chip]
    return flow.cells(widths, room, "right", CHIP_GAP)


def ask_who_joins(app: App, then: Callable[[str], object], players: Sequence[Player] = ()) -> None:
    """Ask for a name, add it to the roster in the least used colour and shape, and give `then` the id.

    The name is that of whoever already has it, or else of the first nameless guest among the `players`.
    """
    screen = app.scene
    guest = next((each for each in seated(players) if each.nameless), None)
    unnamed, was_a_child = (named(guest.name), guest.child) if guest else (None, False)

    def enrol(name: str, child: bool) -> None:
        roster, who = people.roster(app.home), people.called(app.home, name)
        if who and child == was_a_child:  # An untouched switch says nothing of someone who is known.
            child = who.child
        if who and who.person in roster:
            app.notify(_("{name} is already saved", name=who.name), about=screen)
            people.mark_as_child(app.home, who.person, child)
            then(who.person)
            return
        sitting = (each for each in players if (each.person == who.person if who else each.nameless))
        colours = [person.colour for person in roster.values()]
        shapes_in_use = [person.shape for person in roster.values()]
        colour = min(range(theme.STYLES), key=colours.count)
        shape = min((colour, *range(theme.STYLES)), key=shapes_in_use.count)
        id = people.save(app.home, name, colour, shape, next(sitting, who))
        people.mark_as_child(app.home, id, child)
        if unnamed and not who:
            words = _("{old} is now {new}, with the same seat and medals", old=unnamed, new=Verbatim(name))
            app.notify(words, about=screen)
        app.company += (id,)
        then(id)

    title = _("What is {name}’s name?", name=unnamed) if unnamed else _("Who is joining?")
    app.push(Joining(app, title, enrol, child=was_a_child))


def ask_who_sits(app: App, players: Sequence[Player], seat: int, put: Callable[[Player], object]) -> None:
    """Ask for a seat's name, and `put` whoever has it there. A new name may be that of the seat's guest."""
    home, player, shown = app.home, players[seat], named(seated(players)[seat].name)
    roster, screen = people.roster(home), app.scene

    def rename(name: str) -> None:
        put(people.name_guest(home, player, name))

    def seat_a_new_guest(name: str) -> None:
        put(equipped(people.new_guest(home, name), player))

    def seat_known(known: Player) -> None:
        if known.person in [other.person for other in players]:
            app.notify(_("{name} already has a seat", name=known.name), about=screen)
        else:
            put(known if known.person in roster else equipped(known, player))

    def answer(name: str) -> None:
        if name == shown:
            return
        known = people.called(home, name)
        if player.bot:
            put(replace(player, name=name))
        elif known and (known.person != player.person or known.person in roster):
            seat_known(known)
        elif player.person in roster:
            seat_a_new_guest(name)
        elif player.nameless or known:
            rename(name)
        else:
            title = _("Is {new} a new name for {old}?", new=Verbatim(name), old=player.name)
            detail = _("Medals and scores stay with the person who won them.")
            question = Question(app, title, detail, _("Same person"), _("Cancel"), partial(rename, name))
            app.push(question.or_rather(_("Someone else"), partial(seat_a_new_guest, name)))

    app.push(Naming(app, _("Who is playing?"), shown, answer))


def why_nobody_can_join(roster: Sized) -> str:
    if len(roster) < people.MOST_PEOPLE:
        return ""
    return ngettext("The roster holds {n} person", "The roster holds {n} people", people.MOST_PEOPLE)
