"""A heat, small."""

from pygame import FRect

from game.core.play.match import Match
from game.games.shooting_stars.rules import Heat
from game.scenes import parts
from game.sky_view.sketch import draw_sketch
from game.ui.render.canvas import Canvas


def sketch(canvas: Canvas, room: FRect, match: Match[Heat]) -> None:
    colours = [parts.style(match, seat).on_paper for seat in match.state.seats]
    draw_sketch(canvas, room, match.state.sky, match.state.paths, colours)
