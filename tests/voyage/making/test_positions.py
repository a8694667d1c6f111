"""Turning a rehearsal into a prepared position."""

import pytest

from game.core.play.match import Match
from game.core.records.record import Player
from game.games.stroke_star.engine import ENGINE
from game.sky.library.books import Page, Rival
from game.sky.model import read_sky
from game.voyage import stops
from game.voyage.making import positions
from tests.voyage.playing import page

SKY = page(stardust=[[60, 150]])["sky"] | {
    "starts": [[40, 80], [40, 150]],
    "star": {"at": [160, 150], "radius": 6},
}
PAGE = Page(rival=Rival("Pip"), sky=read_sky(SKY))
# The rival's first stroke gathers stardust, which gives them an obstacle. Their third reaches the star.
FIRST, OWN, WALL, SECOND, OWN_AGAIN, LAST = LOG = (
    "stroke 80,150",
    "stroke 70,80",
    "obstacle 100,70 100,88",
    "stroke 120,150",
    "stroke 80,100",
    "stroke 154,150",
)


def rehearsed(*log):
    match = Match(ENGINE, positions.rehearsal(PAGE, Player("Ada"), both_sides=True))
    for entry in log:
        match.play(entry)
    return match


@pytest.mark.parametrize(
    ("played", "task", "log"),
    [
        (1, "cut", (FIRST,)),
        (2, "cut", (FIRST,)),
        (6, "cut", (FIRST, OWN, WALL, SECOND)),
        (1, "hold", ()),
        (2, "hold", ("pass", FIRST, OWN, "pass")),
        (6, "hold", ("pass", FIRST, OWN, WALL, "pass", SECOND, OWN_AGAIN, "pass")),
    ],
)
def test_a_position_is_the_latest_chance_at_its_task(played, task, log):
    position = positions.latest(PAGE, rehearsed(*LOG[:played]), task)
    assert stops.require_sound(position).log == log


def test_there_is_no_cut_before_the_rivals_first_stroke_or_after_dawn():
    dawdling = [f"stroke 40,{y - step}" for step in range(1, 22) for y in (150, 80)]
    assert positions.latest(PAGE, rehearsed(), "cut") is None
    assert positions.latest(PAGE, rehearsed(*dawdling[:40]), "cut")
    assert positions.latest(PAGE, rehearsed(*dawdling), "cut") is None
