import cmath
from random import Random

import pygame
import pytest
from PIL import Image

from game.scenes import stargazing
from game.sky.library import constellations
from game.storage import files
from game.storage.home import Home
from tests.support.hands import Hands
from tests.support.records import race, showing, sit_down
from tools.drive.tours.household import stock


@pytest.mark.parametrize("real", stargazing.real_figures(), ids=lambda real: real.name)
def test_a_real_constellation_turned_scaled_and_jittered_matches_itself_first(real):
    luck, lines = Random(real.name), [[complex(*point) for point in line] for line in real.as_seen()]
    stars = list(dict.fromkeys(star for line in lines for star in line))
    span = max(abs(a - b) for a in stars for b in stars)
    for _ in range(3):
        turn = cmath.rect(luck.uniform(50, 300) / span, luck.uniform(0, 7))
        moved = {
            star: (star + complex(luck.gauss(), luck.gauss()) * span * 0.015) * turn + 99 for star in stars
        }
        likeness = stargazing.resemblance(
            [tuple((moved[star].real, moved[star].imag) for star in line) for line in lines]
        )
        assert likeness.real == real


def test_every_real_constellation_has_a_title():
    assert all(stargazing.title(real).startswith(f"{real.name}, ") for real in stargazing.real_figures())


def test_orion_stands_as_it_is_seen():
    [(betelgeuse, *_, rigel), *_] = next(
        real for real in stargazing.real_figures() if real.name == "Orion"
    ).as_seen()
    assert (betelgeuse[0] < rigel[0], betelgeuse[1] < rigel[1], len(stargazing.real_figures()) >= 20) == (
        True,
    ) * 3


def test_no_likeness_is_claimed_for_a_scribble_or_a_speck():
    luck = Random(1)
    scribble = [tuple((luck.uniform(0, 200), luck.uniform(0, 200)) for _ in range(12)) for _ in range(2)]
    assert [stargazing.resemblance(figure) for figure in (scribble, [((1, 1),), ((5, 5),)])] == [None, None]


def test_a_kept_constellation_is_watched_renamed_saved_and_deleted(robot, home):
    record = race("pass", "stroke 90,150", "stroke 100,60", "pass", "pass", "stroke 264,105")
    sit_down(robot, record)
    robot.until(lambda: robot.find("keep-it-in-our-sky"))
    robot.click("keep-it-in-our-sky", "main-menu", "constellation-1", "watch-that-game")
    assert robot.app.scene.mode.reel.record.log == record.log
    robot.click("close", "rename")
    robot.type("../The <Kite>")
    robot.click("done", "save-as-a-picture", "no", "delete")
    assert not list(home.glob("constellations/*"))
    robot.click("undo-delete")
    assert (robot.app.scene.constellation.name, robot.app.scene.constellation.drawn_by) == (
        "../The <Kite>",
        ("Ada", "Ben"),
    )
    with Image.open(next(home.glob("exports/the-kite-*.png"))) as picture:
        assert picture.size == (1920, 1080)
    robot.click("make-a-sky-from-it")
    assert showing(robot) == "Editor"


def test_the_sky_is_panned_zoomed_and_walked_with_keys(robot):
    stock(robot.app.home, 0, 12)
    robot.click("our-sky")
    sky = robot.app.scene
    before = sky.heavens.rect(0)
    robot.drag(before.center, (810, 440))
    robot.wheel(1)
    assert sky.heavens.rect(0).w == pytest.approx(before.w * 1.2)
    robot.tap(sky.heavens.rect(0).center)
    assert sky.chosen == 0
    Hands(robot).press(pygame.K_LEFT, pygame.K_RETURN, pygame.K_RETURN)
    assert (sky.heavens.places[sky.chosen][0] < 0, "no longer" in robot.app.notices.showing) == (True, True)


def test_the_menu_and_the_lists_read_only_the_files_that_they_show(launch, home, monkeypatch):
    stock(Home(home), 300, 300)
    read, real = [], files.read_bytes
    monkeypatch.setattr(files, "read_bytes", lambda path, limit: read.append(path) or real(path, limit))
    robot = launch()
    assert len([path for path in read if path.exists()]) <= 4
    robot.click("replays")
    robot.drag(robot.find("scroll-bar").rect.center, (1730, 1000), 1)
    assert robot.app.scene.pager.top == 294
    robot.click("back", "our-sky")
    robot.wait(1)
    assert len(read) < 70


def test_a_figure_that_is_drawn_over_the_stars_is_kept_with_them(robot):
    stock(robot.app.home, 0, 1)
    robot.click("our-sky", "draw")
    for line in ([(600, 400), (900, 300), (1200, 400)], [(600, 700), (700, 700)]):
        robot.draw(line)
    robot.click("undo", "done")
    [kept] = constellations.newest(robot.app.home, 1).values()
    assert [len(line) for line in kept.sketch] == [3]
    assert robot.app.scene.constellation == kept
