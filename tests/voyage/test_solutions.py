"""Every medal has a stored solution. The traveller’s flicks in it are made with the real physics."""

import json
from pathlib import Path
from random import Random

import pytest

from game.core.play.host import Host
from game.core.play.match import Match
from game.core.records.record import Player
from game.flicking.pencils import Aim
from game.games.stroke_star.engine import ENGINE
from game.scenes.stargazing import real_figure
from game.sky.library import books
from game.voyage import stops

SOLUTIONS = {
    stop: medals
    for file in sorted(Path(__file__).with_name("solutions").iterdir())
    for stop, medals in json.loads(file.read_bytes()).items()
}
PAGES = [page for book in books.voyage() for page in book.pages]


def played(page, steps):
    match = Match(ENGINE, stops.opening(page, Player("Ada")))
    host = Host(match, Random(0))
    for step in steps:
        verb, *figures = step.split()
        if verb == "flick":
            host.play(Aim(*map(float, figures), phase=0))
        else:
            assert verb != "stroke" or match.state.seat == 1
            match.play(step)
    return match


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.id)
def test_each_medal_can_be_won(page):
    stops.require_sound(page)
    for medal in stops.medals_of(page):
        assert medal in stops.earned(page, played(page, SOLUTIONS[page.id][medal]))


@pytest.mark.parametrize("page", [page for page in PAGES if page.task == "hold"], ids=lambda page: page.id)
def test_a_rival_who_is_not_held_off_wins(page):
    host = stops.host_for(page, stops.opening(page, Player("Ada")), Random(0))
    host.play("pass")
    list(host.play_out())
    assert host.view().winners == (1,)


def test_the_voyage_has_seven_constellations_each_with_a_task_and_a_race_to_end_on():
    assert len({page.id for page in PAGES}) == len(PAGES) == 52
    for book in books.voyage():
        main = [page for page in book.pages if not page.medals]
        assert len(real_figure(book.name).stars) >= len(book.pages)
        assert (len(main), sum(bool(page.task) for page in main), main[-1].par, main[-1].task) == (
            7,
            1,
            None,
            None,
        )
