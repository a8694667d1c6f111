import pygame
import pytest

from game.ui.audio.sound import panned
from tools.assets.music import measure


def test_the_pieces_are_level_quiet_small_and_seamless():
    figures = [measure.figures(path) for path in measure.PIECES]
    loudest, softest = (pick(each.loudness for each in figures) for pick in (max, min))
    assert len(figures) == 4
    assert loudest - softest < 2
    assert loudest < measure.effects() - 8
    assert all(each.peak < -6 and each.seam < 1 for each in figures)
    assert sum(path.stat().st_size for path in measure.PIECES) < 6_000_000


@pytest.fixture
def music(robot):
    robot.app.sound.open()
    robot.wait(1.2)
    yield robot.app.sound.music
    pygame.mixer.quit()


def test_it_fades_from_the_menus_piece_to_the_tables(robot, music):
    full = pygame.mixer.music.get_volume()
    robot.click("tic-tac-toe", "start")
    robot.wait(0.4)
    assert (music.playing, 0 < pygame.mixer.music.get_volume() < full) == ("menu", True)
    robot.wait(2)
    assert (music.playing, pygame.mixer.music.get_volume()) == ("table", full)


def test_it_ducks_under_a_big_moment(robot, music):
    full = pygame.mixer.music.get_volume()
    robot.app.sound.play("fanfare")
    robot.wait(0.3)
    assert pygame.mixer.music.get_volume() < full / 2
    robot.wait(5)
    assert pygame.mixer.music.get_volume() == full


def test_turned_off_it_stops_and_the_effects_stay(robot, music):
    robot.click("settings")
    robot.tap(robot.find("music").rect.move(2, 0).midleft)
    robot.wait(1.2)
    assert (pygame.mixer.music.get_busy(), robot.app.sound.volume) == (False, 0.7)


def test_a_sound_comes_from_where_it_happens():
    assert [panned((x, 0)) for x in (0, 960, 1920)] == [(1, 0.4), (1, 1), (0.4, 1)]
