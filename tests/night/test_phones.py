from game.storage import people
from tests.support.records import showing
from tools.drive.phones import RobotPhone

GAMES = ("tic-tac-toe", "life-and-fortune", "stroke-star")
FLICKS = 6  # A phone cannot see the sky, so after these a racer resigns.


def join(robot, name, face):
    phone = RobotPhone(robot)
    phone.send("enter", id="name", text=name)
    phone.tap(f"face:{face}")
    return phone


def take_a_step(robot, phone):
    """Do something that moves the game on, with nothing but what the phone's panel offers."""
    offered = {id: choice for id, choice in phone.choices().items() if "disabled" not in choice}
    record = robot.app.scene.match.record
    if grids := phone.parts("grid"):
        rows = enumerate(grids[0]["rows"])
        square = next((x, y) for y, row in rows for x, cell in enumerate(row) if cell.get("free"))
        phone.send("tapcell", id=grids[0]["id"], square=square)
    elif record.game == "stroke-star" and len(record.log) >= FLICKS:
        phone.tap("pause", "resign", "yes")
    elif phone.parts("pull"):
        phone.flick((0.5, 0.2))
    elif gold := [id for id, choice in offered.items() if choice.get("main")]:
        phone.tap(gold[0])
    elif "die-1" in offered:
        phone.tap("die-1")
    else:
        phone.tap("hint")
        robot.wait(0.2)


def test_two_phones_play_a_night_of_their_own_from_the_menu_and_back(robot, monkeypatch):
    monkeypatch.setattr(robot.loop, "draw", lambda *_seconds: None)
    phones = {"Ada": join(robot, "Ada", "owl"), "Bo": join(robot, "Bo", "cat")}
    ada, picks = phones["Ada"], 0
    ada.tap("game-night")
    ada.tap("evening:our-own")
    for game in GAMES:
        robot.app.pointer = robot.find(f"add:{game}").rect.center
        ada.send("click", moment=ada.panel["moment"])
    ada.tap("start")
    for _step in range(1000):
        scene = robot.app.scene
        if showing(robot) == "Ceremony":
            break
        if showing(robot) == "Standings" and (picker := scene.fixture.picker) is not None:
            pickers = [name for name, each in phones.items() if "pick:" in str(each.choices())]
            assert pickers == [scene.night.players[picker].name]
            game = next(game for game in reversed(scene.fixture.offers) if game in GAMES)
            phones[pickers[0]].tap(f"pick:{game}")
            picks += 1
        if person := getattr(scene, "person_to_play", None):
            take_a_step(robot, phones[person.name])
        elif gold := [id for id, choice in ada.choices().items() if choice.get("main")]:
            ada.tap(gold[0])
        else:
            scene.timeline.skip()
            robot.wait(0.2)
    assert [player.name for player in scene.night.players] == ["Ada", "Bo"]
    assert [bool(fixture.points) for fixture in scene.night.fixtures] == [True] * 3
    assert picks
    robot.until(lambda: "done" in ada.choices())
    ada.tap("done")
    assert showing(robot) == "Menu"


def test_a_latecomer_joins_in_mid_game_for_the_next_one(robot):
    robot.click("game-night", "seat-2:person", "round-1", "start", "play", "pause")
    phone = RobotPhone(robot, people.new_guest(robot.app.home, "Gran"))
    assert phone.panel["prompt"] == "You can play from the next game that begins"
    phone.tap("join-the-night")
    assert phone.panel["prompt"] == "You are in the night, and sit this game out"
    phone.tap("standings")
    assert robot.app.scene.night.players[-1].name == "Gran"
