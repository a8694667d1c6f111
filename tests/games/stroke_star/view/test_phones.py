"""A race played from phones."""

import math

import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.core.plane import bearing, length
from game.core.records.record import team_of
from game.flicking.pencils import Aim
from game.games.stroke_star.view.gestures import BREAKS_AFTER
from game.scenes.modes.lesson import teach
from game.sky.library import constellations
from game.storage import files, people
from game.storage.people import id_of
from tests.support.records import EVERYTHING, EXAMPLES, FOUR, flicking, race, showing, sit_down
from tools.drive.phones import RobotPhone
from tools.drive.tours.racing import await_the_line, flick, pull_for, race_table

GENTLY, HARD = (-0.3, 0), (-1, 0)


def with_phones(robot, record):
    table = sit_down(robot, record)
    humans = [member for player in table.match.players for member in player.members if not member.bot]
    return table, *(RobotPhone(robot, replace(each, person=id_of(each))) for each in humans)


def verbs(table):
    return [entry.split()[0] for entry in table.match.record.log]


def in_style(style):
    return race("pass", players=flicking(style))


@pytest.mark.parametrize("age", [0, 0.04, 0.11, 0.16, 0.29, 0.4])
@pytest.mark.parametrize("first", [HARD, GENTLY], ids=["steady", "ever harder"])
def test_a_flick_is_judged_by_the_sway_that_was_shown_as_the_finger_lifted(launch, age, first):
    robot = launch(frame_rate=60)
    table, _ada, ben = with_phones(robot, in_style("timed"))
    ben.pull(first)
    shown = []
    for frame in range(40):
        ben.send("pulling", age, x=max(first[0] - frame / 45, -1), y=0)
        shown.append((robot.app.time, table.hand.aim.sway))
    ben.send("loose", age, x=-1, y=0)
    sway = next(sway for time, sway in reversed(shown) if time <= robot.app.time - age)
    [stroke] = table.match.state.paths[1].strokes
    assert bearing(stroke[0], stroke[-1]) == pytest.approx(math.radians(12) * sway, abs=0.006)


def test_letting_go_before_the_line_was_seen_gains_nothing(robot):
    table, _ada, ben = with_phones(robot, in_style("timed"))
    ben.pull(HARD)
    ben.send("loose", 0.4, x=-1, y=0)
    [stroke] = table.match.state.paths[1].strokes
    assert length(stroke) < 40


def test_a_true_flicker_gets_the_timed_pull_on_a_phone(robot):
    table, _ada, ben = with_phones(robot, in_style("true"))
    assert table.prompt() == "Ben, pull back on your phone and let go"
    ben.pull((0, 0.55))
    aim = table.hand.aim
    assert (aim.angle, aim.pressure) == pytest.approx((-math.pi / 2, 0.5))
    assert aim.phase is not None


def test_a_phone_never_snaps_its_pencil(robot):
    table, _ada, ben = with_phones(robot, race("pass"))
    ben.pull((-1.4, 0))
    robot.wait(BREAKS_AFTER + 1)
    assert (verbs(table), table.hand.aim.pressure) == (["pass"], 1)


def test_a_finger_that_comes_back_makes_no_flick(robot):
    table, _ada, ben = with_phones(robot, race("pass"))
    ben.pull(HARD)
    ben.send("loose", x=-0.05, y=0.05)
    assert (verbs(table), table.in_hand) == (["pass"], False)


def test_a_phone_that_sleeps_drops_the_pencil_and_the_mouse_plays_for_it(robot):
    table, _ada, ben = with_phones(robot, race("pass"))
    ben.pull(HARD)
    ben.sleep()
    assert (table.hand.aim, table.prompt()) == (None, "Ben, press anywhere, pull back and let go")
    flick(robot, table, Aim(0, 0.2))
    assert verbs(table) == ["pass", "stroke"]


