"""Phones that are real pages in Chromium. They play the robot's game through a real server on 127.0.0.1.

The game and the browser share one thread, so the game plays frames only while a phone waits for something.
"""

import json
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, ConsoleMessage, Locator, WebSocket, sync_playwright

from game.core.plane import Point, between
from game.core.records.record import Player
from game.phones import switch
from game.phones.room import Room
from game.ui.phone.panels import Square
from game.ui.phone.remote import LOOPBACK
from tools.drive.robot import Robot

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
UPRIGHT, SIDEWAYS = (320, 568), (844, 390)
_PATIENCE_SECONDS = 20
_SMALLEST_TARGET = 44
_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)

# Loopback is a secure context and a home address is not, so this takes away what a real phone would lack.
_AT_HOME = """
for (const name of ["wakeLock", "mediaDevices", "getUserMedia", "webkitGetUserMedia", "clipboard", "locks"])
  delete Navigator.prototype[name];
for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
for (const name of ["DeviceMotionEvent", "DeviceOrientationEvent"]) delete window[name];
Object.defineProperty(window, "isSecureContext", {value: false});
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.newestSocket = this; }
};
"""
_SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_FAULTS = """smallest => {
  const faults = [];
  const checked = "header, h1, h2, .choice, .label, input, .pad, .hint, .sheet";
  for (const each of document.querySelectorAll(checked)) {
    const box = each.getBoundingClientRect();
    const name = `${each.className || each.tagName} ${each.textContent}`;
    if (!each.checkVisibility()) continue;
    const below = box.bottom > innerHeight + 1 && !each.closest("#controls");
    if (box.left < -1 || box.right > innerWidth + 1 || below) faults.push(`off the screen: ${name}`);
    const spills = each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 4;
    if (spills && !each.matches("input, .die, .pad, header")) faults.push(`overflows: ${name}`);
    if (each.matches(".choice, input, .pad") && Math.min(box.width, box.height) < smallest - 0.5)
      faults.push(`too small: ${name}`);
    if (each.matches("button") && !each.textContent && !each.ariaLabel) faults.push(`no label: ${name}`);
  }
  return faults;
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    """Run the Chromium that is on the PATH, which can reach no address but 127.0.0.1 by name."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


