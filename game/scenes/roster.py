"""The household's people, as the setups and the Players screen show them and add to them."""

from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass

from pygame import FRect

from game.core.record import Player
from game.core.words import _, ngettext
from game.scenes.naming import Naming
from game.storage import people
from game.ui import shapes, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.theme import SeatStyle
from game.ui.widgets import Chip


@dataclass(kw_only=True)
class PersonChip(Chip):
    style: SeatStyle

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        colour = self.style.on_paper if self.chosen else self.style.on_night
        canvas.paint(shapes.marker(self.style.shape, 11, colour), (rect.x + 26, rect.centery))
        canvas.text(self.label, (rect.x + 48, rect.centery), theme.LABEL, ink, width=rect.w - 58)


def ask_who_joins(app: App, then: Callable[[str], object], seated: Sequence[Player] = ()) -> None:
    """Ask for a name, add it to the roster in the colour that is least used, and give `then` the id.

    The name is that of whoever already has it, or else of the first nameless guest among the `seated`.
    """

    def enrol(name: str) -> None:
        roster, who = people.roster(app.home), people.called(app.home, name)
        if who and who.person in roster:
            app.notify(_("{name} is already saved", name=who.name))
            then(who.person)
            return
        sitting = (each for each in seated if (each.person == who.person if who else each.nameless))
        colours = [person.colour for person in roster.values()]
        id = people.save(app.home, name, min(range(theme.STYLES), key=colours.count), next(sitting, who))
        app.company += (id,)
        then(id)

    app.push(Naming(app, _("Who is joining?"), "", enrol))


def why_nobody_can_join(roster: Sized) -> str:
    if len(roster) < people.MOST_PEOPLE:
        return ""
    return ngettext("The roster holds {n} person", "The roster holds {n} people", people.MOST_PEOPLE)
