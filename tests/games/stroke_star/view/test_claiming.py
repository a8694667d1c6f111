"""No Pass clicks: a step that nobody claims passes by itself."""

from itertools import count

import pygame
import pytest

from game.core.records.record import Player
from game.flicking.pencils import Aim
from game.games.stroke_star import chance
from game.games.stroke_star.view.input.rulers import Rulers
from tests.support.hands import Hands
from tests.support.records import EVERYTHING, FOUR, match_of, race, saved_log, sit_down
from tools.drive.tours.racing import flick, pull_for

AGAINST_VEGA = (Player("Ada"), Player("Vega", "easy"))
GENTLY = Aim(0, 0.2)


def verbs(table):
    return [entry.split()[0] for entry in table.match.record.log]


def settle(robot, table):
    robot.until(lambda: table.person_to_play)
    robot.hesitate()


def test_unclaimed_steps_are_logged_only_when_the_next_flick_is_let_go(robot):
    table = sit_down(robot, race("pass", "stroke 40,130", "stroke 40,80"))
    assert (table.person_to_play.name, table.action, robot.find("pass")) == ("Ben", "stroke", None)
    start, end = pull_for(GENTLY)
    robot.pull(start, end)
    robot.wait(5)
    assert len(table.match.record.log) == 3
    robot.release(end)
    assert verbs(table)[3:] == ["pass", "pass", "stroke"]
    assert saved_log(robot) == table.match.record.log


def test_a_lifted_ruler_stops_the_race_at_its_step_and_no_sooner(robot):
    table = sit_down(robot, race(players=FOUR, sky=EVERYTHING))
    robot.click("ruler-2")
    for name in ("Ada", "Ben"):
        assert (table.person_to_play.name, table.action) == (name, "stroke")
        flick(robot, table, GENTLY)
        settle(robot, table)
    assert (table.person_to_play.name, table.action) == ("Ben", "obstacle")
    robot.drag(*table.sheet.line([(240, 40), (240, 60)]))
    settle(robot, table)
    assert verbs(table) == ["stroke", "pass", "stroke", "obstacle"]
    assert (table.person_to_play.name, table.rulers.lifted) == ("Cy", set())


def test_a_ruler_that_is_put_down_again_costs_nothing(robot):
    table = sit_down(robot, race())
    robot.click("ruler-1", "ruler-1")
    assert (table.person_to_play.name, table.action, verbs(table)) == ("Ben", "stroke", [])


@pytest.mark.parametrize("pad", [None, 0], ids=["keyboard", "gamepad"])
def test_one_key_hands_the_claim_on_and_at_last_puts_it_down(robot, pad):
    table, turns = sit_down(robot, race("pass", "stroke 40,130", "stroke 40,80")), []
    for _ in range(3):
        Hands(robot, pad).press(pygame.K_SPACE)
        turns.append((table.person_to_play.name, table.action))
    assert turns == [("Ben", "obstacle"), ("Ada", "obstacle"), ("Ben", "stroke")]


def test_a_computer_leaves_time_to_claim_a_step_and_then_goes_on(robot):
    table = sit_down(robot, race(players=AGAINST_VEGA))
    robot.wait(11)
    assert (table.last_call, verbs(table)) == (True, [])
    robot.wait(3)
    assert verbs(table) == ["pass", "stroke"]


def test_a_computer_waits_less_for_someone_who_lets_every_offer_go():
    rulers = Rulers(lambda seat: seat == 0, lambda _: False, practised=False)
    state, waits = match_of(race()).state, []
    for _ in range(5):
        rulers.begin_turn(state, always_ask=False)
        waits.append(next(seconds for seconds in count(1) if rulers.count_down(1)))
        for entry in ("pass", "stroke", "stroke", "pass"):
            state = state.apply(entry)[0]
    assert waits == [12, 6, 4, 3, 3]


def test_the_longest_wait_is_only_for_a_households_first_race(robot):
    sit_down(robot, race(players=AGAINST_VEGA))
    robot.click("go-on")
    table = sit_down(robot, race(players=AGAINST_VEGA))
    robot.wait(7)
    assert verbs(table)[:1] == ["pass"]


def test_a_drag_during_the_offer_draws_nothing_and_sends_the_computer_on(robot):
    table = sit_down(robot, race(players=AGAINST_VEGA))
    robot.drag(*table.sheet.line([(140, 40), (140, 55)]))
    settle(robot, table)
    assert verbs(table) == ["pass", "stroke"]


