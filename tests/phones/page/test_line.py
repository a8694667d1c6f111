"""The page's line to the game, through all that befalls a phone."""

import pytest

from game.phones import switch
from game.ui.phone.panels import Choice, Choices
from game.ui.text import language


@pytest.fixture
def taps(show):
    """Shows one button, and lists its taps."""
    taps = []
    show(Choices((Choice("go", "Go", lambda: taps.append("go")),)))
    return taps


def count(messages, type):
    return sum(message["type"] == type for message in messages)


@pytest.mark.parametrize("mishap", ["reload", "drop_socket", "second scan", "sleep"])
def test_a_phone_returns_to_its_seat_and_no_tap_is_made_twice(phone, taps, mishap):
    phone.tap("go")
    if mishap == "second scan":
        phone.page.goto("about:blank")
        phone.page.goto(phone.room.link.url)
        phone.until_connected()
    elif mishap == "sleep":
        phone.sleep()
        phone.wake()
    else:
        getattr(phone, mishap)()
    phone.tap("go")
    assert list(phone.room.handsets) == [phone.device]
    assert (phone.page.inner_text("#name"), taps, count(phone.sent, "tap")) == ("Ada", ["go", "go"], 2)


def test_a_tap_that_a_dying_socket_swallowed_is_sent_again_once(phone, taps):
    phone.page.evaluate("void (newestSocket.send = () => {})")
    phone.tap("go")
    assert taps == []
    for _ in range(2):
        phone.drop_socket()
        phone.catch_up()
    assert (taps, count(phone.sent, "tap")) == (["go"], 1)


def test_after_a_goodbye_the_page_says_why_and_does_not_call_again(phone):
    switch.switch_off(phone.robot.app)
    phone.until(lambda: phone.page.inner_text("#status") == "Phones are switched off")
    phone.page.evaluate(
        "window.lastSocket = newestSocket; document.dispatchEvent(new Event('visibilitychange'))"
    )
    phone.page.wait_for_timeout(400)
    assert phone.page.evaluate("lastSocket === newestSocket")
    assert phone.page.is_hidden("#panel")


def test_a_visitor_without_the_secret_is_let_in_once_they_scan_the_code(phone, scan):
    url = phone.room.link.url
    visitor = scan(phone.robot, url=url.partition("#")[0])
    visitor.until(lambda: visitor.page.inner_text("#status") == "Scan the code on the television")
    assert [message["type"] for message in visitor.received] == ["bye"]
    visitor.page.goto(url)  # Only the fragment changes, so the page is not loaded again.
    visitor.until_connected()


def test_the_page_follows_a_change_of_language(phone, show):
    language.speak("de")
    show(your_turn=True)
    assert (phone.page.get_attribute("html", "lang"), phone.page.inner_text("#turn")) == (
        "de",
        "Du bist dran",
    )
