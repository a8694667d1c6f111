"""The games' real panels, in the longest language and on the smallest phones."""

from game.core.records.record import NAME_LETTERS, Player, Record
from game.core.words import Verbatim
from game.storage import files, people
from game.ui.phone.panels import Cell, Choice, Choices, Entry, Grid, Photo, Piece, Pull, Trackpad
from tests.support.records import EXAMPLES, race, record_of, sit_down
from tools.drive.browser import SIDEWAYS, UPRIGHT

WIDEST = Player(Verbatim("W" * NAME_LETTERS), person="widest")
TWO = (WIDEST, Player("Ben", person="ben"))
MARKUP = "<img src=x onerror=window.ran=1>"


def faults(phone):
    found = []
    for size in (SIDEWAYS, UPRIGHT):
        phone.turn(size)
        found += [(size, phone.prompt, fault) for fault in phone.faults()]
    return found


def test_the_games_panels_fit_and_their_targets_are_large(launch, scan):
    robot = launch(language="de")
    phone = scan(robot, WIDEST)
    found = faults(phone)
    cards = files.read(EXAMPLES / "life-and-fortune-one-set.json")["log"][:10]
    for record in (
        record_of("stargame", TWO, "roll 1 2 3 4 5"),
        record_of("life-and-fortune", (WIDEST,) * 3, *cards),
        record_of("battleship", TWO),
        Record(Record.FORMAT, "tic-tac-toe-3d", TWO, (), {"size": 4}),
        race(players=TWO),
    ):
        sit_down(robot, record)
        phone.catch_up()
        assert phone.panel["parts"]
        found += faults(phone)
    assert found == []


def test_a_newcomers_panel_fits(launch, scan):
    robot = launch(language="de")
    for number, name in enumerate((WIDEST.name, "Ada", "Ben", "Cy", "Di")):
        people.save(robot.app.home, name, number, number)
    assert faults(scan(robot)) == []


def test_markup_stays_text_wherever_it_stands(robot, scan, phone, show):
    picture = '<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran=1"/>'
    rows, piece = ((Cell(MARKUP, "dot", MARKUP),),), Piece(MARKUP, ((0, 0),), MARKUP)
    phone.room.sit(phone.room.handsets[phone.device], Player(Verbatim(MARKUP), person="guest"))
    show(
        Choices((Choice(MARKUP, MARKUP, list, MARKUP, disabled=MARKUP, picture=picture),), MARKUP),
        Grid(MARKUP, MARKUP, rows, pieces=(piece,), column_names=(MARKUP,), small=True),
        Entry(MARKUP, MARKUP, MARKUP, 40, list, MARKUP),
        Pull(MARKUP),
        Trackpad(MARKUP),
        Photo(MARKUP, list),
        prompt=MARKUP,
    )
    phone.tap(MARKUP)
    assert phone.page.inner_text("#name") == phone.notice == MARKUP
    assert phone.page.locator("[onerror], [onload], img[src=x]").count() == 0
    assert phone.page.evaluate("window.ran") is None
