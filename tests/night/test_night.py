import json
import shutil
from functools import partial

from game.core.records.record import Player
from game.core.words import pgettext
from game.storage import nights
from game.ui.text import language
from tests.support.hands import Hands, in_a_turn
from tests.support.records import SAMPLES, showing

RELEASED = SAMPLES / "format-1"
IN_TURNS = ("evening:our-own", "add:tic-tac-toe", "add:life-and-fortune", "add:stroke-star")


def play_the_round(robot):
    def between_rounds():
        return showing(robot) in ("Standings", "Ceremony")

    robot.click("play")
    while not between_rounds():
        Hands(robot).play_on(between_rounds)
        robot.click(*filter(robot.find, ("next-game", "standings")))


def test_a_night_for_five_with_a_latecomer_a_hand_over_and_a_quit(launch, home):
    robot = launch()
    robot.click("game-night", "seat-2:person", "add-a-player", "add-a-player", *IN_TURNS, "start")
    play_the_round(robot)
    last = robot.app.scene.night.standings[-1].points
    robot.click("host", "latecomer", "guest")
    robot.type("Gran")
    robot.click("done")
    assert robot.app.scene.night.head_starts == {4: last}
    robot.click("pick:life-and-fortune", "play")
    Hands(robot).play_on(partial(in_a_turn, robot, 6))
    assert robot.app.scene.match.state.options.pennies
    away = robot.app.scene.match.players[0].name
    robot.click("pause", "who-plays", "player-1:hard", "done")
    before = robot.app.scene.match.record
    assert (before.players[0].name, before.players[0].bot) == (away, "hard")
    robot.app.quit()

    robot = launch()
    robot.click("game-night", "play")
    resumed = robot.app.scene.match.record
    assert (resumed.players, resumed.log[: len(before.log)]) == (before.players, before.log)
    robot.click("pause", "standings")
    play_the_round(robot)
    handed = [player.name for player in robot.app.scene.night.players].index(away) + 1
    robot.click("host", "who-plays", f"player-{handed}:person", "done", "done", "pick:stroke-star")
    play_the_round(robot)

    podium = robot.app.scene
    robot.until(lambda: any(podium.risen.values()))
    assert not podium.risen[1]
    robot.until(partial(robot.find, "done"))
    assert [len(each.seats) for each in podium.night.fixtures] == [4, 5, 5]
    assert not any(player.bot for player in podium.night.players)
    assert len({award.title for award in podium.awards}) == 5
    robot.click("done", "game-night")
    winners = {player.name for player in podium.night.winners}
    assert {player.name for player in robot.app.scene.players if player.crowned} == winners - {"Gran"}
    robot.click("back", "replays")
    robot.wait(0.3)
    assert [bool(robot.find(key)) for key in ("podium-1", "watch-2", "watch-4", "watch-5")] == [1, 1, 1, 0]


def test_a_night_from_the_first_release_ends_under_its_old_scoring(launch, home):
    shutil.copytree(RELEASED, home)
    robot = launch()
    robot.click("continue-game-night", "host")
    assert robot.find("skip").disabled
    robot.click("done")
    for _ in range(2):
        play_the_round(robot)
    night = robot.app.scene.night
    assert (night.format, night.over) == (1, True)
    assert [sum(each.points) for each in night.fixtures[3:]] == [10, 5]
    assert sum(night.fixtures[2].points) in (14, 15, 16)
    assert [json.loads(file.read_bytes())["format"] for file in home.glob("nights/*.json")] == [1]


def test_the_host_changes_a_round_and_skips_one(robot, home):
    robot.click("game-night", *IN_TURNS, "start", "host", "best-of:3", "done")
    assert robot.app.scene.fixture.worth == 5
    robot.click("play")
    assert robot.app.scene.match.series.best_of == 3
    robot.click("pause", "standings", "host", "skip", "yes")
    night = robot.app.scene.night
    assert (night.fixtures[0].skipped, night.up_next, night.standings[0].points) == (True, 1, 0)
    assert len(list(home.glob("saves/*.json"))) == 1


def test_ending_a_night_early_keeps_its_unfinished_game(robot, home):
    robot.click("game-night", *IN_TURNS, "start", "play")
    robot.click("pause", "standings", "host", "end-the-night", "yes")
    robot.until(partial(robot.find, "done"))
    robot.click("done")
    assert robot.find("continue")
    assert not list(home.glob("nights/games/*"))
    assert not nights.champions(robot.app.home)


def test_computers_can_play_a_night_unwatched(robot):
    robot.click(
        "game-night", "seat-1:hard", "evening:our-own", "add:tic-tac-toe", "start", "skip-to-the-result"
    )
    robot.until(partial(robot.find, "done"))
    assert robot.app.scene.night.fixtures[0].points[0] + robot.app.scene.night.fixtures[0].points[1] in (3, 4)


def test_a_crown_follows_a_person_through_a_change_of_name():
    players = nights.crowned([Player("Addy", person="a"), Player("Ada")], [Player("Ada", person="a")])
    assert [player.crowned for player in players] == [True, False]


def test_our_own_evening_and_our_own_colour_are_translated_apart():
    language.speak("de")
    assert (pgettext("evening", "Our own"), pgettext("colour", "Our own")) == ("Nach Wahl", "Eigene")
