"""A game is its folder and a line in the catalogue, and an option is declared once."""

from random import Random

import pytest

from game import catalog, cli
from game.catalog import GAMES
from game.core import documents
from game.core.play.host import Host
from game.core.play.match import up_to
from game.core.play.shares import shares_of
from game.core.records.record import Player, Record
from game.core.tasks import finish
from game.household.emblems import emblem
from game.night import plan
from game.sky.library import skies
from tests.support.records import showing

BUNDLED = list(GAMES.values())


@pytest.fixture
def matches(monkeypatch):
    """Adds the toy game's line to the catalogue."""
    monkeypatch.setitem(GAMES, "matches", catalog.manifest_of("tests.games.matches"))


def take(robot, *counts):
    for count in counts:
        robot.until(lambda: robot.find("take-1"))
        robot.click(f"take-{count}")


def test_a_new_game_is_set_up_from_the_menu_saved_played_and_earns_its_trophy(matches, launch):
    robot = launch()
    robot.click("matches", "heap:5", "start")
    take(robot, 2)
    robot.until(lambda: robot.find("take-1"))
    robot.click("pause", "main-menu", "quit")

    robot = launch()
    assert "2 left" in robot.app.scene.latest.title
    robot.click("continue")
    take(robot, 2)
    robot.until(lambda: robot.find("rematch"))
    robot.wait(0.3)
    assert "Last match!" in robot.app.scene.ribbon.words

    robot = launch()
    robot.click("players")
    robot.until(lambda: not robot.find("trophies").disabled)
    robot.click("trophies", "matches-1")
    assert list(robot.app.scene.holders) == list(GAMES["matches"].trophies)


def test_a_new_game_is_played_in_game_night_with_its_option_and_gives_its_award(matches, robot):
    robot.click("game-night", "evening:our-own", "add:matches", "start", "host", "heap:5", "done", "play")
    assert robot.app.scene.match.record.options == {"heap": 5}
    while showing(robot) != "Ceremony":
        robot.until(lambda: robot.find("take-1") or robot.find("standings") or showing(robot) == "Ceremony")
        robot.click(*filter(robot.find, ("take-1", "standings")))
    robot.until(lambda: robot.find("done"))
    assert ("Greedy", "Took 3") in [award[:2] for award in robot.app.scene.awards]


def test_a_new_game_takes_the_place_in_a_preset_night_that_it_asks_for(matches):
    assert plan.preset("short") == ("shooting-stars", "matches", "stroke-star", *["shooting-stars"] * 2)


@pytest.mark.parametrize(
    ("heap", "told"), [(4, '"wins": [0, 1]'), (5, '"wins": [1, 0]'), (8, "options.heap")]
)
def test_the_command_line_takes_and_checks_a_new_games_option(matches, capsys, heap, told):
    cli.main(f"simulate matches --players easy,easy --games 1 --json --option heap={heap}".split())
    assert told in "".join(capsys.readouterr())


@pytest.mark.parametrize("game", BUNDLED, ids=lambda game: game.id)
def test_the_rules_accept_every_choice_that_is_offered(game):
    declared = game.engine().options
    for option in game.options:
        assert option.default in option.choices
        for value in option.choices if option is not game.series else ():
            assert getattr(documents.convert({option.key: value}, declared), option.key) == value


@pytest.mark.parametrize("game", BUNDLED, ids=lambda game: game.id)
def test_a_manifest_names_only_pictures_and_deeds_that_exist(game):
    assert game.picture.is_file()
    assert all(emblem(prize.emblem, "#000000", 1) for prize in (*game.trophies, *game.awards))
    assert {award.kind for award in game.awards} <= set(game.deeds)


@pytest.mark.parametrize("game", BUNDLED, ids=lambda game: game.id)
def test_a_manifest_lists_the_deeds_and_the_progress_that_its_game_reports(game):
    sky = skies.bundled()[0].sky.document() if game.on_a_sky else None
    record = Record(Record.FORMAT, game.id, (Player("", "easy"),) * 2, (), dict(game.brief), sky=sky)
    match = game.match(game.engine().ready(record))
    assert game.progress_words(match.state.progress.stored) == match.state.progress.words
    finish(Host(match, Random(1)).play_out())
    assert game.progress_words(match.record.reached) == match.state.progress.words
    shares = finish(shares_of(game.match(up_to(match.record, 0)), match.record))
    assert {kind for share in shares for kind in share.deeds} <= {"turn", *game.deeds}
