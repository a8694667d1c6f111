"""The tours of the players, game night, replays, our sky and practice, and of the screens with a gamepad."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

import pygame
from msgspec.structs import replace

from game.catalog import GAMES
from game.core.documents import encode
from game.core.plane import Line, ahead, rounded
from game.core.records.record import Player, Record
from game.core.tasks import finish
from game.games.shooting_stars.view.aiming.devices import KEYS
from game.night import plan, scoring
from game.night.view.standings import Standings, screen_for
from game.scenes.rising import SUGGESTIONS
from game.scenes.seats import company
from game.scenes.seats.lineup import seated
from game.sky.library import skies
from game.sky.library.constellations import Constellation, keep
from game.storage import nights, people
from game.storage.home import Home
from tools.drive.computers import play_out
from tools.drive.crowd import press
from tools.drive.robot import Named, Robot
from tools.drive.tours.common import LONGEST_NAME
from tools.drive.tours.editor import loop, play_to_the_end

NAMES = (LONGEST_NAME, "Ada", "Ben", "Zoë", "Нина", "W" * 20, "Grandpa", "Kit")


def stock(home: Home, games: int, constellations: int) -> None:
    """Fill the home folder as years of play would. The same games repeat with different dates."""
    luck = Random(1)
    players = [person.player(key) for key, person in people.roster(home).items()][:3] or [
        Player("Ada"),
        Player("Ben"),
    ]
    records = []
    for game in GAMES.values():
        sky = skies.bundled()[0].sky.document() if game.on_a_sky else None
        record = Record(Record.FORMAT, game.id, (Player("", "easy"),) * 2, (), dict(game.brief), sky=sky)
        match = game.match(game.engine().ready(record))
        play_out(match, luck)
        records.append(replace(match.record, result=match.result))

    def path() -> Line:
        dots = [(30.0, luck.uniform(60, 150))]
        for _ in range(luck.randint(4, 9)):
            dots.append(rounded(ahead(dots[-1], luck.uniform(-1.5, 1.5), luck.uniform(15, 45))))
        return tuple(dots)

    for number in range(max(games, constellations)):
        time = datetime(2025, 1, 1, 19) + timedelta(hours=3 * number)
        name, seats = (
            f"{time:%Y%m%d-%H%M%S}-1.json",
            seated(luck.sample([*players, Player("Vega", "hard")], 2)),
        )
        if number < games:
            record = replace(records[number % len(records)], players=seats, started=time.isoformat())
            (home.subfolder("records") / name).write_bytes(encode(record))
        if number < constellations:
            figure = Constellation(
                Constellation.FORMAT,
                f"The Goose {number + 1}",
                (path(), path()),
                tuple(player.name for player in seats),
                time.isoformat(),
            )
            (home.subfolder("constellations") / name).write_bytes(encode(figure))


def tour(robot: Robot) -> Iterator[str]:
    robot.click("players")
    robot.wait(0.4)
    yield "players-none"
    for name in NAMES:
        robot.click("new-player")
        robot.type(name)
        if name == NAMES[0]:
            robot.wait(0.4)
            yield "joining"
        robot.click("done")
    stock(robot.app.home, 60, 30)
    robot.click("back", "players", Named("Ada"))
    robot.until(lambda: getattr(robot.app.scene, "statistics", None))
    robot.wait(1)
    yield "players"
    robot.click("trophies", "stargame-2")
    robot.wait(0.4)
    yield "trophies"
    robot.click("back", "are-the-dice-fair")
    robot.wait(0.4)
    yield "dice"
    robot.click("back", "back")
    yield from _night(robot)
    yield from _replays(robot)
    robot.click("our-sky")
    robot.wait(1)
    yield "our-sky"
    robot.click("zoom-out", "zoom-out")
    robot.wait(1)
    yield "our-sky-far"
    robot.click("draw")
    robot.draw(loop((960, 540), 240, 1.8))
    robot.wait(0.4)
    yield "sketchpad"
    robot.click("done", "album")
    robot.wait(3)
    yield "album"
    robot.click("back")
    robot.click("back", "stroke-star")
    _seat(robot, "Ada")
    robot.click("all-skies", "surprise-me")
    robot.wait(1.5)
    yield "stroke-star-roster"
    while robot.find("seat-2:remove"):
        robot.click("seat-2:remove")
    robot.click("start")
    robot.wait(0.5)
    yield "practice"
    play_to_the_end(robot)
    robot.wait(2.2)
    yield "practice-results"
    robot.click("way-back", "add-a-player", "back")
    yield from _gamepad(robot)


def _seat(robot: Robot, *names: str) -> None:
    """Seat those who are not seated yet. A guest of an earlier tour keeps their seat when they are saved."""
    for name in names:
        if not getattr(robot.find(Named(name)), "chosen", True):
            robot.click(Named(name))


def _night(robot: Robot) -> Iterator[str]:
    company.remember(robot.app.home, ())  # Guests of earlier tours would leave no seat for the latecomer.
    robot.click("game-night", "add-a-player", "start")
    robot.wait(1)
    yield "night-begins"
    robot.click("play")
    robot.until(lambda: robot.find("take-turns"))
    press(robot, KEYS[0])
    robot.wait(0.4)
    yield "night-devices"
    robot.click("standings", "host", "end-the-night", "yes")
    robot.key(pygame.K_ESCAPE)
    robot.click("game-night", "seat-2:hard")
    _seat(robot, *NAMES[:5])
    robot.click("more")
    _seat(robot, NAMES[5])
    robot.click("evening:long", "round-8")
    robot.wait(0.4)
    yield "night-our-own"
    robot.click("evening:long")
    robot.wait(0.4)
    yield "night-setup"
    robot.click("seat-1:face", "face:panda", "own-hints:false")
    robot.wait(0.4)
    yield "looks"
    robot.click("done", "start", "host", "latecomer")
    robot.wait(0.4)
    yield "night-latecomer"
    robot.click(Named(NAMES[6]), "play")
    robot.wait(0.6)
    yield "night-teams"
    robot.click("pause", "who-plays", "player-2:medium")
    robot.wait(0.4)
    yield "hand-over"
    robot.click("done", "pause", "standings")
    scene = robot.app.scene
    assert isinstance(scene, Standings)
    evening = scene.evening
    for stop, rounds in (("night-standings", 2), ("night-final", 5)):
        for _ in range(rounds):
            places = range(len(evening.fixture.teams))
            evening.night = plan.moved_on(scoring.scored(evening.night, evening.index, places), Random(1))
        robot.click("host", "all-at-once" if stop == "night-final" else "done")
        robot.wait(1)
        yield stop
    robot.click("host")
    robot.wait(0.4)
    yield "night-hosting"
    robot.click("done")
    evening.set_option("best_of", 1)
    evening.hand_over([replace(player, bot="easy") for player in evening.night.players])
    finish(evening.play_out())
    evening.hand_over(scene.night.players)
    luck = Random(1)
    for number, name in enumerate(("W" * 20, *SUGGESTIONS[:8])):
        figure = tuple(tuple((luck.randrange(290), luck.randrange(200)) for _ in range(4)) for _ in range(2))
        file = nights.save_for(evening.home, evening.name, 0).name.rpartition("/")[2]
        found = Constellation.of(name, figure, (), "", None)
        keep(evening.home, file.replace(".json", f"-{number + 1}.json"), found)
    robot.app.go(screen_for(robot.app, evening))
    robot.until(lambda: robot.find("done"))
    robot.wait(2.5)
    yield "night-podium"
    robot.click("name-them", "next")
    robot.wait(0.6)
    yield "night-sky"
    robot.click("done", "players", Named("Ben"))
    robot.until(lambda: getattr(robot.app.scene, "statistics", None))
    robot.wait(0.4)
    yield "players-nights"
    robot.click("back")


def _replays(robot: Robot) -> Iterator[str]:
    robot.click("replays")
    robot.wait(1.5)
    yield "replays"
    robot.click("games:nights")
    robot.wait(0.6)
    yield "past-nights"
    robot.click("games:true")
    robot.key(pygame.K_PAGEDOWN)
    robot.key(pygame.K_PAGEDOWN)
    robot.key(pygame.K_PAGEDOWN)
    robot.wait(1.5)
    yield "replays-of-old"
    for row in range(1, len(GAMES) + 1):
        robot.wheel(-1)  # The stocked games take turns, so each comes to the top of the list once.
        robot.until(lambda: robot.find("watch-1"))
        robot.click("watch-1")
        slider = robot.find("moment")
        assert slider
        robot.drag(slider.rect.move(20, 0).midleft, slider.rect.center, 30)
        robot.click("play")
        robot.wait(2)
        yield f"replay-{row}"
        robot.click("close")
    robot.click("back")


def _gamepad(robot: Robot) -> Iterator[str]:
    for title, stop in (
        ("stroke-star", "pad-race"),
        ("battleship", "pad-battleship"),
        ("tic-tac-toe-3d", "pad-stack"),
    ):
        robot.click(title, "start")
        robot.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        robot.until(lambda: getattr(robot.app.scene, "person_to_play", None))
        robot.button(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
        robot.wait(0.4)
        yield stop
        robot.click("pause", "main-menu")
