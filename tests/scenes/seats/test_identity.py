"""Everyone who sits down stays the same person, whatever happens to their name."""

import json

import pytest

from game.core.records.record import Player, team_of
from game.core.words import named
from game.sky.library import bests, skies
from game.ui import theme
from game.ui.text import language, typesetting
from game.ui.widgets import flow
from tests.household.players.test_players import enrol
from tests.scenes.seats.test_seating import names
from tools.drive.robot import Named
from tools.drive.tours.common import rename


def ids(robot):
    return [player.person for player in robot.app.scene.players]


def type_over(robot, field, name):
    robot.click(field)
    robot.type(name)
    robot.click("done")


def test_the_first_guest_keeps_one_id_through_restarting_naming_saving_and_renaming(launch):
    robot = launch()
    robot.click("tic-tac-toe")
    red = ids(robot)[0]
    robot = launch()
    robot.click("battleship")
    rename(robot, 0, "Ada")
    enrol(robot, "Ada")
    assert names(robot) == ["Ada", "Pip"]
    robot.click("back", "players", "colour:2")
    type_over(robot, "name", "Augusta")
    robot = launch()
    robot.click("battleship")
    assert red
    assert (names(robot), ids(robot)) == (["Augusta", "Pip"], [red, ""])


def test_saving_a_guests_name_seats_nobody_twice(robot):
    robot.click("stargame")
    rename(robot, 0, "Ada")
    enrol(robot, "Ada", "ada")
    assert names(robot) == ["Ada", "Pip"]
    assert list(robot.app.scene.roster) == ids(robot)[:1]


def test_a_guest_is_the_same_person_when_someone_takes_their_colour(robot):
    robot.click("tic-tac-toe", "seat-2:person")
    enrol(robot, "Ada")
    before = ids(robot)
    robot.click("back", "players", "colour:2", "back", "tic-tac-toe")
    assert all(before)
    assert ids(robot) == before


@pytest.mark.parametrize("saved", [False, True])
def test_typing_a_known_name_seats_that_person(robot, saved):
    robot.click("tic-tac-toe")
    rename(robot, 0, "Ada")
    enrol(robot, *["Ada"] if saved else [])
    ada = ids(robot)[0]
    rename(robot, 0, "Ben")
    robot.click("back", "battleship", "seat-2:person")
    rename(robot, 1, "ADA")
    assert names(robot) == ["Ben", "Ada"]
    assert ids(robot)[0] != ada == ids(robot)[1]


def test_nobody_takes_two_seats(robot):
    robot.click("tic-tac-toe", "seat-2:person")
    rename(robot, 0, "Ada")
    rename(robot, 1, "Ada")
    assert names(robot) == ["Ada", "Blue"]


def test_a_guest_who_corrects_their_name_stays_who_they_are(robot):
    robot.click("tic-tac-toe")
    rename(robot, 0, "Adda")
    before = ids(robot)
    robot.click("back", "battleship")
    type_over(robot, "seat-1:name", "Ada")
    robot.click("yes", "back", "tic-tac-toe")
    assert (names(robot), ids(robot)) == (["Ada", "Pip"], before)


@pytest.mark.parametrize("setup", ["tic-tac-toe", "stargame", "stroke-star", "game-night"])
def test_a_removed_player_is_gone_from_every_seat(robot, setup):
    robot.click(setup)
    enrol(robot, "Ada")
    ada = ids(robot)[0]
    robot.click("back", "players")
    type_over(robot, "name", "Augusta")
    robot.click("remove", "yes", "back", setup)
    assert names(robot) == ["Red", "Pip"]
    assert ada not in ids(robot)


def test_two_saved_players_cannot_be_given_one_name(robot):
    robot.click("players")
    enrol(robot, "Ada", "Ben")
    type_over(robot, "name", "Ada")
    assert [person.name for person in robot.app.scene.roster.values()] == ["Ada", "Ben"]


def test_a_real_violet_is_not_translated_and_a_nameless_guest_is(launch, monkeypatch):
    drawn, render = [], typesetting.render
    monkeypatch.setattr(
        typesetting, "render", lambda words, *rest: drawn.append(words) or render(words, *rest)
    )
    robot = launch(language="de")
    robot.click("tic-tac-toe", "seat-2:person")
    rename(robot, 0, "Violet")
    robot.click("start")
    robot.wait(1)
    robot = launch()
    robot.click("tic-tac-toe")
    robot.wait(1)
    assert {"Violet", "Blau"} <= set(drawn)
    assert not [words for words in drawn if "Violett" in words]


def test_each_name_in_a_teams_is_translated_or_not_by_itself():
    language.speak("de")
    team = team_of([Player("Violet", person="a"), Player("Blue", person="b", nameless=True)])
    assert (team.name, named(team.name)) == ("Violet & Blue", "Violet & Blau")


