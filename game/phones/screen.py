"""The screen behind Use phones: the code to scan, and the phones that have joined."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.core.errors import RefusedError
from game.core.words import _
from game.phones import switch
from game.phones.handset import Handset
from game.phones.link import Link
from game.phones.room import Room
from game.scenes import parts
from game.scenes.faces import draw_face
from game.ui import jobs, theme
from game.ui.app import App
from game.ui.layout import STAGE, centred, grid
from game.ui.phone.remote import Address
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.icons import icon

_CARD = centred(STAGE.center, 1780, 940)
_PAPER = FRect(_CARD.x + 40, _CARD.y + 40, 780, 860)
_CODE = FRect(_PAPER.x + 30, _PAPER.y + 30, 720, 720)
_SIDE = FRect(_PAPER.right + 50, _PAPER.y, _CARD.right - _PAPER.right - 90, _PAPER.h)
_LIST = FRect(_SIDE.x, _SIDE.y + 200, _SIDE.w, 560)
_FOOT = _SIDE.move_to(h=parts.BUTTON_HEIGHT).move_to(bottom=_SIDE.bottom)
_PATIENCE = 20  # After these seconds with no phone, the screen says what to try.
_MOST_ADDRESSES = 3

_Outcome = tuple[list[Address], Link | RefusedError | None]


class CodeScreen(Overlay):
    """Opening it switches phones on. They stay on when it is closed."""

    offers_not_me = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.asked_of(None)
        self._addresses: list[Address] = []
        self._trouble, self._waited = "", 0.0
        self._starting: Future[_Outcome] | None = None
        self._start()

    @property
    def room(self) -> Room | None:
        return self.app.phones if isinstance(self.app.phones, Room) else None

    @property
    def waiting(self) -> bool:
        return self._starting is not None

    @property
    def advising(self) -> bool:
        return self.room is not None and not self.room.handsets and self._waited >= _PATIENCE

    def phone_prompt(self) -> str:
        return _("You are in! Tap Done when everyone is here.")

    def widgets(self) -> Iterator[Widget]:
        others = []
        if room := self.room:
            others.append(Button("switch-off", _("Switch off"), self._switch_off, for_phones=False))
        elif self._trouble:
            others.append(Button("try-again", _("Try again"), self._start, for_phones=False))
        yield from flow.bar(others, [Button("done", _("Done"), self.back, main=True, least=280)], _FOOT)
        for rect, handset in self._places():
            assert room
            yield from flow.row(_buttons_for(room, handset), _under_the_name(rect), gap=8)
        if self.advising or self._trouble:
            yield from flow.row(self._other_addresses(), _FOOT.move(0, -110))

    def update(self, seconds: float) -> bool:
        advised, self._waited = self.advising, self._waited + seconds
        if self._starting and self._starting.done():
            (self._addresses, outcome), self._starting = self._starting.result(), None
            if isinstance(outcome, RefusedError):
                self._trouble = str(outcome)
            elif outcome:
                switch.switch_on(self.app, outcome)
            return True
        return super().update(seconds) or advised != self.advising

    def leave(self) -> None:
        if self._starting:
            self._starting.add_done_callback(_close_unused)

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, _CARD)
        backdrops.paper(canvas, _PAPER, 20)
        canvas.text(_("Use phones"), (_SIDE.x, _SIDE.y + 40), theme.HEADLINE, theme.PAPER, width=_SIDE.w)
        words = _("Point a phone’s camera at the code, and pick yourself. The phone becomes your pencil.")
        canvas.block(words, FRect(_SIDE.x, _SIDE.y + 92, _SIDE.w, 92), theme.PROSE, theme.MIST)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not (room := self.room):
            words = self._trouble or _("Switching phones on…")
            canvas.block(words, _CODE.inflate(-80, -80), theme.STORY, theme.INK)
            return
        room.draw_code(canvas, _CODE)
        words, at = _("Phones need the same Wi-Fi as this computer"), (_PAPER.centerx, _CODE.bottom + 54)
        canvas.text(words, at, theme.ASIDE, theme.INK, "center", width=_CODE.w)
        if self.advising:
            self._draw_advice(canvas)
        elif not room.handsets:
            canvas.text(
                _("Nobody has joined yet"), _LIST.center, theme.ASIDE, theme.MIST, "center", width=_LIST.w
            )
        for rect, handset in self._places():
            _draw_phone(canvas, rect, handset)

    def _draw_advice(self, canvas: Canvas) -> None:
        canvas.text(_("No phone yet?"), (_LIST.x, _LIST.y + 30), theme.NAME, theme.GOLD, width=_LIST.w)
        for number, words in enumerate(
            (
                _("Put the phone on your own Wi-Fi, not on a guest network or mobile data."),
                _("Switch off any VPN, on the phone and on this computer."),
                _("If this computer’s firewall asks, allow Paper Stars on private networks."),
            )
        ):
            canvas.block(
                words, FRect(_LIST.x, _LIST.y + 66 + 102 * number, _LIST.w, 94), theme.PROSE, theme.PAPER
            )
        if self._other_addresses():
            words, at = _("Or try another of this computer’s addresses:"), (_LIST.x, _FOOT.y - 146)
            canvas.text(words, at, theme.BODY, theme.MIST, width=_LIST.w)

    def _other_addresses(self) -> list[Button]:
        others = [each for each in self._addresses if not self.room or each != self.room.link.address]
        return [
            Button(f"address-{number}", address.host, partial(self._move_to, address), for_phones=False)
            for number, address in enumerate(others[:_MOST_ADDRESSES], 1)
        ]

    def _places(self) -> list[tuple[FRect, Handset]]:
        handsets = list(self.room.handsets.values()) if self.room else []
        across = 2 if len(handsets) <= 10 else 3
        down = max(-(-len(handsets) // across), 4)
        return list(zip(grid(_LIST, across, down, 8), handsets, strict=False))

    def _start(self, address: Address | None = None) -> None:
        self._trouble, self._waited = "", 0.0
        self._starting = jobs.begin(partial(_serve, self.app, address, running=self.room is not None))

    def _move_to(self, address: Address) -> None:
        switch.switch_off(self.app)
        self._start(address)

    def _switch_off(self) -> None:
        switch.switch_off(self.app)
        self.back()


def _serve(app: App, wanted: Address | None, *, running: bool) -> _Outcome:
    """List the computer's addresses and, unless a server is `running`, listen at the wanted or best one."""
    addresses = app.phone_addresses()
    if running:
        return addresses, None
    if not addresses:
        return [], RefusedError(
            _("This computer is not on a network. Connect it to your Wi-Fi, and try again.")
        )
    try:
        return addresses, switch.serve(wanted or addresses[0])
    except RefusedError as error:
        return addresses, error


