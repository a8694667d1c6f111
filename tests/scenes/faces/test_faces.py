import threading
from typing import get_args

import numpy as np
import pygame
import pytest

from game.catalog import GAMES
from game.core.records.cast import CAST, FACES
from game.core.records.record import LEVELS, Player, team_of
from game.games.tic_tac_toe.view import sidebar
from game.scenes.faces import Mood, draw_face, medallion
from game.scenes.faces.animals import ANIMALS
from game.scenes.faces.audience import Audience
from game.storage import people
from game.ui import theme
from game.ui.render.canvas import Canvas
from tests.support.drawn import notes_of
from tests.support.records import EVERYTHING, TWO, race, record_of, sit_down

RADIUS, SIDE = 50, 160
PEOPLE = [Player("Ada", colour=colour) for colour in range(theme.STYLES)]
EVERYONE = PEOPLE + [Player(CAST[level][1].name, bot=level) for level in LEVELS]


def drawn(player, mood="calm", seat=0):
    canvas = Canvas.apart(pygame.Surface((SIDE, SIDE), pygame.SRCALPHA), 1)
    draw_face(canvas, player, seat, (SIDE / 2, SIDE / 2), RADIUS, mood)
    return canvas.surface


def test_every_animal_in_every_mood_is_its_own_picture_and_keeps_to_its_room():
    pictures = [drawn(player, mood) for player in EVERYONE for mood in get_args(Mood)]
    distance = np.hypot(*(np.indices((SIDE, SIDE)) + 0.5 - SIDE / 2))
    for picture in pictures:
        alpha = pygame.surfarray.array_alpha(picture)
        assert alpha[distance < RADIUS - 2].min() == 255
        assert distance[alpha > 127].max() <= RADIUS * 1.3
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(pictures)


def test_no_two_colours_or_levels_share_an_animal():
    assert len({medallion.face_of(player, 0) for player in EVERYONE}) == len(EVERYONE)


@pytest.mark.parametrize(
    ("player", "seat"), [(Player("Ada"), 2), (Player("Ada", colour=theme.STYLES + 2), 0)]
)
def test_the_animal_goes_with_the_colour_however_that_was_come_by(player, seat):
    assert drawn(player, seat=seat).get_buffer().raw == drawn(PEOPLE[2]).get_buffer().raw


def test_there_are_a_dozen_animals_and_a_hat_tells_a_computer_or_a_champion():
    bare = [Player("", face=face) for face in ANIMALS]
    hatted = [Player("", level, face="fox") for level in LEVELS] + [Player("", face="fox", crowned=True)]
    assert len({drawn(player).get_buffer().raw for player in bare + hatted}) == len(ANIMALS) + 4 >= 16
    assert {each.face for cast in CAST.values() for each in cast} <= ANIMALS.keys() == set(FACES)


FORK = ("mark a1", "mark b1", "mark b2", "mark c3")


def forked(robot):
    table = sit_down(robot, record_of("tic-tac-toe", (Player("Ada"), Player("Vega", "hard")), *FORK))
    robot.tap(table.fields.in_box(3))
    robot.wait(0.6)
    return table


def said(robot, table):
    canvas = Canvas.apart(pygame.Surface((192, 108), pygame.SRCALPHA), 0.1)
    table.audience.draw_remark(canvas)
    return bool(canvas.surface.get_bounding_rect())


def test_faces_react_and_a_computer_remarks_and_then_all_rests(robot):
    table = forked(robot)
    assert [table.audience.mood(seat, 1) for seat in (0, 1)] == ["smug", "shocked"]
    assert said(robot, table)
    robot.wait(6)
    assert (robot.at_rest, said(robot, table)) == (True, False)


def test_reduced_motion_stills_the_faces_and_remarks_can_be_switched_off(robot):
    robot.click("settings", "motion:true", "remarks:false", "done")
    table = forked(robot)
    assert [table.audience.mood(seat, 1) for seat in (0, 1)] == ["calm", "calm"]
    assert not said(robot, table)