def test_a_drag_after_choosing_the_card_draws_the_obstacle(robot):
    table = sit_down(robot, race(players=AGAINST_VEGA))
    robot.click("offer-1")
    robot.drag(*table.sheet.line([(140, 40), (140, 55)]))
    assert verbs(table) == ["obstacle"]


@pytest.mark.parametrize("begins_in", ["the offer", "the computer's turn"])
def test_a_pull_that_begins_early_becomes_the_flick(robot, begins_in):
    table = sit_down(robot, race(players=AGAINST_VEGA))
    if begins_in != "the offer":
        robot.click("go-on")
        robot.until(lambda: table.timeline.current)
    start, end = pull_for(GENTLY)
    robot.pull(start, end)
    robot.until(lambda: table.in_hand, 15)
    assert table.hand.aim.pressure == pytest.approx(GENTLY.pressure, abs=0.02)
    robot.release(end)
    assert verbs(table) == ["pass", "stroke", "stroke"]


def test_an_early_pull_that_is_put_down_stays_down(robot):
    table = sit_down(robot, race(players=AGAINST_VEGA))
    start, end = pull_for(GENTLY)
    robot.pull(start, end)
    robot.until(lambda: table.in_hand, 15)
    robot.key(pygame.K_ESCAPE)
    robot.wait(0.1)
    robot.release(end)
    assert verbs(table) == ["pass", "stroke"]


def test_whoever_has_just_flicked_is_offered_an_obstacle_until_the_next_pull(robot):
    table = sit_down(robot, race(players=FOUR, sky=EVERYTHING))
    assert not robot.find("offer-1")
    flick(robot, table, GENTLY)
    settle(robot, table)
    assert robot.find("offer-1").label == "An obstacle before you hand over?"
    start, end = pull_for(GENTLY)
    robot.pull(start, end)
    assert not robot.find("offer-1")
    robot.key(pygame.K_ESCAPE)
    robot.release(end)
    robot.click("offer-1")
    assert (table.person_to_play.name, table.action) == ("Ada", "obstacle")


def test_between_two_rounds_both_players_are_offered_theirs_in_the_papers_order(robot):
    table = sit_down(robot, race("pass", "stroke 40,130", "stroke 40,80"))
    ben, ada = robot.find("offer-2"), robot.find("offer-1")
    assert (ben.label, ada.label) == ("An obstacle before you flick?", "An obstacle before you hand over?")
    robot.click("offer-1", "offer-2")
    assert (table.person_to_play.name, table.action) == ("Ben", "obstacle")


def test_a_computer_waits_for_as_long_as_a_ruler_is_pointed_at(robot):
    table = sit_down(robot, race(players=AGAINST_VEGA))
    robot.move(robot.find("ruler-1").rect.center)
    robot.wait(10)
    robot.click("ruler-1")
    assert (table.action, verbs(table)) == ("obstacle", [])


def test_a_click_on_the_paper_lets_a_computer_go_on_at_once(robot):
    table = sit_down(robot, race(players=AGAINST_VEGA))
    robot.tap((900, 600))
    assert verbs(table)[:1] == ["pass"]


def test_whoever_wants_to_be_asked_every_time_is(robot):
    robot.app.change_settings(always_ask=True)
    table = sit_down(robot, race(players=AGAINST_VEGA))
    robot.wait(10)
    assert (table.action, robot.find("ruler-1"), verbs(table)) == ("obstacle", None, [])
    robot.click("pass")
    assert verbs(table)[:1] == ["pass"]


def test_whoever_is_to_flick_is_the_one_who_resigns(robot):
    table = sit_down(robot, race())
    robot.click("pause", "resign", "yes")
    assert (verbs(table), table.match.state.winners) == (["pass", "resign"], (0,))


def test_a_flick_that_must_be_taken_again_passes_its_steps_only_once(robot, monkeypatch):
    retries = iter([True, False])
    monkeypatch.setattr(chance, "may_be_retried", lambda *_: next(retries))
    table = sit_down(robot, race("pass", "stroke 40,130", "stroke 40,80"))
    flick(robot, table, GENTLY)
    assert verbs(table)[3:] == ["pass", "pass"]
    robot.hesitate()
    flick(robot, table, Aim(3, 0.2))
    assert verbs(table)[3:] == ["pass", "pass", "stroke"]
