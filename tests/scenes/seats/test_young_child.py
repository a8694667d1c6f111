"""The young child's switch, from where it is set to every game that honours it."""

import re

import pytest
from msgspec.structs import replace

from game.core.records.record import Player, team_of
from game.flicking.pencils import Aim
from game.games.stroke_star.records import race_record
from game.sky.model import read_sky
from game.storage import people
from tests.games.battleship.view.test_table import ELSEWHERE, FLEET
from tests.games.life_and_fortune.view.test_table import SEVEN_CARDS
from tests.household.players.test_players import enrol
from tests.support.drawn import notes_of
from tests.support.records import OPEN_SHEET, record_of, sit_down
from tools.drive.tours.common import rename
from tools.drive.tours.racing import pull_for, race_table

ADA, MIA = Player("Ada", flick="lucky"), Player("Mia", flick="lucky", child=True)
FIGURES = re.compile(r"\d\.\d|%| in 6")


def children(robot):
    return [player.child for player in robot.app.scene.players]


def words_on(robot):
    scene = robot.app.scene

    def draw(canvas):
        scene.draw(canvas)
        for widget in scene.widgets():
            widget.draw_at_rest(canvas)

    return " | ".join(words for words, *_ in notes_of(draw).words)


def race_of(robot, *players, log=()):
    record = race_record(read_sky(OPEN_SHEET, "sky"), players, {"obstacles": 0})
    table = sit_down(robot, replace(record, log=log))
    robot.until(lambda: table.action)
    return table


def test_a_child_is_added_as_one_and_can_grow_up_under_players(robot):
    robot.click("players", "new-player")
    robot.type("Mia")
    robot.click("young-child", "done")
    assert [person.child for person in people.roster(robot.app.home).values()] == [True]
    robot.click("young-child")
    assert [person.child for person in people.roster(robot.app.home).values()] == [False]


@pytest.mark.parametrize("kind", ["nameless", "guest", "saved"])
def test_the_switch_holds_in_a_game_that_was_set_up_before(launch, kind):
    robot = launch()
    robot.click("battleship")
    if kind == "guest":
        rename(robot, 0, "Mia")
    elif kind == "saved":
        enrol(robot, "Mia")
    robot.click("seat-2:hard", "back")
    for expected in (True, False):
        robot.click("tic-tac-toe", "seat-1:face", "young-child", "done")
        robot = launch()
        robot.click("battleship")
        assert children(robot) == [expected, False]
        robot.click("back")


def test_a_young_guest_stays_a_child_when_named_and_when_saved(robot):
    robot.click("tic-tac-toe", "seat-1:face", "young-child", "done")
    rename(robot, 0, "Mia")
    enrol(robot, "Mia")
    assert people.called(robot.app.home, "Mia").child
    assert children(robot) == [True, False]


@pytest.mark.parametrize(
    ("clicks", "helped"),
    [((), True), (("house-rules", "helping:false", "done"), False), (("paper-game",), False)],
)
def test_a_race_helps_a_child_unless_the_house_says_otherwise(robot, clicks, helped):
    robot.click("stroke-star", "seat-1", "young-child", "done", *clicks)
    assert ("With a helping hand" in words_on(robot)) == helped
    assert children(robot) == [True, False]
    robot.click("start")
    table = race_table(robot)
    [seat] = table.host.people
    assert table.match.state.options.sheltered == ((seat,) if helped else ())
    assert (table.pencil(seat).shake, table.pencil(seat).for_a_child) == (0.55 if helped else 1, helped)


@pytest.mark.parametrize(
    ("player", "verb"),
    [(ADA, "snap"), (MIA, "stroke"), (team_of([MIA, ADA]), "stroke"), (team_of([ADA, MIA]), "snap")],
)
def test_a_childs_pencil_never_snaps(robot, player, verb):
    table = race_of(robot, player)
    start, end = pull_for(Aim(0, 1.4))
    robot.pull(start, end)
    robot.wait(5)
    robot.release(end)
    robot.until(lambda: table.match.record.log)
    assert table.match.record.log[0].split()[0] == verb


@pytest.mark.parametrize(("rival", "words"), [(ADA, "Cuts Ada"), (MIA, "Cannot cut Mia")])
def test_the_cone_says_who_cannot_be_cut(robot, rival, words):
    (x, y), _other = OPEN_SHEET["starts"]
    table = race_of(robot, Player("Ben"), rival, log=(f"stroke {x + 20},{y + 20} {x + 20},{y - 20}",))
    robot.pull(*pull_for(Aim(0, 0.8)))
    assert words in words_on(robot)
    assert bool(table.match.state.position.cuttable) == (rival is ADA)


def test_a_child_is_told_of_a_skip_without_figures(robot):
    race_of(robot, MIA)
    robot.pull(*pull_for(Aim(0, 1)))
    assert "Might skip" in words_on(robot)


@pytest.mark.parametrize(
    "record",
    [
        record_of("stargame", 2, "roll 2 3 4 5 5"),
        record_of("battleship", 2, FLEET, ELSEWHERE, "fire E5"),
        SEVEN_CARDS,
    ],
    ids=lambda record: record.game,
)
@pytest.mark.parametrize("child", [False, True])
def test_a_childs_hint_has_no_figures(robot, record, child):
    sit_down(robot, replace(record, players=tuple(replace(each, child=child) for each in record.players)))
    robot.app.change_settings(exact_figures=True)
    before = words_on(robot)
    robot.click("hint")
    robot.wait(0.5)
    assert words_on(robot) != before
    assert bool(FIGURES.search(words_on(robot))) != child


def test_a_child_gets_one_hint_even_where_the_house_hides_them(robot):
    robot.click("settings", "odds-and-hints:false", "done")
    table = sit_down(robot, record_of("tic-tac-toe", (MIA, ADA)))
    robot.click("hint")
    robot.until(lambda: table.hint)
    assert len(table.hint) == 1
    table = sit_down(robot, record_of("stargame", (MIA,), "roll 2 3 4 5 5"))
    robot.click("hint")
    assert not robot.find("advice-2")
    robot.click("advice-1", "throw")
    assert table.match.record.log[1] == "keep 2 3 4 5"


def test_a_game_night_shelters_its_child(robot):
    robot.click("game-night", "seat-1:face", "young-child", "done", "start")
    robot.until(lambda: hasattr(robot.app.scene, "evening"))
    evening = robot.app.scene.evening
    evening.pick("stroke-star")
    match = evening.match()
    assert [match.players[seat].child for seat in match.state.options.sheltered] == [True]
