"""Watching a record on its game's own table."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.core.play.host import Host
from game.core.play.match import up_to
from game.core.play.reel import Reel
from game.core.play.seats import script
from game.core.records.record import Record
from game.core.words import _, facts, pgettext
from game.scenes import parts
from game.scenes.game_spec import Game
from game.scenes.header import Header
from game.scenes.mode import Mode
from game.scenes.modes.saved import saved_table
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE
from game.ui.phone.panels import Choices, Panel, choice_for
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Slider, Widget
from game.ui.widgets.hints import Hints
from game.ui.widgets.icons import IconChip

_BAR = FRect(MARGIN, 14, STAGE.w - 2 * MARGIN, 106)
_PAUSE_SECONDS = 0.35  # The pause between two entries of the log, in seconds.
_HASTE = 3.0


def replay_table(app: App, game: Game, record: Record) -> Scene:
    """Return a table that replays a record. Raise RefusedError if the record is not a legal one."""
    mode = game.screens().replay_mode or ReplayMode
    return game.table(app, mode(app, game, record))


class ReplayMode(Mode):
    holding = has_a_bar = True
    free_play = pauses = seats_are_owned = False

    def __init__(self, app: App, game: Game, record: Record, host: Host[Any] | None = None) -> None:
        """Replay a record an entry at a time. A subclass that steps in another way brings its own `host`."""
        seats = dict.fromkeys(range(len(record.players)), script(record))
        super().__init__(app, host or Host(game.match(up_to(record, 0)), app.luck, seats))
        self.game, self.reel = game, Reel(game.engine(), record)
        self.host.open_cards, self.playing = self.reel.whole.over, True
        self.length = len(record.log)
        self.count = 0  # How many entries have been shown, including one that is being shown.
        self._wait, self._idle = 2 * _PAUSE_SECONDS, True

    @property
    def place(self) -> str:
        """The words that say how far the replay has come."""
        return _("Step {number} of {count}", number=self.count, count=self.length)

    def update(self, seconds: float, *, idle: bool) -> bool:
        self._idle = idle
        if not (self.playing and idle):
            return False
        self._wait -= seconds
        if self.count == self.length:
            self.playing = False
        elif self._wait <= 0:
            self._perform()
        return self._wait <= 0 or not self.playing

    def seek(self, count: int) -> None:
        self.playing, self.count = False, max(0, min(count, self.length))
        self.host.jump(*self.reel.at(self.count))

    def widgets(self, own: Iterable[Widget]) -> Iterator[Widget]:
        *keys, play_on = buttons = self._buttons()
        steps = max(self.length, 1)
        yield from keys
        yield Slider(
            "moment",
            _("Moment"),
            self.count / steps,
            lambda share: self.seek(round(share * steps)),
            steps,
            rect=_track(buttons),
        )
        yield play_on
        if self.reel.whole.over and (review := self.game.screens().review):
            open_it = Button(
                "review", str(review.label), lambda: self.app.push(review.screen(self.app, self.reel.whole))
            )
            yield from flow.row([open_it], parts.FOOT_LINE)

    def phone_panel(self, own: Panel, how: str) -> Panel:
        keys = tuple(choice_for(button) for button in self._buttons() if button.id != "play-on-from-here")
        return Panel(self.place, (Choices(keys),))

    def hints(self, own: Hints) -> Hints:
        return {
            "move": _("Move"),
            "choose": _("Choose"),
            "action": _("Play or pause"),
            "shoulders": _("Step"),
            "back": _("Close"),
        }

    def draw_header(self, canvas: Canvas, header: Header) -> None:
        parts.card(canvas, _BAR)
        line = _track(self._buttons()).inflate(-40, 0).move_to(centery=_BAR.y + 34)
        turn = _("{name} to play", name=header.player) if header.style else header.prompt
        place = facts(header.progress, self.place)
        right = canvas.text(place, line.midright, theme.FINE, theme.MIST, "midright", width=line.w * 0.55).x
        canvas.text(header.caption or turn, line.midleft, theme.LABEL, theme.PAPER, width=right - line.x - 20)

    def _buttons(self) -> list[Button]:
        begun = "" if self.count else _("This is the start")
        ended = _("This is the end") if self.count == self.length else ""

        def key(id: str, label: str, icon: str, action: Action, shortcut: int, disabled: str) -> IconChip:
            return IconChip(id, label, action, icon=icon, tip=label, shortcut=shortcut, disabled=disabled)

        keys = [
            Button("close", _("Close"), self.app.pop),
            key("to-the-start", _("To the start"), "start", partial(self.seek, 0), pygame.K_HOME, begun),
            key("step-back", _("Step back"), "earlier", self._step_back, pygame.K_PAGEUP, begun),
            IconChip(
                "play",
                _("Pause") if self.playing else pgettext("a replay", "Play"),
                self._toggle,
                chosen=True,
                icon="pause" if self.playing else "play",
                first=True,
                shortcut=pygame.K_SPACE,
            ),
            key("step-on", _("Step on"), "later", self.step_on, pygame.K_PAGEDOWN, ended),
            IconChip(
                "fast",
                _("Fast"),
                self._hurry,
                chosen=self.haste > 1,
                icon="fast",
                tip=_("Three times as fast"),
            ),
        ]
        play_on = Button(
            "play-on-from-here",
            _("Play on from here"),
            self._play_on,
            tip=_("It counts in no statistics"),
            disabled=self._why_not_play_on(),
        )
        return flow.bar(keys, [play_on], _BAR.inflate(-32, -44), 8)

    def _why_not_play_on(self) -> str:
        if self.game.secret and not self.reel.whole.over:
            return _("That would give away the secrets of an unfinished game")
        return _("The game is over here") if self.reel.whole.over and self.count == self.length else ""

    def _perform(self) -> None:
        self.count, self._wait, self._idle = self.count + 1, _PAUSE_SECONDS, False
        self.host.begin_move()

    def _step_back(self) -> None:
        self.seek(self.count - 1)

    def step_on(self) -> None:
        if not self._idle:
            self.seek(self.count)
        self.playing = False
        self._perform()

    def _toggle(self) -> None:
        if not self.playing and self.count == self.length:
            self.seek(0)
        self.playing = not self.playing

    def _hurry(self) -> None:
        self.haste = _HASTE if self.haste == 1 else 1

    @property
    def _entries_shown(self) -> int:
        return self.count

    def _play_on(self) -> None:
        record = replace(
            up_to(self.reel.record, self._entries_shown), series=None, cup=None, started="", counted=False
        )
        self.app.go(saved_table(self.app, self.game, record))


def _track(buttons: list[Button]) -> FRect:
    left, right = buttons[-2].rect.right + 16, buttons[-1].rect.x - 16
    return FRect(left, 70, right - left, 44)