def test_a_fifth_name_in_a_race_says_whose_seat_it_takes(robot, capsys):
    robot.click("stroke-star")
    enrol(robot, "Ada", "Ben", "Cy", "Di", "Ed")
    assert names(robot) == ["Ada", "Ben", "Cy", "Ed"]
    assert "Ed plays instead of Di" in capsys.readouterr().err


def test_no_two_seats_have_one_face(robot):
    robot.click("players")
    for name in ("Ada", "Ben"):
        enrol(robot, name)
        robot.click("face", "face:owl", "done")
    robot.click("back", "tic-tac-toe", Named("Ben"), "seat-2:face", "face:owl", "done")
    assert [player.face for player in robot.app.scene.players] == ["owl", "bear"]


def test_the_crown_is_worn_in_a_race(robot):
    robot.click("game-night")
    enrol(robot, "Ada")
    players = [{"name": "Ada", "person": ids(robot)[0]}, {"name": "Pip", "bot": "easy"}]
    won = {"round": 0, "game": "battleship", "seats": [0, 1], "points": [10, 0]}
    night = {"format": 2, "players": players, "fixtures": [won], "over": True}
    (robot.app.home.subfolder("nights") / "20250101-190000-000000-abcd.json").write_text(json.dumps(night))
    robot.click("back", "stroke-star", "house-rules", "player-1:0", "done", "start")
    assert [player.crowned for player in robot.app.scene.match.players] == [True, False]


def test_a_best_that_was_stored_under_a_name_follows_its_holder(robot):
    robot.click("players")
    enrol(robot, "Ada")
    home, sky = robot.app.home, skies.bundled()[0].sky
    file = home.subfolder("practice") / f"{bests.course_hash(sky)}.json"
    file.write_text('{"format": 1, "flicks": 4, "by": "Ada"}')
    type_over(robot, "name", "Augusta")
    assert bests.best(home, sky).by == "Augusta"


def test_accented_names_sort_among_their_letters(robot):
    home, sky = robot.app.home, skies.bundled()[0].sky
    wanted = ["Ärger", "Eagle", "Émile", "Łódź", "Øresund", "Zebra"]
    for number, name in enumerate(reversed(wanted)):
        (home.subfolder("skies") / f"{number}.json").write_text(json.dumps(sky.document() | {"name": name}))
    assert [offer.sky.name for offer in skies.gallery(home) if offer.own] == wanted


def test_a_new_colour_changes_nobodys_name_or_face(robot):
    robot.click("tic-tac-toe", "seat-2:person")
    enrol(robot, "Ada")
    robot.click("back", "players", "colour:2", "back", "tic-tac-toe")
    looks = [(player.name, player.face, player.colour) for player in robot.app.scene.players]
    assert looks == [("Ada", "fox", 0), ("Blue", "bear", 1)]
    robot.click("seat-2:easy", "back", "tic-tac-toe")
    ada = robot.app.scene.players[0]
    assert (ada.face, ada.colour) == ("fox", 1)


def chips(robot):
    return [widget for widget in robot.app.scene.widgets() if widget.id.startswith("person-")]


def test_a_new_player_gets_an_unused_shape(robot):
    robot.click("players")
    enrol(robot, "Ada")
    robot.click("colour:2")
    enrol(robot, "Ben")
    assert [person.shape for person in robot.app.scene.roster.values()] == [0, 1]


def test_a_chip_looks_like_its_seat(robot):
    robot.click("players")
    enrol(robot, "Ada", "Ben")
    robot.click("shape:1", "back", "stargame")
    robot.click(*[chip.id for chip in chips(robot) if not chip.chosen])
    seats = {player.name: theme.seat_style(player.colour, player.shape) for player in robot.app.scene.players}
    assert [chip.style for chip in chips(robot)] == [seats["Ada"], seats["Ben"]]


def test_a_notice_about_the_seats_ends_with_their_screen(robot):
    robot.click("tic-tac-toe")
    enrol(robot, "Ada", "Ben", "Cy")
    assert robot.app.notices.showing.startswith("All seats are taken")
    robot.click("back")
    assert not robot.app.notices.showing


def test_short_names_leave_their_room_to_long_ones(robot):
    robot.click("stargame")
    enrol(robot, "Maximiliano-Wolfgang", "Maximiliane-Wilhelma", "Cy", "Dot", "Al")
    assert all(chip.rect.w - 58 >= flow.widest([chip.label], theme.LABEL) * 0.9 for chip in chips(robot))


def test_saving_a_name_says_whose_it_is(robot):
    robot.click("tic-tac-toe", "new-player")
    assert robot.app.scene.title == "What is Red’s name?"
    robot.type("Ada")
    robot.click("done")
    assert robot.app.notices.showing == "Red is now Ada, with the same seat and medals"
