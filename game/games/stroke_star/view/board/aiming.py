"""The pencil as it is pulled back, whoever holds it."""

from dataclasses import replace

from game.flicking.forecast import cone_in
from game.flicking.pencils import Aim, HeldPencil
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board import gauge
from game.games.stroke_star.view.board.tools import tear
from game.scenes.pencil import Pose, draw_pencil
from game.sky_view.cone import draw_cone
from game.sky_view.dots import AIMING_SIZE, draw_dot_among_lines
from game.sky_view.sheet import Sheet
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle


def draw_aim(
    canvas: Canvas,
    sheet: Sheet,
    race: Race,
    hand: HeldPencil,
    aim: Aim,
    pose: Pose,
    style: SeatStyle,
    pencil_colour: str,
    pull: float,
) -> None:
    """Draw the cone, the leaning pencil and its gauge. `pull` is the pressure, and may exceed 1."""
    position = race.position
    cone = cone_in(position, hand, aim)
    draw_cone(canvas, sheet, cone, aim, style.on_paper)
    if hand.pencil.tears and pose.cracked:
        canvas.paint(tear(pose.tip, pose.angle, 26))
        pose = replace(pose, cracked=False)
    draw_pencil(canvas, pose, pencil_colour)
    gauge.draw_gauge(canvas, pose.tip, cone.lane.angle, pull, red_zone=not hand.sturdy)
    draw_dot_among_lines(canvas, sheet, position.ground, position.dot, style, AIMING_SIZE)
