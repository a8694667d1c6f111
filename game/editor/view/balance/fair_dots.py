"""The fair places that the Dots tool offers for C and D."""

import math

from msgspec.structs import replace

from game.core.errors import RefusedError
from game.core.plane import Line, Point
from game.core.words import _
from game.editor.balance.run import without_looks
from game.editor.sky_file import SkyFile
from game.sky.model import DOT_LETTERS, DOTS_IN_TURNS, Sky
from game.sky.ways import with_dots
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.jobs import Job
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas


class FairDots:
    """A background search for four fair dots, and the offer of them on the sheet."""

    def __init__(self, file: SkyFile) -> None:
        self.file = file
        self._job: Job[Sky, Line] = Job(_four_dots)
        self._asked: Sky | None = None
        self._found: tuple[Sky, Line] | None = None

    @property
    def dots(self) -> Line | None:
        """The four fair dots. None until the search is done, and empty if there is no room."""
        return self._found[1] if self._found and self._found[0] == self.file.sky else None

    def why_not(self, unplayable: str) -> str:
        if self.dots is None:
            return unplayable or _("Still looking for fair places")
        return "" if self.dots else _("There is no room for four fair dots")

    def update(self, *, wanted: bool) -> bool:
        """Start a search if one is wanted, and return whether a new answer has arrived."""
        sky = self.file.sky
        if wanted and len(sky.starts) < DOTS_IN_TURNS and sky != self._asked:
            self._asked = sky
            self._job.ask(sky)
        found = self._job.collect()
        self._found = found or self._found
        return bool(found)

    def accept(self) -> str:
        sky, dots = self.file.sky, self.dots or self.file.sky.starts
        self.file.change(replace(sky, starts=dots))
        kept = dots[: len(sky.starts)] == sky.starts
        return "" if kept else _("There was no room beside the others, so all four have moved")

    def draw(self, canvas: Canvas, sheet: Sheet) -> None:
        for number, dot in self._offered.items():
            draw_offer(canvas, sheet, number, dot)

    def is_offered(self, at: Point, reach: float) -> bool:
        return any(math.dist(at, dot) < reach * 1.4 for dot in self._offered.values())

    @property
    def _offered(self) -> dict[int, Point]:
        return {number: dot for number, dot in enumerate(self.dots or ()) if dot not in self.file.sky.starts}


def draw_offer(canvas: Canvas, sheet: Sheet, number: int, at: Point) -> None:
    colour = theme.seat_style(number).on_paper
    canvas.paint(Art().disc((0, 0), 17, theme.WHITE, colour, 2.5, opacity=0.85), sheet.at(at))
    canvas.text(DOT_LETTERS[number], sheet.at(at), theme.SMALL, colour, "center")


def _four_dots(sky: Sky) -> Line:
    try:
        # The copy has no name, so that it shares no cached shapes with a race on the frame loop.
        return with_dots(without_looks(sky), DOTS_IN_TURNS).starts
    except RefusedError:
        return ()
