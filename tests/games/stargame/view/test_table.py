import pygame
import pytest

from game.core.records.record import Player
from tests.support.records import record_of, showing, sit_down
from tools.drive.tours.stargame import play_on

FULL_HOUSE = "roll 2 2 5 5 5"


def pips_on_top(robot, table, die):
    """Count the dark blobs that the screen shows on a die's top face."""
    canvas = robot.app.window.canvas
    (x, y), edge = canvas.to_pixel(table.tray.place(die)), table.tray.edge * canvas.scale
    dark = pygame.mask.from_threshold(canvas.surface, "#20243A", (12, 12, 12))
    centre = pygame.Vector2(x, y - 0.15 * edge)
    blobs = dark.get_bounding_rects()
    return sum(centre.distance_to(blob.center) < 0.4 * edge and blob.h > 0.1 * edge for blob in blobs)


def test_the_faces_drawn_on_top_are_the_values_logged(launch):
    robot, seen = launch((1280, 720)), set()
    table = sit_down(robot, record_of("stargame", 1))
    for _ in range(3):
        robot.drag((200, 500), (500, 300))
        robot.until(lambda: table.person_to_play)
        robot.until(lambda: robot.at_rest)
        drawn = sorted(pips_on_top(robot, table, die) for die in table.tray.dice)
        assert drawn == sorted(map(int, table.match.record.log[-1].split()[1:]))
        seen.update(drawn)
    assert len(seen) >= 5


def test_a_whole_game_from_the_menu_to_the_review(robot):
    robot.click("stargame", "start")
    table = robot.app.scene
    play_on(robot, table, 26)
    robot.until(lambda: showing(robot) == "Results")
    assert all(not column.free for [column] in table.match.state.columns)
    robot.click("review")
    robot.until(lambda: robot.app.scene.reviews)
    assert robot.app.scene.reviews[0].skill == 0  # It followed the coach.


def test_clicks_and_number_keys_lay_dice_aside_and_bring_them_back(robot):
    table = sit_down(robot, record_of("stargame", 1, FULL_HOUSE))
    robot.key(pygame.K_1)
    robot.key(pygame.K_3)
    robot.tap(table.tray.place(table.tray.dice[4]))
    robot.wait(0.5)
    robot.tap(table.tray.place(table.tray.dice[0]))
    robot.key(pygame.K_SPACE)
    robot.until(lambda: table.person_to_play)
    keep, roll = table.match.record.log[1:]
    assert (keep, len(roll.split())) == ("keep 5 5", 4)


def test_a_die_dragged_to_the_rail_is_kept_and_nothing_is_thrown(robot):
    table = sit_down(robot, record_of("stargame", 1, FULL_HOUSE))
    robot.pull(table.tray.place(table.tray.dice[2]), (500, 780))
    robot.wait(0.2)
    robot.release((500, 780))
    assert ([die.face for die in table.tray.dice if die.parked], len(table.match.record.log)) == ([5], 1)


def test_tapping_space_impatiently_spends_only_the_first_throw(robot):
    table = sit_down(robot, record_of("stargame", 1))
    for _ in range(12):
        robot.key(pygame.K_SPACE)
        robot.wait(0.2)
    assert table.match.state.throws == 1


def test_a_click_in_anothers_column_writes_nothing(robot):
    table = sit_down(robot, record_of("stargame", 2, FULL_HOUSE))
    own = robot.find("fives").rect
    robot.tap((own.right + 40, own.centery))
    assert len(table.match.record.log) == 1


def test_a_cancelled_shake_throws_nothing(robot):
    table = sit_down(robot, record_of("stargame", 1))
    robot.pull((200, 500), (500, 300))
    robot.key(pygame.K_ESCAPE)
    robot.release((500, 300))
    assert (robot.app.scene, table.match.record.log) == (table, ())


def test_a_zero_asks_first_when_another_box_would_score(robot):
    table = sit_down(robot, record_of("stargame", 1, FULL_HOUSE))
    robot.click("star", "no")
    assert len(table.match.record.log) == 1
    robot.click("star", "yes")
    assert table.match.record.log[-1] == "score star"


def test_a_box_can_be_taken_back_until_the_next_throw(robot):
    record = record_of("stargame", (Player("Ada"), Player("Vega", "hard")), FULL_HOUSE)
    table = sit_down(robot, record)
    robot.click("twos")
    robot.wait(1.5)
    robot.click("take-back", "full-house")
    assert table.match.record.log == (FULL_HOUSE, "score full-house")
    robot.until(lambda: len(table.match.record.log) > 2)
    assert not robot.find("take-back")


def test_taking_back_puts_down_the_next_players_dice(robot):
    table = sit_down(robot, record_of("stargame", 2, FULL_HOUSE))
    robot.click("twos")
    robot.until(lambda: table.person_to_play)
    robot.pull((200, 500), (500, 300))
    robot.key(pygame.K_z)
    robot.release((500, 300))
    assert table.match.record.log == (FULL_HOUSE,)
    assert sorted(die.face for die in table.tray.dice) == [2, 2, 5, 5, 5]


def test_resuming_between_a_keep_and_its_throw(robot):
    table = sit_down(robot, record_of("stargame", 1, FULL_HOUSE, "keep 5 5 5"))
    robot.click("throw")
    robot.until(lambda: table.person_to_play)
    assert tuple(sorted(die.face for die in table.tray.dice)) == table.match.state.dice


def test_a_hint_ranks_three_moves_and_a_click_follows_one(robot):
    table = sit_down(robot, record_of("stargame", 1, "roll 2 3 4 5 5", games=2))
    robot.click("hint")
    assert table.hint[0].move == (2, 3, 4, 5)
    assert 480 < table.hint[2].worth < table.hint[1].worth < table.hint[0].worth < 510
    robot.click("advice-1", "throw")
    assert table.match.record.log[1] == "keep 2 3 4 5"


@pytest.mark.parametrize(("hurry", "at_least", "at_most"), [(False, 3, 12), (True, 0, 3)])
def test_a_computers_turn_can_be_followed_or_hurried(robot, hurry, at_least, at_most):
    table = sit_down(robot, record_of("stargame", (Player("Vega", "hard"), Player("Ada"))))
    if hurry:
        robot.click("hurry")
    began = robot.app.time
    robot.until(lambda: table.person_to_play)
    assert at_least < robot.app.time - began < at_most


def test_two_clicks_on_a_hint_in_one_frame_make_one_move(robot):
    table = sit_down(robot, record_of("stargame", 2, "roll 6 6 6 6 6"))
    robot.click("hint")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        robot.post(kind, robot.find("advice-1").rect.center, button=pygame.BUTTON_LEFT)
    robot.wait(6)
    assert table.match.record.log[1:] == ("score star",)


def test_the_wide_column_follows_the_turn(robot):
    table = sit_down(robot, record_of("stargame", 8, FULL_HOUSE))
    for mover in (1, 2):
        widths = {seat: robot.find(f"column-{seat}").rect.w for seat in range(1, 9)}
        assert widths.pop(mover) > 2 * max(widths.values())
        if mover == 1:
            robot.click("full-house")
            robot.until(lambda: table.person_to_play)


def test_the_prompt_says_whose_games_are_open_if_they_are_not_the_movers(robot):
    table = sit_down(robot, record_of("stargame", (Player("Ada"), Player("Ben")), FULL_HOUSE))
    robot.click("column-2")
    assert table.prompt() == "All the games of Ben"
    robot.click("all-players", "column-1")
    assert table.prompt() == "Ada, keep dice and throw again, or pick a box"
