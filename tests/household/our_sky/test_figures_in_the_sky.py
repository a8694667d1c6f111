import pytest

from game.household.our_sky.screen import OurSky
from game.scenes.dialogs import naming
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.ui.render import backdrops
from tests.support.records import OPEN_SHEET, race, sit_down

RACE = race("pass", "stroke 90,150", "stroke 100,60", "pass", "pass", "stroke 264,105")


def open_our_sky(robot, count):
    for number in range(count):
        kite = Constellation(Constellation.FORMAT, "The Kite", (((0, 0), (40, 90), (160, 20)),))
        constellations.keep(robot.app.home, f"20250101-190000-{number:06}-abcd-1.json", kite)
    robot.step()
    robot.app.push(OurSky(robot.app))
    robot.wait(0.5)
    return robot.app.scene.heavens


def test_no_two_figures_overlap(robot):
    heavens = open_our_sky(robot, 150)
    plots = [heavens.rect(index) for index in range(150)]
    assert [plot.collidelistall(plots) for plot in plots] == [[index] for index in range(150)]


@pytest.mark.parametrize(
    "rounds",
    [
        ("pass", "stroke 33,91", "stroke 33,88", "pass", "pass", "stroke 41,89"),
        (
            "pass",
            "stroke 36,107",
            "stroke 35,89",
            "pass",
            "pass",
            "stroke 41,112",
            "stroke 39,97",
            "pass",
            "pass",
            "stroke 41,115",
        ),
    ],
)
def test_a_few_short_strokes_are_like_nothing(robot, rounds):
    sit_down(robot, race(*rounds, "resign", sky=OPEN_SHEET | {"starts": [[30, 80], [30, 100]]}))
    robot.until(lambda: robot.find("keep-it-in-our-sky"))
    assert robot.app.scene.likeness is None


@pytest.mark.parametrize("after_a_race", [True, False])
def test_the_figure_stands_above_the_letters_while_it_is_named(robot, monkeypatch, after_a_race):
    if after_a_race:
        sit_down(robot, RACE)
        robot.until(lambda: robot.find("keep-it-in-our-sky"))
    else:
        open_our_sky(robot, 1)
    drawn = []
    monkeypatch.setattr(backdrops, "constellation", lambda canvas, figure, *_: drawn.append(figure))
    robot.click("name" if after_a_race else "rename")
    robot.wait(0.3)
    assert drawn
    assert max(y for line in drawn[-1] for _, y in line) < naming.CARD.y
