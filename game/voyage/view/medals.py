"""How medals look, what each asks for, and the pencil colours that they open."""

from typing import NamedTuple

from game.core.plane import Point
from game.core.words import N_, Phrase, _, ngettext
from game.sky.library.books import Page
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.voyage.journeys.journeys import Visit
from game.voyage.stops import Medal, medals_of, task_of


class PencilColour(NamedTuple):
    name: Phrase
    medals: int
    on_paper: str
    on_night: str


COLOURS = {
    "ember": PencilColour(N_("Ember"), 8, "#C43E00", "#FFA05C"),
    "plum": PencilColour(N_("Plum"), 20, "#7B1E6E", "#F09BE4"),
    "lagoon": PencilColour(N_("Lagoon"), 40, "#00706B", "#6FEADB"),
    "midnight": PencilColour(N_("Midnight"), 65, "#101348", "#9EA6FF"),
    "gold": PencilColour(N_("Gold"), 95, "#8F6400", "#FFD85C"),
}


def shown(page: Page, visit: Visit) -> tuple[Medal, ...]:
    """Return the medals that a page offers, and one for stardust that it lacks if that was won before."""
    offered = medals_of(page)
    return (*offered, "stardust") if "stardust" in visit.medals and "stardust" not in offered else offered


def goal(page: Page, medal: Medal) -> str:
    if medal == "par":
        return ngettext("In {n} flick", "In {n} flicks or fewer", page.par or 0)
    if medal == "stardust":
        return _("Gather all the stardust") if page.sky.stardust else _("Won in an earlier release")
    if page.par or not page.rival:
        return _("Reach the star")
    tasks = {"cut": N_("Cut {name} in one flick"), "hold": N_("Hold {name} off"), None: N_("Beat {name}")}
    return tasks[task_of(page)].filled(name=page.rival.name)


def draw(canvas: Canvas, at: Point, radius: float, *, won: bool, empty: str = theme.DARK_GOLD) -> None:
    outline = Art().shape(shapes.star_points((0, 0), radius), None, empty, max(radius / 9, 1.5))
    canvas.paint(shapes.star(radius) if won else outline, at)
