import pytest

from game.phones import switch
from game.phones.server.server import wait_until_closed
from game.storage import people
from game.ui.phone.panels import Panel
from tools.drive.browser import CHROMIUM, BrowserPhone, chromium


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("there is no Chromium on the PATH")
    with chromium() as running:
        yield running


@pytest.fixture
def scan(browser, launch):
    """Gives a robot's game another phone. Afterwards, no page may have thrown or broken its policy."""
    phones = []

    def scan(robot, *details, **named):
        phones.append(BrowserPhone(browser, robot, *details, **named))
        return phones[-1]

    yield scan
    for phone in phones:
        phone.close()
        switch.switch_off(phone.robot.app)
    wait_until_closed()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone(robot, scan):
    """Ada's phone."""
    ada = people.save(robot.app.home, "Ada", 1, 1)
    return scan(robot, people.roster(robot.app.home)[ada].player(ada))


@pytest.fixture
def show(phone, monkeypatch):
    """Puts a made-up panel on Ada's phone."""

    def show(*parts, prompt="Go on", **details):
        panel = Panel(prompt, parts, **details)
        monkeypatch.setattr(phone.robot.app.scene, "phone_panel", lambda person: panel)
        phone.catch_up()
        phone.until(lambda: phone.prompt == prompt)

    return show