def _close_unused(started: Future[_Outcome]) -> None:
    if (link := started.result()[1]) and not isinstance(link, RefusedError):
        link.close()


def _buttons_for(room: Room, handset: Handset) -> Iterator[Button]:
    small, number = partial(Button, for_phones=False, least=0, padding=32), handset.phone.number
    if handset.asking:
        yield small(f"let-in-{number}", _("Let in"), partial(room.let_in, handset))
    tip = _("Shut this phone out. The code changes too.")
    yield small(f"remove-{number}", _("Remove"), partial(room.remove, handset), tip=tip)


def _under_the_name(place: FRect) -> FRect:
    return FRect(place.x + place.h, place.centery - 2, place.w - place.h, min(place.h / 2, 52))


def _draw_phone(canvas: Canvas, place: FRect, handset: Handset) -> None:
    centre, opacity = (place.x + place.h * 0.45, place.centery), 0.45 if handset.away else 1
    if player := handset.shown:
        draw_face(canvas, player, 0, centre, place.h * 0.36, "glad", opacity, slot=handset.phone)
        words = _("Is this {name}?", name=player.name) if handset.asking else player.name
    else:
        canvas.paint(icon("phone", theme.MIST), centre, opacity)
        words = _("Joining…")
    at = place.x + place.h + 4, place.centery - 26
    canvas.text(words, at, theme.LABEL, theme.PAPER, width=place.w - place.h - 4, opacity=opacity)
