import pygame

from game.games.life_and_fortune.view.help import reasons
from game.storage import files
from game.ui.render.canvas import Canvas
from tests.games.life_and_fortune.test_rules import Stacked
from tests.support.records import EXAMPLES, record_of, showing, sit_down
from tools.drive.tours.life_and_fortune import make_a_move

ONE_SET = files.read(EXAMPLES / "life-and-fortune-one-set.json")["log"]
SEVEN_CARDS = record_of("life-and-fortune", 3, *ONE_SET[:10])


def test_a_whole_set_from_the_menu(robot):
    robot.click("life-and-fortune", "seat-2:person", "start")
    robot.until(lambda: showing(robot) == "GoalOverlay")
    table, seen = robot.app.scene.beneath, []
    while showing(robot) != "Results":
        if robot.app.scene is not table:
            seen.append(showing(robot))
            robot.click("continue" if robot.find("continue") else "deal-the-cards")
        elif table.person_to_play:
            make_a_move(robot, table)
        else:
            robot.skip()
    assert seen[:7] == ["GoalOverlay", "SetSheet"] * 3 + ["GoalOverlay"]
    assert max(table.match.state.scores) == 1


def test_a_goal_can_be_dismissed_for_good(launch):
    robot = launch()
    sit_down(robot, record_of("life-and-fortune", 2))
    robot.click("dont-show-this-again")
    again = launch()
    table = sit_down(again, record_of("life-and-fortune", 2))
    assert showing(again) == "FortuneTable"
    assert table.match.record.log[0].startswith("deal ")


def test_the_number_of_dice_is_remembered_for_a_target(robot):
    table = sit_down(robot, SEVEN_CARDS)
    for count in ("dice:6", "dice:5", "dice:6"):
        robot.click(count)
        for _ in range(2):
            robot.click("throw")
            robot.until(lambda: table.person_to_play)
    assert not any(hand.gone for hand in table.match.state.hands)
    robot.click("throw")
    assert table.match.record.log[-2] == "dice 6"


def test_a_number_of_dice_is_chosen_already_and_is_the_best_only_with_hints(robot):
    table = sit_down(robot, SEVEN_CARDS)
    assert robot.find("dice:6").chosen
    robot.click("pause", "settings", "odds-and-hints:false", "done", "resume")
    robot.key(pygame.K_SPACE)
    assert table.match.record.log[10] == "dice 5"


def test_the_sheet_says_why_a_game_ended_at_its_deal(robot, monkeypatch):
    written, text = [], Canvas.text

    def note(canvas, words, *where, **how):
        written.append(words)
        return text(canvas, words, *where, **how)

    monkeypatch.setattr(Canvas, "text", note)
    sit_down(robot, record_of("life-and-fortune", 2, "deal 3D 9D KS QS 5H / AS 2H 3H 4C JD"))
    robot.wait(0.5)
    assert showing(robot) == "SetSheet"
    assert any(words.startswith("A lucky deal!") for words in written)


def test_fast_forward_plays_everyones_throws_until_a_hit(robot):
    table = sit_down(robot, SEVEN_CARDS)
    robot.click("fast-forward")
    robot.until(lambda: table.person_to_play)
    assert sum(len(hand.gone) for hand in table.match.state.hands) == 2


def test_pointing_at_a_die_and_clicking_it(robot):
    table = sit_down(
        robot, record_of("life-and-fortune", 2, "deal 6H 7H JS QS KS / 8H 9H JC QC KC", "roll 1 1 2 2 4 6")
    )
    six = table.tray.dice[-1]
    assert reasons.prospects(table.shown, 6, "rough") == "Thrown again, it could clear hearts (2 in 6)"
    robot.tap(table.tray.place(six))
    robot.until(lambda: len(table.match.record.log) == 5)
    assert table.match.record.log[2] == "rethrow 6"


def test_a_setting_hides_the_odds_and_hints(robot):
    sit_down(robot, SEVEN_CARDS)
    assert (robot.find("dice:6").chance, bool(robot.find("hint"))) == ("1 in 11", True)
    robot.click("pause", "settings", "odds-and-hints:false", "done", "resume")
    assert (robot.find("dice:6").chance, robot.find("hint")) == ("", None)


def test_every_step_of_a_set_can_be_resumed(robot):
    for entries in range(len(ONE_SET) + 1):
        record = record_of("life-and-fortune", 3, *ONE_SET[:entries], sets_to_win=1)
        table = sit_down(robot, record)
        robot.step()
        assert table.match.record.log[:entries] == record.log
    assert showing(robot) == "Results"


def captions(robot, table):
    seen = []
    while beat := table.timeline.current:
        seen += [beat.caption] * (beat.caption not in seen)
        robot.step()
    return seen


def test_a_hand_dealt_again_is_explained(robot):
    robot.app.luck = Stacked(1)
    table = sit_down(robot, record_of("life-and-fortune", 3, *ONE_SET[:9]))
    robot.click("continue")
    robot.click("deal-the-cards")
    robot.step()
    assert any(
        caption.startswith("A is dealt again: the last group makes 3") for caption in captions(robot, table)
    )
    assert table.match.record.notes[10].startswith("redeal 0 ")


def test_the_last_round_and_a_draw_are_explained(robot):
    log = "deal 6H 7H JS QS KS / 8H 9H JC QC KC", "roll 1 1 1 2 3 5"
    table = sit_down(robot, record_of("life-and-fortune", 2, *log))
    assert "A has done it, but everyone still gets their throw" in captions(robot, table)
    table = sit_down(robot, record_of("life-and-fortune", 2, *log, "clear hearts", "roll 2 2 2 4 5 6"))
    assert "A draw: a star each for A and B" in captions(robot, table)
