"""What differs between a race and a pencil alone: the sidebar, and how the outcome is told."""

from game.core.match import Match
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view import sidebar, story
from game.scenes.results import Verdict
from game.ui.canvas import Canvas


class Contest:
    """As it stands, the race for two."""

    racers = 2

    def subtitle(self, usual: str) -> str:
        return usual

    def ending(self, match: Match[Race]) -> str:
        return story.announcement(match)

    def verdict(self, match: Match[Race]) -> Verdict:
        return story.verdict(match, self.racers)

    def draw_sidebar(self, canvas: Canvas, match: Match[Race], race: Race) -> None:
        sidebar.draw_players(canvas, match, race)
        sidebar.draw_round(canvas, match, race)
