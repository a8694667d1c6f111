"""Watching a record on its game's own table."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Protocol, runtime_checkable

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.core.record import Record
from game.core.reel import Reel
from game.scenes import parts
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.sitting import saved_table
from game.scenes.table import Table
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.hints import Hints
from game.ui.icons import IconChip
from game.ui.layout import MARGIN, STAGE, columns
from game.ui.scene import Scene
from game.ui.widgets import Button, Slider, Widget

_BAR = FRect(MARGIN, 14, STAGE.w - 2 * MARGIN, 106)
_KEYS = columns(FRect(_BAR.x + 160, 36, 400, 62), 5, 8)
_TRACK = FRect(_KEYS[-1].right + 16, 70, 950, 44)
_BREATH = 0.35  # Between two entries.
_HASTE = 3.0


@runtime_checkable
class Reviewer(Protocol):
    """The table of a game that can be reviewed once it is finished."""

    def review_button(self, finished: Record) -> Button: ...


def replay_table(app: App, game: Game, record: Record) -> Scene:
    """Raises a RefusedError if the record is not a legal one."""
    game.match(record)
    reel = Reel(game.engine(), record)
    return game.table(app, reel.at(0)[0], Replay(app, reel))


class Replay(Occasion):
    holding = True
    free_play = False

    def __init__(self, app: App, reel: Reel[Any]) -> None:
        super().__init__(app)
        self.reel, self.playing, self.shows_secrets = reel, True, reel.finished
        self.length = len(reel.record.log)
        self.count = 0  # Of the entries that have been shown, or are being.
        self._wait = 2 * _BREATH

    def update(self, table: Table[Any], seconds: float) -> bool:
        if not (self.playing and table.idle):
            return False
        self._wait -= seconds * table.speed
        if self.count == self.length:
            self.playing = False
        elif self._wait <= 0:
            self._perform(table)
        return self._wait <= 0 or not self.playing

    def seek(self, table: Table[Any], count: int) -> None:
        self.playing, self.count = False, max(0, min(count, self.length))
        table.jump(*self.reel.at(self.count))

    def widgets(self, table: Table[Any]) -> Iterator[Widget]:
        start, earlier, play, later, fast = _KEYS
        begun, ended = "This is the start" * (not self.count), "This is the end" * (self.count == self.length)
        yield Button("close", "Close", self.app.pop, rect=FRect(_BAR.x + 16, start.y, 128, start.h))
        yield IconChip(
            "to-the-start",
            "To the start",
            partial(self.seek, table, 0),
            rect=start,
            icon="start",
            tip="To the start",
            disabled=begun,
            shortcut=pygame.K_HOME,
        )
        yield IconChip(
            "step-back",
            "Step back",
            partial(self.seek, table, self.count - 1),
            rect=earlier,
            icon="earlier",
            tip="Step back",
            disabled=begun,
            shortcut=pygame.K_PAGEUP,
        )
        label = "Pause" if self.playing else "Play"
        yield IconChip(
            "play",
            label,
            partial(self._toggle, table),
            rect=play,
            chosen=True,
            icon=label.lower(),
            first=True,
            shortcut=pygame.K_SPACE,
        )
        yield IconChip(
            "step-on",
            "Step on",
            partial(self._step, table),
            rect=later,
            icon="later",
            tip="Step on",
            disabled=ended,
            shortcut=pygame.K_PAGEDOWN,
        )
        hurry = partial(setattr, self, "haste", _HASTE if self.haste == 1 else 1)
        yield IconChip(
            "fast", "Fast", hurry, rect=fast, chosen=self.haste > 1, icon="fast", tip="Three times as fast"
        )
        steps = max(self.length, 1)
        yield Slider(
            "moment",
            "Moment",
            self.count / steps,
            lambda share: self.seek(table, round(share * steps)),
            steps,
            rect=_TRACK,
        )
        why_not = "The game is over here" * (self.reel.finished and self.count == self.length)
        if table.game.secret and not self.reel.finished:
            why_not = "That would give away the secrets of an unfinished game"
        on = FRect(_BAR.right - 284, start.y, 268, start.h)
        yield Button(
            "play-on-from-here",
            "Play on from here",
            partial(self._play_on, table.game),
            rect=on,
            tip="It counts in no statistics",
            disabled=why_not,
        )
        if self.reel.finished and isinstance(table, Reviewer):
            yield table.review_button(self.reel.record)

    def hints(self, table: Table[Any]) -> Hints:
        return {
            "move": "Move",
            "choose": "Choose",
            "action": "Play or pause",
            "shoulders": "Step",
            "back": "Close",
        }

    def back(self, table: Table[Any]) -> None:
        self.app.pop()

    def draw_header(self, table: Table[Any], canvas: Canvas) -> None:
        parts.card(canvas, _BAR)
        seat, y = table.shown.seat, _BAR.y + 34
        words = table.caption or (table.prompt() if seat is None else f"{table.name(seat)} to play")
        place = f"{table.shown.progress.capitalize()} · {self.count} of {self.length}"
        right = canvas.text(place, (_TRACK.right - 20, y), theme.FINE, theme.MIST, "midright", width=480).x
        canvas.text(words, (_TRACK.x + 20, y), theme.LABEL, theme.PAPER, width=right - _TRACK.x - 40)

    def _perform(self, table: Table[Any]) -> None:
        record = self.reel.record
        self.count, self._wait = self.count + 1, _BREATH
        table.reenact(record.log[self.count - 1], record.notes.get(self.count, ""))

    def _step(self, table: Table[Any]) -> None:
        if not table.idle:
            self.seek(table, self.count)
        self.playing = False
        self._perform(table)

    def _toggle(self, table: Table[Any]) -> None:
        if not self.playing and self.count == self.length:
            self.seek(table, 0)
        self.playing = not self.playing

    def _play_on(self, game: Game) -> None:
        record, state = self.reel.at(self.count)
        record = replace(record, series=None, started="", progress=state.progress, counted=False)
        self.app.go(saved_table(self.app, game, record))
