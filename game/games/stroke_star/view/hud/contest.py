"""What differs between a race and a pencil alone: the count of rounds, and how the outcome is told."""

from collections.abc import Sequence

from game.core.play.match import Match
from game.core.words import _, ngettext
from game.games.stroke_star.chronicle import Stroke
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board.camera import Camera
from game.games.stroke_star.view.ending import story
from game.scenes import parts
from game.scenes.results.screen import Verdict
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle
from game.ui.widgets.basic import Button

_DAWN_WARNING = 5


class Contest:
    """The words and extras that the table shows for an ordinary race. Subclasses adapt them to other play."""

    coaches = True  # Whether the first turn's gesture is acted out.
    for_learners = False  # Whether no pencil snaps, and the cone's rough edge is explained when first met.
    needs_an_obstacle = False  # Whether the task is to draw one, so that the step cannot be passed.

    def styles(self, match: Match[Race]) -> list[SeatStyle]:
        return [parts.style(match, seat) for seat in match.state.seats]

    def offers(self, race: Race) -> list[Button]:
        return []

    def progress(self, race: Race) -> str:
        return race.progress.words

    def aside(self, race: Race) -> str:
        left = race.options.cutting_rounds - race.round + 1
        if not race.cutting:
            return _("No cutting")
        return ngettext("Dawn in {n} round", "Dawn in {n} rounds", left) if left <= _DAWN_WARNING else ""

    def ending(self, match: Match[Race]) -> str:
        return story.announcement(match) if match.state.winners else story.ending(match)

    def verdict(self, match: Match[Race], strokes: Sequence[Stroke]) -> Verdict:
        return story.verdict(match, strokes)

    def draw_on_paper(self, canvas: Canvas, camera: Camera, race: Race) -> None:
        """Draw anything that lies over the marks and is no part of the game. A race has nothing."""

    def draw_score(self, canvas: Canvas, match: Match[Race], race: Race) -> None:
        """Draw any score that is kept beside the players. A race has none."""
