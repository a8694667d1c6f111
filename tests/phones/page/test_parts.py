"""Each part's gestures, made with a finger in a real browser."""

import pytest

from game.phones.messages import PHOTO_BYTES
from game.ui.phone.panels import Cell, Choice, Choices, Entry, Grid, Photo, Piece, Pull, Trackpad

FREE = tuple(
    tuple(Cell(f"{column} {row}", free=(column, row) != (0, 0)) for column in range(6)) for row in range(5)
)


def sent(phone, *types):
    return [message for message in phone.sent if message["type"] in types]


def test_a_tap_calls_its_choice_and_a_disabled_one_says_why_not(phone, show):
    calls = []
    keep = Choice("keep", "Keep the five", lambda: calls.append("keep"), die=5, chosen=True)
    show(Choices((keep, Choice("roll", "Roll", lambda: calls.append("roll"), disabled="No rolls are left"))))
    phone.tap("keep", "roll")
    assert calls == ["keep"]
    assert phone.notice == "No rolls are left"
    assert phone.page.get_by_role("button", name="Keep the five", pressed=True).count() == 1


def test_a_pull_outlives_a_new_panel_and_moves_nothing_else(phone, show):
    show(Pull("Pull back"))
    pad = phone.page.locator(".pull").bounding_box()
    phone.pull((-0.3, 0.4))
    show(Pull("Let go"), prompt="Now, Ada, before the others do it!", your_turn=True)
    phone.lift()
    phone.catch_up()
    (loose,) = sent(phone, "loose", "abandon")
    assert (loose["x"], loose["y"]) == pytest.approx((-0.3, 0.4), abs=0.01)
    assert phone.page.locator(".pull").bounding_box() == pad
    assert phone.page.evaluate("[scrollY, visualViewport.scale, String(getSelection())]") == [0, 1, ""]


def test_a_pull_is_never_more_than_full_and_can_be_interrupted(phone, show):
    show(Pull("Pull back"))
    phone.flick((0, 1.5))
    phone.pull((0.5, 0))
    phone.lift(cancelled=True)
    phone.catch_up()
    assert [(each["type"], each.get("y")) for each in sent(phone, "loose", "abandon")] == [
        ("loose", 1),
        ("abandon", None),
    ]


def test_a_burst_of_moves_is_sent_as_few_that_add_up_and_bear_the_fingers_time(phone, show):
    show(Trackpad("Point"))
    phone.page.evaluate("""async () => {
      const gestures = await import("./gestures.js");
      for (let each = 1; each <= 100; each++) gestures.move({type: "slide", x: 0.01, y: 0}, each);
    }""")
    phone.until(lambda: any(each["time"] == 0.1 for each in sent(phone, "slide")))
    assert len(sent(phone, "slide")) < 20
    assert sum(each["x"] for each in sent(phone, "slide")) == pytest.approx(1)


def test_a_trackpad_moves_the_pointer_and_a_tap_on_it_clicks(phone, show):
    phone.robot.move((960, 20))
    show(Trackpad("Point"))
    phone.slide((-60, 0))
    assert phone.robot.app.pointer[0] < 900
    assert not sent(phone, "click")
    phone.click()
    assert len(sent(phone, "click")) == 1


def test_a_line_begun_on_a_trackpad_can_be_given_up_and_ends_with_its_moment(phone, show):
    phone.robot.move((960, 20))
    show(Trackpad("Draw", draws=True))
    phone.click()
    assert phone.room.handsets[phone.device].holding
    phone.tap_on(phone.page.get_by_role("button", name="Cancel"))
    assert not phone.room.handsets[phone.device].holding
    phone.click()
    show(Trackpad("Draw", draws=True), prompt="Draw another", moment="later")
    assert phone.page.get_by_role("button", name="Cancel").count() == 0


def test_a_grid_takes_the_free_cell_on_which_the_finger_lifts(phone, show):
    tapped = []
    show(Grid("sea", "The sea", FREE, tapped.append))
    phone.tap_on(phone.cell("sea", (0, 0)))
    phone.tap_on(phone.cell("sea", (5, 1)))
    phone.drag_piece("sea", (1, 1), (2, 4))
    assert tapped == [(5, 1), (2, 4)]


def test_a_grid_can_be_played_without_a_finger(phone, show):
    tapped = []
    show(Grid("sea", "The sea", FREE, tapped.append))
    phone.page.get_by_role("button", name="3 2").press("Enter")
    phone.until(lambda: tapped)
    assert tapped == [(3, 2)]


def test_a_drag_outlives_a_new_panel_and_keeps_its_piece_on_the_board(phone, show):
    heard = []
    ship = Piece("Ship", ((1, 1), (2, 1), (3, 1)), "#176BA8")
    grid = Grid("sea", "The sea", FREE, heard.append, (ship,), lambda *squares: heard.append(squares))
    show(grid)
    phone.swipe(phone.middle(phone.cell("sea", (1, 1))), phone.middle(phone.cell("sea", (5, 3))))
    show(grid, prompt="Hurry")
    phone.lift()
    phone.tap_on(phone.cell("sea", (2, 1)))
    assert heard == [((1, 1), (3, 3)), (2, 1)]


def test_typed_text_and_the_focus_outlive_a_new_panel(phone, show):
    typed = []
    entry = Entry("name", "Your name", "Join", 6, typed.append)
    show(entry)
    phone.page.get_by_label("Your name").press_sequentially("Zo")
    show(Choices((Choice("new", "New", list),)), entry, prompt="Who?")
    phone.page.keyboard.type("e Smith\n")
    phone.until(lambda: typed)
    assert typed == ["Zoe Sm"]


def test_a_list_stays_scrolled_until_it_is_another_list(phone, show):
    def many(prefix):
        return Choices(tuple(Choice(f"{prefix}{each}", f"Choice {each}", list) for each in range(40)))

    def scrolled():
        return phone.page.locator("#controls").evaluate("each => each.scrollTop")

    show(many("a"))
    phone.middle(phone.choice("a39"))
    before = scrolled()
    show(many("a"), prompt="Go now", moment=1)
    assert scrolled() == before > 0
    show(many("b"))
    assert scrolled() == 0


def test_a_photo_is_uploaded_and_a_refusal_is_shown(phone, show):
    taken = []
    show(Photo("Photograph a drawing", taken.append))
    picture = b"\xff\xd8\xff\xe0" + bytes(100)
    phone.photograph(picture)
    assert (taken, phone.page.inner_text(".outcome")) == ([picture], "The photo has been sent")
    phone.page.route("**/photo", lambda route: route.fulfill(status=429, body="Not <b>now</b>"))
    phone.photograph(picture)
    assert phone.page.inner_text(".outcome") == "Not <b>now</b>"


def test_a_photo_past_the_limit_is_not_even_sent(phone, show):
    show(Photo("Photograph a drawing", list))
    phone.page.locator(".photo input").evaluate(
        """(field, size) => {
          const picked = new DataTransfer();
          picked.items.add(new File([new Uint8Array(size)], "huge.jpg"));
          field.files = picked.files;
          field.dispatchEvent(new Event("change"));
        }""",
        PHOTO_BYTES + 1,
    )
    assert phone.page.inner_text(".outcome") == "A photo may be 25 MB at most"
