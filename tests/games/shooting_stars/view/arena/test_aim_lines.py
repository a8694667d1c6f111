import math
from random import Random

import pygame
import pytest

from game.core.plane import bearing
from game.core.tasks import finish
from game.flicking.pencils import Aim
from game.games.shooting_stars.chance import hand_of, slide
from game.games.shooting_stars.view.arena.aim_lines import Aiming, AimLines
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render.canvas import Canvas
from tests.games.shooting_stars.heats import SHEET, match


@pytest.mark.parametrize("degrees", [-40, 0, 40])
def test_an_aim_into_a_wall_is_shown_along_it_where_the_flick_goes(degrees):
    played = match("flick 0 100 99.5,100", sky=SHEET | {"walls": [[[100, 40], [100, 170]]]})
    heat, player, aim = played.state, played.players[0], Aim(math.radians(degrees), 0.4)
    sheet, dot = Sheet.fitted(heat.sky, pygame.FRect(0, 0, 1400, 1000)), heat.dots[0]
    lines = AimLines(sheet, [hand_of(player)], [theme.INK], [0])
    lines.follow({0: Aiming(dot, aim, (0, 0))}, may_cast=True)
    surface = pygame.Surface((1400, 1000), pygame.SRCALPHA)
    lines.draw_arrowhead(Canvas.apart(surface, 1), 0, ready=True)
    shown = bearing(sheet.at(dot), surface.get_bounding_rect().center)
    flick = finish(slide(heat, 0, player, aim, Random(1))).flick
    assert abs(shown) == pytest.approx(math.pi / 2, abs=0.2)
    assert bearing(dot, flick.end) == pytest.approx(shown, abs=0.12)