def test_a_person_keeps_their_face_and_their_own_hints(robot):
    robot.click("settings", "odds-and-hints:false", "done", "tic-tac-toe", "seat-2:person", "new-player")
    robot.type("Kit")
    robot.click("done", "seat-1:face", "face:panda", "own-hints:true", "done", "start")
    table = robot.app.scene
    assert (table.match.players[0].face, bool(robot.find("hint"))) == ("panda", True)
    robot.tap(table.fields.in_box(0))
    robot.wait(1)
    assert not robot.find("hint")
    assert [(each.face, each.hints) for each in people.roster(robot.app.home).values()] == [("panda", True)]


def test_with_no_opacity_a_face_is_baked_ahead_and_not_drawn():
    canvas = Canvas.apart(pygame.Surface((SIDE, SIDE), pygame.SRCALPHA), 1)
    draw_face(canvas, PEOPLE[0], 0, (80, 80), RADIUS, "glad", opacity=0)
    baked = canvas.sprites.used
    assert not canvas.surface.get_bounding_rect()
    draw_face(canvas, PEOPLE[0], 0, (70, 75), RADIUS, "glad")
    assert canvas.sprites.used == baked > 0


@pytest.mark.parametrize(
    ("game", "count"),
    [*((game, 2) for game in GAMES), ("stroke-star", 4), ("stargame", 4), ("life-and-fortune", 4)],
)
def test_a_remark_covers_no_name(robot, game, count):
    players = tuple(Player(f"Vega{seat}", "hard") for seat in range(count))
    record = race(players=players, sky=EVERYTHING) if GAMES[game].on_a_sky else record_of(game, players)
    table = sit_down(robot, record)
    names = [ink for words, ink, _ in notes_of(table.draw).words if "Vega" in words]
    for seat in range(count):
        robot.app.time += 60
        table.audience.feel(seat, "glad")
        canvas = Canvas.apart(pygame.Surface((1920, 1080), pygame.SRCALPHA), 1)
        table.audience.draw_remark(canvas)
        assert canvas.surface.get_bounding_rect()
        assert not any(canvas.surface.subsurface(name).get_bounding_rect() for name in names)


def test_a_computer_that_has_passed_its_seat_on_speaks_through_its_own_face(robot, monkeypatch):
    vega, faces = Player("Vega", "hard"), []
    table = sit_down(robot, record_of("tic-tac-toe", (team_of([vega, Player("Ada")]), Player("Ben"))))
    table.audience.feel(0, "glad")
    robot.until(lambda: table.person_to_play)
    monkeypatch.setattr("game.scenes.faces.audience.draw_face", lambda _, who, *rest, slot: faces.append(who))
    assert (table.name(0), said(robot, table), faces) == ("Ada", True, [vega])


@pytest.fixture
def builders(monkeypatch):
    """The threads on which faces have been built, one for each face."""
    threads, build = [], medallion.medallion

    def noted(*look):
        threads.append(threading.current_thread())
        return build(*look)

    monkeypatch.setattr(medallion, "medallion", noted)
    return threads


def face_pixels(robot):
    canvas = robot.app.window.canvas
    area = canvas.to_pixels(pygame.FRect(0, 0, 60, 60).move_to(center=sidebar.face_place(0)))
    return pygame.image.tobytes(canvas.surface.subsurface(area), "RGB")


def test_a_new_mood_is_made_on_a_job_while_the_old_one_stays(robot, builders, monkeypatch):
    monkeypatch.setattr(Audience, "bake_ahead", lambda self, canvas: None)
    table = sit_down(robot, record_of("tic-tac-toe", TWO))
    robot.wait(1)
    before = face_pixels(robot)
    builders.clear()
    table.audience.feel(0, "sad")
    robot.loop.draw()
    assert face_pixels(robot) == before
    robot.wait(1)
    assert face_pixels(robot) != before
    assert builders
    assert threading.main_thread() not in builders


def test_a_table_at_rest_bakes_every_mood_of_every_seat(robot, builders):
    table = sit_down(robot, record_of("tic-tac-toe", TWO))
    robot.wait(1)
    builders.clear()
    for mood in get_args(Mood):
        table.audience.feel(0, mood, mood)
        robot.step()
    assert not builders