def test_the_mouse_takes_the_pencil_with_a_press_and_not_with_a_nudge(robot):
    table, _ada, ben = with_phones(robot, race("pass"))
    ben.pull(HARD)
    robot.move((900, 300))
    assert table.hand.aim.pressure == 1
    robot.pull(*pull_for(Aim(0, 0.2)))
    ben.flick(HARD)
    assert (verbs(table), table.hand.aim.pressure) == (["pass"], pytest.approx(0.2, abs=0.02))


def test_other_phones_cannot_flick_or_disturb_a_pull(robot):
    table, ada, ben, cy, _di = with_phones(robot, race(players=FOUR, sky=EVERYTHING))
    ada.pull(GENTLY)
    ben.flick(HARD)
    cy.tap("lift-ruler")
    cy.sleep()
    assert (verbs(table), table.rulers.lifted) == ([], {2})
    assert table.hand.aim.pressure < 0.3


def test_an_obstacle_is_claimed_drawn_and_taken_back_on_ones_own_phone(robot):
    table, ada, ben = with_phones(robot, race())
    ada.tap("lift-ruler")
    robot.wait(1)
    assert "begins" in ada.parts("trackpad")[0]["label"]
    assert not ben.parts("pull")
    ada.send("click")
    assert "ends" in ada.parts("trackpad")[0]["label"]
    ada.send("slide", x=0, y=0.1)
    ada.send("click")
    robot.until(lambda: table.person_to_play)
    assert verbs(table) == ["obstacle"]
    assert "take-back" not in ben.choices()
    ada.tap("take-back")
    assert (verbs(table), table.action) == ([], "obstacle")
    ada.tap("drop-ruler")
    assert ben.parts("pull")


def test_a_line_that_was_dropped_is_begun_afresh_by_the_next_tap(robot):
    table, ada, _ben = with_phones(robot, race())
    ada.tap("lift-ruler")
    ada.send("click")
    table.back()
    ada.send("click")
    assert table.hand.pointing.ruling


def test_a_phones_pointer_stays_on_the_paper_and_off_the_buttons(robot):
    table, ada, _ben = with_phones(robot, race())
    ada.tap("lift-ruler")
    for _ in range(6):
        ada.send("slide", x=1, y=1)
    assert table.camera.paper.collidepoint(robot.app.pointer)


def test_a_flick_that_a_claim_overtook_is_refused(robot):
    table, ada, ben = with_phones(robot, race())
    ben.pull(GENTLY)
    moment = ben.panel["moment"]
    ada.tap("lift-ruler")
    ben.send("loose", x=-1, y=0, moment=moment)
    assert (verbs(table), table.action, len(ben.refusals)) == ([], "obstacle", 1)


def test_only_its_own_seats_phone_cuts_the_last_call_short(robot):
    players = (FOUR[0], replace(FOUR[1], bot="easy"), FOUR[2])
    table, ada, cy = with_phones(robot, race(players=players, sky=EVERYTHING))
    ada.flick(GENTLY)
    robot.until(lambda: table.last_call)
    cy.send("tap", id="go-on", moment=cy.panel["moment"])
    assert verbs(table) == ["stroke"]
    ada.tap("go-on")
    assert verbs(table)[:2] == ["stroke", "pass"]


def test_a_phone_resigns_only_its_own_seat(robot):
    table, ada, ben = with_phones(robot, race())
    ben.tap("pause")
    assert "resign" not in ada.choices()
    ben.tap("resign")
    assert not ada.choices()
    ben.tap("yes")
    robot.until(lambda: table.match.over)
    assert table.match.state.winners == (0,)


def tap_at(robot, phone, table, spot):
    """Slide the pointer to a spot on the sheet, and tap."""
    target = table.sheet.at(spot)
    for _ in range(40):
        x, y = ((to - at) / 1000 for to, at in zip(target, robot.app.pointer, strict=True))
        phone.send("slide", x=x, y=y)
    phone.send("click")


