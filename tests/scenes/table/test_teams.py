from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.core.play.host import Host
from game.core.play.match import up_to
from game.core.play.shares import shares_of
from game.core.records.record import Player, Record, Series, team_of
from game.core.tasks import finish
from game.flicking.pencils import Aim
from game.games.battleship.ships import read_box
from game.games.stroke_star.view.hud import top_line
from game.ui import theme
from game.ui.text import language
from tests.games.battleship.test_rules_and_bot import FLEET
from tests.support.drawn import notes_of, pixels_in
from tests.support.hands import Hands
from tests.support.records import OPEN_SHEET, match_of, race, record_of, showing, sit_down
from tools.drive.tours.racing import flick

ADA, BEN, CY, PIP = (
    Player("Ada", colour=0),
    Player("Ben", colour=1),
    Player("Cy", colour=2),
    Player("Pip", "easy", 3),
)


def test_a_team_takes_its_turns_in_rotation_through_a_series():
    match = match_of(Record(1, "tic-tac-toe", (team_of([ADA, BEN]), CY), (), series=Series(2)))
    holders = []
    for box in ("a1", "a2", "b1", "b2", "c1"):
        holders.append(match.holders[match.state.seat].name)
        match.play(f"mark {box}")
    assert holders == ["Ada", "Cy", "Ben", "Cy", "Ada"]
    assert match_of(match.sequel()).holders[1].name == "Ben"


def test_a_computer_in_a_team_plays_only_its_own_turns():
    host = Host(match_of(record_of("tic-tac-toe", (team_of([PIP, ADA]), CY))), Random(1))
    finish(host.play_out())
    assert (len(host.view().marks), host.waiting_for) == (1, 1)
    host.play(host.view().entry_for(host.view().free[0]))
    assert host.waiting_for == 0


def test_a_young_child_takes_the_turns_of_a_teammate_who_is_handed_to_a_computer(robot):
    child = replace(ADA, child=True)
    sit_down(robot, record_of("tic-tac-toe", (team_of([child, BEN]), CY), "mark a1", "mark a2"))
    assert robot.app.scene.match.holders[0].name == "Ben"
    robot.click("pause", "who-plays", "player-2:hard", "done")
    robot.until(lambda: robot.app.scene.person_to_play)
    assert (robot.app.scene.person_to_play.name, len(robot.app.scene.shown.marks)) == ("Ada", 2)
    match = match_of(robot.app.scene.match.record)
    for box in ("b1", "b2", "c1"):
        match.play(f"mark {box}")
    shares = finish(shares_of(match_of(up_to(match.record, 0)), match.record))
    assert [(own.member, own.bot, own.moves) for own in shares if own.seat == 0] == [(0, None, 3)]


def test_a_computer_keeps_its_turns_beside_a_child_in_a_team_that_an_earlier_release_stored():
    team = team_of([replace(ADA, child=True), PIP])
    assert (team.rota, replace(team, minds_children=False).rota) == ((0,), (0, 1))


@pytest.mark.parametrize("game", ["stroke-star", "battleship", "tic-tac-toe-3d"])
def test_teams_with_computers_in_them_play_to_the_end(robot, game):
    players = team_of([PIP, ADA]), team_of([BEN, Player("Nemo", "medium", 4)])
    record = Record(1, game, players, (), sky=OPEN_SHEET if GAMES[game].on_a_sky else None)
    sit_down(robot, record)
    Hands(robot).play_on()
    assert showing(robot) == "Results"


def test_any_game_can_be_handed_to_a_computer_and_back(robot):
    sit_down(robot, record_of("tic-tac-toe", (ADA, BEN)))
    robot.click("pause", "who-plays", "player-1:hard", "done")
    robot.until(lambda: robot.app.scene.person_to_play)
    assert (robot.app.scene.person_to_play.name, len(robot.app.scene.shown.marks)) == ("Ben", 1)
    robot.click("pause", "who-plays", "player-1:person", "done")
    assert (robot.app.scene.host.people, len(robot.app.home.names("saves"))) == ((0, 1), 1)


ONE_ROUND = ("pass", "stroke 230,110", "stroke 100,60", "pass", "pass")


def test_in_a_shared_seat_the_prompt_and_the_pencil_have_the_colour_of_whoever_flicks(launch):
    robot, cys = launch((1280, 720)), theme.seat_style(2)
    table = sit_down(robot, race(*ONE_ROUND, players=(BEN, team_of([ADA, CY]))))
    robot.wait(1)
    assert table.person_to_play == CY
    assert pixels_in(robot, cys.on_night, top_line.LINE) > 50
    assert pixels_in(robot, cys.on_paper, table.camera.paper) > 50


def test_a_race_is_credited_to_whoever_flicked_and_won_by_the_whole_seat(robot):
    table = sit_down(robot, race(*ONE_ROUND, players=(BEN, team_of([ADA, CY]))))
    flick(robot, table, Aim(-0.14, 0.7))
    robot.until(lambda: table.shown.outcome)
    assert table.prompt() == "Cy reaches the star, and Ada and Cy win!"
    verdict = table.verdict()
    assert verdict.reason == "Cy reached the star in round 2"
    assert verdict.highlights[1].sentence.startswith("Ada drew")


@pytest.mark.parametrize(
    ("code", "words"),
    [("en", "Ada and Ben have"), ("de", "Ada und Ben haben"), ("es", "hundieron"), ("fr", "Ada et Ben ont")],
)
def test_a_shared_seat_sinks_a_fleet_in_the_plural(robot, code, words):
    *shots, last = FLEET.replace("-", " ").split()[1:]
    log = FLEET, FLEET, *(f"fire {box}" for box in shots)
    table = sit_down(robot, record_of("battleship", (team_of([ADA, BEN]), CY), *log))
    robot.tap(table.grids[1].cell(read_box(last)).center)
    robot.until(lambda: table.shown.winners)
    language.speak(code)
    assert words in table.prompt()


def test_the_list_of_games_counts_everyone_in_a_shared_seat(robot):
    log = [f"mark {box}" for box in ("a1", "a2", "b1", "b2", "c1")]
    sit_down(robot, record_of("tic-tac-toe", (team_of([ADA, BEN]), CY), *log))
    robot.until(lambda: showing(robot) == "Results")
    robot.key(pygame.K_ESCAPE)
    language.speak("de")
    robot.click("replays")
    robot.wait(1)
    assert "Ada und Ben besiegten Cy" in " ".join(
        words for words, *_ in notes_of(robot.app.scene.render).words
    )
