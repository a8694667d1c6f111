"""The household's people, as the setups and the Players screen show them and add to them."""

from collections.abc import Callable, Sized
from dataclasses import dataclass

from pygame import FRect

from game.core.words import _, ngettext
from game.scenes.naming import Naming
from game.storage import people
from game.storage.names import unique_name
from game.storage.people import Person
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


def ask_who_joins(app: App, then: Callable[[str], object]) -> None:
    """Add someone to the roster, in the colour that is least used. `then` gets their key."""

    def enrol(name: str) -> None:
        colours = [person.colour for person in people.roster(app.home).values()]
        colour, key = min(range(theme.STYLES), key=colours.count), unique_name()
        app.home.store(people.file_of(key), Person(Person.FORMAT, name, colour, colour, steady=0))
        app.company += (key,)
        then(key)

    app.push(Naming(app, _("Who is joining?"), "", enrol))


def why_nobody_can_join(roster: Sized) -> str:
    if len(roster) < people.MOST_PEOPLE:
        return ""
    return ngettext("The roster holds {n} person", "The roster holds {n} people", people.MOST_PEOPLE)