def test_the_seal_question_is_answered_on_the_drawers_phone(robot):
    log = files.read(EXAMPLES / "stroke-star-last-line-seals-and-loses.json")["log"]
    table, *phones = with_phones(robot, race(*log[:-1]))
    drawer = phones.pop(table.match.state.seat)
    [other] = phones
    drawer.tap("lift-ruler")
    robot.wait(1)
    for answer in ("no", "yes"):
        assert drawer.parts("trackpad")
        tap_at(robot, drawer, table, (274.5, 110.6))
        tap_at(robot, drawer, table, (265.3, 94.3))
        assert not other.choices()
        drawer.tap(answer)
    assert table.match.summary()["reason"] == "sealed"


def test_the_constellation_is_named_on_any_phone(robot):
    strokes = "pass", "stroke 40,130", "stroke 40,80", "pass", "pass", "stroke 60,140"
    _table, ada, other = with_phones(robot, race(*strokes))
    ada.tap("pause", "resign", "yes")
    robot.until(lambda: showing(robot) == "Nightfall" and not robot.app.scene.busy)
    assert set(other.choices()) == {"skip", "another-idea"}
    other.send("enter", id="name", text="  ")
    assert other.refusals == ["A name needs at least one letter"]
    other.send("enter", id="name", text=" The <b>Otter ")
    assert [each.name for each in constellations.newest(robot.app.home, 2).values()] == ["The <b>Otter"]


def test_a_teams_members_flick_in_turn_each_on_their_own_phone(robot):
    table, *phones = with_phones(robot, race(players=(FOUR[1], team_of(FOUR[::2]))))
    order = []
    for _ in range(3):
        robot.until(lambda: table.action)
        [to_play] = [phone for phone in phones if phone.parts("pull")]
        order.append(phones.index(to_play))
        to_play.flick(GENTLY)
    assert (order, verbs(table).count("stroke")) == ([1, 0, 2], 3)


def test_a_young_child_flicks_from_a_phone(robot):
    table, _ada, ben = with_phones(robot, race("pass", players=(FOUR[0], replace(FOUR[1], child=True))))
    ben.flick((-0.5, 0))
    [stroke] = table.match.state.paths[1].strokes
    assert stroke[-1][0] > stroke[0][0] + 20


@pytest.fixture
def ada(robot):
    id = people.save(robot.app.home, "Ada", 1, 1)
    return RobotPhone(robot, people.roster(robot.app.home)[id].player(id))


def test_the_lesson_is_flicked_and_drawn_on_a_phone(robot, ada):
    teach(robot.app, GAMES["stroke-star"])
    table = robot.app.scene
    lesson = table.mode
    assert ada.panel["prompt"].endswith("Pull back on your phone and let go.")
    for by in ((-0.4, 0), (-0.8, 0), (-0.8, 0), (0, -0.7)):
        robot.until(lambda: table.action)
        ada.pull(by)
        await_the_line(robot, table)
        ada.send("loose", x=by[0], y=by[1])
        robot.until(lambda: lesson.holding)
        ada.tap("next")
    ada.tap("lift-ruler")
    robot.wait(1)
    tap_at(robot, ada, table, (205, 120))
    tap_at(robot, ada, table, (205, 138))
    robot.until(lambda: lesson.holding)
    assert (lesson.number, lesson.standing) == (4, "passed")


def test_practice_is_set_up_played_and_left_from_a_phone(robot, ada):
    robot.click("stroke-star")
    setup = robot.app.scene
    setup.change(players=tuple(each for each in setup.lineup.players if each.name == "Ada"))
    assert "edit" not in ada.choices()
    ada.tap("all-skies", "back", "start")
    table = race_table(robot)
    ada.flick(GENTLY)
    robot.until(lambda: table.action)
    assert verbs(table) == ["stroke"]
    ada.tap("back")
    assert robot.app.scene is setup


def test_phones_go_from_a_races_end_to_the_rematch(robot):
    table, ada, ben = with_phones(robot, race())
    ben.tap("pause", "resign", "yes")
    robot.until(lambda: showing(robot) == "Results" and ada.choices())
    ada.tap(next(id for id, choice in ada.choices().items() if choice.get("main")))
    rematch = race_table(robot)
    robot.until(lambda: rematch.action)
    assert rematch is not table
    assert sum(bool(phone.parts("pull")) for phone in (ada, ben)) == 1