class BrowserPhone:
    """A touch phone that has scanned the code. The first one switches phones on.

    Given a player, it is seated as them without the joining panel. Given a URL, it opens that and not the
    code's, and is not expected to be let in.
    """

    def __init__(
        self,
        browser: Browser,
        robot: Robot,
        player: Player | None = None,
        size: tuple[int, int] = UPRIGHT,
        url: str = "",
    ) -> None:
        room = robot.app.phones or switch.switch_on(robot.app, switch.serve(LOOPBACK))
        assert isinstance(room, Room)
        self.robot, self.room = robot, room
        self.sent: list[dict[str, Any]] = []  # Every message but the pings and pongs, over all its sockets.
        self.received: list[dict[str, Any]] = []
        self.errors: list[str] = []  # The page's exceptions, and whatever broke its security policy.
        self._context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",  # Without a graphics card, animations take much of a processor.
        )
        self._context.add_init_script(_AT_HOME)
        self.page = self._context.new_page()
        self.page.on("websocket", self._overhear)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_violation)
        self._devtools = self._context.new_cdp_session(self.page)
        earlier = set(room.handsets)
        self.page.goto(url or room.link.url)
        if url:
            return
        self.until_connected()
        (self.device,) = set(room.handsets) - earlier
        if player:
            room.sit(room.handsets[self.device], player)
            robot.app.needs_drawing = True
            self.until(lambda: self.page.text_content("#name"))
            self.catch_up()

    def close(self) -> None:
        self._context.close()

    # Waiting

    def until(self, done: Callable[[], object], seconds: float = _PATIENCE_SECONDS) -> None:
        """Play frames until something is true. The limit is in real seconds."""
        deadline = time.monotonic() + seconds
        while not done():
            if time.monotonic() > deadline:
                scene = type(self.robot.app.scene).__name__
                raise TimeoutError(f"still waiting in {scene}, with {self.page.inner_text('body')!r}")
            self.robot.step()
            self.page.wait_for_timeout(2)

    def until_connected(self) -> None:
        self.until(lambda: self.page.get_attribute("body", "data-line") == "open")

    def catch_up(self) -> None:
        """Wait until the game has acted on all that the page has sent, and the page shows the outcome."""
        self._round_trip()
        self.robot.app.needs_drawing = True
        for _frame in range(len(self.room.handsets) + 1):
            self.robot.step()
        self._round_trip()

    # Looking

    @property
    def panel(self) -> dict[str, Any]:
        """The last panel that the page got."""
        return [message for message in self.received if message["type"] == "show"][-1]

    @property
    def prompt(self) -> str:
        return self.page.inner_text("#prompt")

    @property
    def notice(self) -> str:
        """The refusal that the page is showing, if any."""
        return self.page.inner_text("#notice")

    def choice(self, id: str) -> Locator:
        return self.page.locator(f"button[data-id={json.dumps(id, ensure_ascii=False)}]")

    def faults(self) -> list[str]:
        """Return whatever overflows, lies off the screen, lacks a label or is too small for a finger."""
        faults: list[str] = self.page.evaluate(_FAULTS, _SMALLEST_TARGET)
        return faults

    def screenshot(self, path: Path) -> None:
        self.page.screenshot(path=path, animations="disabled")

    # Touching

    def touch(self, at: Point) -> None:
        self._finger("touchStart", [at])

    def move(self, to: Point) -> None:
        self._finger("touchMove", [to])

    def lift(self, *, cancelled: bool = False) -> None:
        self._finger("touchCancel" if cancelled else "touchEnd", [])

    def swipe(self, start: Point, end: Point, steps: int = 3) -> None:
        """Touch and move, without lifting."""
        self.touch(start)
        for step in range(1, steps + 1):
            self.move(between(start, end, step / steps))

    def middle(self, target: Locator) -> Point:
        """Return where something is, once it has appeared and been scrolled to."""
        self.until(target.count)
        x, y = target.evaluate(
            """each => {
              each.scrollIntoView({block: "nearest"});
              const box = each.getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.height / 2];
            }"""
        )
        return x, y

    def tap_on(self, target: Locator) -> None:
        self.touch(self.middle(target))
        self.lift()
        self.catch_up()

    def tap(self, *ids: str) -> None:
        for id in ids:
            self.tap_on(self.choice(id))

    def cell(self, grid: str, square: Square) -> Locator:
        board = self.page.locator(f".grid[data-id={json.dumps(grid)}]")
        self.until(board.count)
        columns = int(board.evaluate("each => each.style.getPropertyValue('--columns')"))
        return board.locator(".cell").nth(square[1] * columns + square[0])

    def drag_piece(self, grid: str, start: Square, end: Square) -> None:
        self.swipe(self.middle(self.cell(grid, start)), self.middle(self.cell(grid, end)))
        self.lift()
        self.catch_up()

    def pull(self, by: Point) -> None:
        """Pull back without letting go. A length of 1 is a full pull."""
        pad = self.page.locator(".pull")
        x, y = self.middle(pad)
        self.touch((x, y))
        full = float(pad.locator(".limit").get_attribute("r") or 0)
        for share in (0.5, 1):
            self.move((x + by[0] * full * share, y + by[1] * full * share))

    def flick(self, by: Point) -> None:
        self.pull(by)
        self.lift()
        self.catch_up()

    def slide(self, pixels: Point) -> None:
        """Move a finger over the trackpad, and lift it."""
        x, y = self.middle(self.page.locator(".trackpad .pad"))
        self.swipe((x, y), (x + pixels[0], y + pixels[1]))
        self.lift()
        self.catch_up()

    def click(self) -> None:
        self.tap_on(self.page.locator(".trackpad .pad"))

    def enter(self, text: str) -> None:
        self.until(self.page.locator(".entry").count)
        self.page.fill(".entry input", text)
        self.tap_on(self.page.locator(".entry button"))

    def photograph(self, picture: bytes) -> None:
        """Pick a picture, and wait until the upload has ended one way or the other."""
        field = self.page.locator(".photo input")
        self.until(field.count)
        field.set_input_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": picture})
        self.until(lambda: not self.page.locator(".photo input:disabled").count())
        self.catch_up()

    # What befalls a phone

    def turn(self, size: tuple[int, int]) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def reload(self) -> None:
        self.page.reload()
        self.until_connected()

    def drop_socket(self) -> None:
        """Close the socket behind the page's back, and wait until it has another."""
        shown = len(self.received)
        self.page.evaluate("newestSocket.close()")
        self.until(lambda: any(message["type"] == "welcome" for message in self.received[shown:]))
        self.until_connected()

    def sleep(self) -> None:
        self.page.evaluate(_SET_HIDDEN, True)
        self.until(lambda: self.room.handsets[self.device].away)

    def wake(self) -> None:
        self.page.evaluate(_SET_HIDDEN, False)
        self.until_connected()

    def _finger(self, type: str, points: Sequence[Point]) -> None:
        touches = [{"x": x, "y": y} for x, y in points]
        self._devtools.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": touches})

    def _round_trip(self) -> None:
        """Let the page finish a frame, and the server's thread deal with what was sent before now."""
        self.page.evaluate("new Promise(requestAnimationFrame).then(() => fetch('/words')).catch(() => 0)")

    def _overhear(self, socket: WebSocket) -> None:
        socket.on("framesent", lambda frame: _keep(self.sent, frame))
        socket.on("framereceived", lambda frame: _keep(self.received, frame))

    def _note_violation(self, message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


def _keep(messages: list[dict[str, Any]], frame: str | bytes) -> None:
    if (message := json.loads(frame))["type"] not in ("ping", "pong"):
        messages.append(message)
