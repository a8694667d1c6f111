"""What every game's table does: the prompt, pausing, computer turns, and going on to the results."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, NamedTuple

import pygame
from pygame import FRect

from game.core.match import Match
from game.core.plane import Point
from game.core.record import Player, Record
from game.core.rules import S
from game.core.thinking import Thinking, advance
from game.scenes import callouts, parts
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.pause import Pause
from game.scenes.results import Verdict
from game.scenes.rulebook import Rulebook
from game.storage.saves import Save
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Cancel, Event, Key, Unplugged
from game.ui.hints import Hints
from game.ui.layout import MARGIN, STAGE
from game.ui.scene import Scene
from game.ui.theme import SeatStyle
from game.ui.widgets import Action, Button, Widget

PROMPT = FRect(600, 32, 980, 66)
_OFFER = 204
_GRACE_SECONDS = 2.2


class Offer(NamedTuple):
    label: str
    action: Action
    main: bool = False
    tip: str = ""
    shortcut: int | None = None


class Table(Scene, Generic[S]):
    def __init__(self, app: App, game: Game, match: Match[S], occasion: Occasion) -> None:
        super().__init__(app)
        self.game, self.match, self.occasion = game, match, occasion
        self.shown = match.state  # Lags behind the match while an entry is animated.
        self._thinking: Thinking[Action] | None = None
        self._revocable = False
        self._grace = 0.0  # How much longer a computer, or the end of the game, waits for a take-back.
        occasion.attend(self)

    def prompt(self) -> str:
        """Who is to do what."""
        raise NotImplementedError

    def think(self) -> Thinking[Action]:
        """Work out the computer's move, and return the way to make it."""
        entry = yield from self.match.engine.think(self.match.state, self.match.players, self.app.luck)
        return partial(self.reenact, entry, "")

    def reenact(self, entry: str, note: str) -> None:
        """Make a legal entry, and show it as if it had been played."""
        raise NotImplementedError

    def verdict(self) -> Verdict:
        raise NotImplementedError

    def subtitle(self) -> str:
        series = self.match.series
        game = f"game {series.number} of {series.best_of} · " if series.best_of > 1 else ""
        return (game + self.shown.progress).capitalize()

    def pause_extras(self) -> dict[str, Action]:
        return {"Rules": self._open_rules}

    def offers(self) -> list[Offer]:
        """The buttons beside the prompt."""
        tip = "Or press Z" * self.app.steering.by_mouse
        return [Offer("Take back", self._take_back, tip=tip, shortcut=pygame.K_z)] * self.may_take_back

    def own_hints(self) -> Hints:
        return {"move": "Move", "choose": "Choose"} if self.person_to_play else {"choose": "Skip"}

    def jump(self, record: Record, state: S) -> None:
        """Show another moment of the game, with nothing left over from this one."""
        self.timeline.clear()
        self._thinking, self._revocable = None, False
        self.match.restore(record, state)
        self.forget()
        self.settle()

    def forget(self) -> None:
        """Drop whatever the table remembers of how it got here."""

    def show(self, state: S) -> None:
        """Put a moment from within an entry on the table."""
        self.shown = state

    def settle(self) -> None:
        """Catch up with the match."""
        self.shown = self.match.state

    def play(self, entry: str, note: str = "", *, revocable: bool = False) -> Sequence[object]:
        """Log and save an entry. If it is `revocable`, a person may take it back until the next one."""
        by_person = not self.match.players[self.match.state.seat or 0].bot
        self._revocable, self._grace = revocable and by_person, _GRACE_SECONDS
        self.timeline.dismiss("told")
        events = self.match.play(entry, note)
        self.occasion.hear(entry, note, events)
        return events

    def work_on(self, work: Thinking[Action]) -> None:
        """Spread work over the next few frames, and then do what it returns. Nobody plays meanwhile."""
        self._thinking, self._revocable = work, False

    def tell(self, words: str, above: Point, fill: str = theme.INK) -> None:
        self.timeline.linger(callouts.explanation(words, above, self.speed, fill), "told")

    def refuse(self, why: str, above: Point) -> None:
        self.app.sound.play("refuse")
        self.tell(why, above, theme.ALARM)

    def epilogue(self, save: Save, then: Action) -> None:
        """Anything that comes between the end of a saved game and its results."""
        then()

    @property
    def rule_page(self) -> int:
        """Where the rules open."""
        return 0

    @property
    def entries_to_take_back(self) -> int:
        return int(self._revocable)

    @property
    def plays_itself(self) -> bool:
        """Whether `think` is to make the next entry even though the seat is a person's."""
        return False

    @property
    def person_to_play(self) -> Player | None:
        """The person whom the table is waiting for, if it is."""
        seat = self.match.state.seat
        if seat is None or not self.idle or self.occasion.holding:
            return None
        if self.match.players[seat].bot or self.plays_itself:
            return None
        return self.match.players[seat]

    @property
    def may_take_back(self) -> bool:
        return self.occasion.free_play and bool(self.entries_to_take_back)

    @property
    def idle(self) -> bool:
        """Whether all that is in the log has been shown."""
        return not (self.timeline.current or self._thinking)

    @property
    def busy(self) -> bool:
        return not (self.idle or self.occasion.holding)

    @property
    def caption(self) -> str:
        return self.timeline.current.caption if self.timeline.current else ""

    @property
    def offers_edge(self) -> float:
        """Where the buttons beside the prompt begin."""
        return PROMPT.right - _OFFER * len(self.offers())

    @property
    def speed(self) -> float:
        return super().speed * self.occasion.haste

    def style(self, seat: int) -> SeatStyle:
        return parts.style(self.match, seat)

    def name(self, seat: int) -> str:
        return self.match.players[seat].name

    def widgets(self) -> Iterator[Widget]:
        menu = FRect(STAGE.w - MARGIN - 130, PROMPT.y + 3, 130, 60)
        for index, offer in enumerate(reversed(self.offers())):
            rect = FRect(PROMPT.right - _OFFER * (index + 1) + 14, PROMPT.y, _OFFER - 14, PROMPT.h)
            yield Button(
                offer.label,
                offer.label,
                offer.action,
                offer.main,
                rect=rect,
                tip=offer.tip,
                shortcut=offer.shortcut,
            )
        yield Button("rules", "Rules", self._open_rules, rect=menu.move(-144, 0))
        yield Button("pause", "Pause", self.pause, rect=menu)

    def offered(self) -> Iterator[Widget]:
        return self.occasion.widgets(self)

    @property
    def wants_focus(self) -> bool:
        return self.person_to_play is not None or self.occasion.holding

    def hints(self) -> Hints:
        return self.occasion.hints(self)

    def intercept(self, event: Event) -> bool:
        person, pads = self.person_to_play, self.app.steering.pads
        match event:
            case Unplugged() if not self.occasion.holding:
                self.pause()
                self.app.notify("A gamepad has come out. Plug it in again, or go on with anything else.")
            case Key(pad=int(pad)) if person and self.app.settings.own_pads:
                if pads.claim(pad, person.name, {player.name for player in self.match.players}):
                    return False
                self.tell(
                    f"It is {person.name}’s turn, on another gamepad", (PROMPT.centerx, PROMPT.bottom + 70)
                )
            case _:
                return False
        return True

    def back(self) -> None:
        self.occasion.back(self)

    def pause(self) -> None:
        self.app.push(Pause(self.app, self.pause_extras(), self.occasion.exits(), self.occasion.note))

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds) | self.occasion.update(self, seconds)
        if self.timeline.current or self.person_to_play or (self.occasion.holding and not self._thinking):
            return moving
        self._grace -= seconds
        if self._revocable and self._grace > 0:
            return moving
        if self.match.over:
            self.occasion.conclude(self)
            return True
        return self._let_computer_think() or moving

    def draw_header(self, canvas: Canvas) -> None:
        self.occasion.draw_header(self, canvas)

    def draw_prompt(self, canvas: Canvas) -> None:
        prompt, seat = PROMPT.move_to(w=self.offers_edge - PROMPT.x), self.shown.seat
        parts.heading(canvas, self.game.title, self.subtitle(), PROMPT.x - MARGIN - 16)
        canvas.panel(prompt, 33, theme.PANEL, theme.GOLD if seat is None else self.style(seat).on_night, 3)
        at = prompt.centerx + 16, prompt.centery
        written = canvas.text(
            self.caption or self.prompt(), at, theme.PROMPT, theme.PAPER, "center", width=prompt.w - 100
        )
        if seat is not None:
            parts.badge(canvas, self.style(seat), (written.x - 26, written.centery), 11)

    def _let_computer_think(self) -> bool:
        self._thinking = self._thinking or self.think()
        if move := advance(self._thinking):
            self._thinking = None
            move()
        return move is not None

    def _take_back(self) -> None:
        self.handle(Cancel())  # The next player may already have the pencil or the dice in hand.
        self.timeline.skip()
        count = self.entries_to_take_back
        self._revocable, self._thinking = False, None
        self.match.take_back(count)
        self.app.sound.play("rub")
        self.settle()

    def _open_rules(self) -> None:
        self.app.push(Rulebook(self.app, self.game.title, self.game.screens().pages, self.rule_page))
