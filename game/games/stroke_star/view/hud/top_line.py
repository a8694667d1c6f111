"""The line above the sheet: the sky, who is to do what, and the round."""

from collections.abc import Sequence

from pygame import FRect

from game.core.records.record import Series
from game.core.words import _
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.hud import corners
from game.games.stroke_star.view.hud.contest import Contest
from game.scenes import parts
from game.ui import theme
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import fitted
from game.ui.theme import SeatStyle
from game.ui.widgets import flow
from game.ui.widgets.basic import Button

LINE = FRect(corners.column(0).right + 20, 10, corners.column(1).x - corners.column(0).right - 40, 60)
_PROMPT = theme.Type(theme.PROMPT.face, 38)
_CORNER = theme.Type(theme.TITLE.face, 32)


def draw_corners(canvas: Canvas, race: Race, series: Series, contest: Contest) -> None:
    game = _("Game {number} of {count}", number=series.number, count=series.best_of)
    left, right = (
        (race.sky.name, game if series.best_of > 1 else ""),
        (contest.progress(race), contest.aside(race)),
    )
    for side, (title, aside) in enumerate((left, right)):
        x, width = corners.column(side).centerx, corners.WIDTH
        canvas.text(title, (x, LINE.centery), _CORNER, theme.MIST, "center", width=width)
        canvas.text(aside, (x, LINE.centery + 42), theme.SMALL, theme.GOLD, "center", width=width)


def draw_prompt(canvas: Canvas, words: str, style: SeatStyle | None, offers: Sequence[Button]) -> None:
    """Draw the prompt in the middle of the line, unless the offered buttons push it aside."""
    room = LINE.inflate(-80, 0)
    edge = min([room.right, *(button.rect.x - 14 for button in flow.row(offers, LINE, "right"))])
    middle = 2 * (edge - room.centerx)
    if fitted(words, _PROMPT, middle) != fitted(words, _PROMPT, room.w):
        room.w = edge - room.x
    place = canvas.text(words, room.center, _PROMPT, theme.PAPER, "center", width=room.w)
    if style:
        parts.badge(canvas, style, (place.x - 28, place.centery + 2), 12)
