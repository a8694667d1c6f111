"""What every game's table does: it sends a person's intents to the host, and shows what the host tells."""

from collections.abc import Iterable, Iterator
from functools import partial

import pygame

from game.core.plane import Point
from game.core.play.host import Host
from game.core.play.moves import Decision, Gamble, Intent, Jumped, News, Played, TookBack
from game.core.play.rules import S
from game.core.records.record import Player
from game.core.words import _, facts
from game.scenes import parts
from game.scenes.dialogs.rulebook import Rulebook
from game.scenes.faces import Mood
from game.scenes.faces.audience import Audience
from game.scenes.game_spec import Game
from game.scenes.header import LINE, Header
from game.scenes.mode import Mode
from game.scenes.results.screen import Verdict
from game.scenes.table import callouts
from game.scenes.table.pause import Pause
from game.scenes.table.phone_side import PhoneSide
from game.storage.people import id_of
from game.ui import theme
from game.ui.app import App
from game.ui.input.devices import Device, Pad, Phone
from game.ui.input.events import Cancel, Event, Key, Unplugged
from game.ui.motion import Beat
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Widget
from game.ui.widgets.hints import Hints

_GRACE_SECONDS = 2.2  # How long a computer, or the end of the game, waits for a take-back.


class Table(PhoneSide[S]):
    """The screen of a game in play. Each game subclasses it to draw its state and animate its moves."""

    def __init__(self, app: App, game: Game, mode: Mode) -> None:
        super().__init__(app)
        self.game, self.mode = game, mode
        self.host: Host[S] = mode.host
        self.match = self.host.match
        self.shown = self.match.state  # The state on screen, which lags while a move is animated.
        self.holders = self.match.holders  # Who holds each seat on screen. It lags like `shown`.
        self.audience = Audience(app, lambda: self.holders)
        self.music = mode.music
        self._grace = 0.0
        self.host.listeners.append(self.hear)

    # What each game fills in, besides its prompt and its phones' parts (see `PhoneSide`)

    def animate(self, played: Played[S]) -> Iterable[Beat]:
        """Return the beats that show a move. It is saved already, so quitting now buys no second try."""
        raise NotImplementedError

    def verdict(self) -> Verdict:
        raise NotImplementedError

    def own_widgets(self) -> Iterator[Widget]:
        yield from ()

    def own_hints(self) -> Hints:
        return {"move": _("Move"), "choose": _("Choose")} if self.person_to_play else {"choose": _("Skip")}

    def subtitle(self) -> str:
        series = self.match.series
        game = _("Game {number} of {count}", number=series.number, count=series.best_of)
        return facts(game if series.best_of > 1 else "", self.shown.progress.words)

    def offers(self) -> list[Button]:
        """Return the buttons beside the prompt."""
        if not self.may_take_back:
            return []
        tip = _("Or press Z") if self.app.input_state.by_mouse else ""
        return [Button("take-back", _("Take back"), self._take_back, tip=tip, shortcut=pygame.K_z)]

    def pause_extras(self) -> list[Button]:
        return [Button("rules", _("Rules"), self._open_rules)]

    @property
    def rule_page(self) -> int:
        """The number of the page at which the rules open."""
        return 0

    @property
    def in_hand(self) -> bool:
        """Whether a person is holding something, which Esc would put down."""
        return False

    def catch_up(self) -> None:
        """Show the match as it stands."""
        self.shown, self.holders = self.match.state, self.match.holders

    def forget(self) -> None:
        """Drop whatever the table remembers of how it got here."""

    def interlude(self) -> bool:
        """Open any screen that comes before the next move. Returns whether one did."""
        return False

    def epilogue(self, file_name: str, then: Action) -> None:
        then()

    # Between the host and the screen

    def send(self, *decisions: Decision) -> None:
        """Send decisions for the seat whose turn it is."""
        self.send_intents(*(Intent(self.match.state.seat or 0, decision) for decision in decisions))

    def send_intents(self, *intents: Intent[Gamble]) -> None:
        if not self.host.busy:  # A second click can come in the same frame as the first.
            self.host.send(*intents)

    def hear(self, news: News[S]) -> None:
        self.match = self.host.match
        match news:
            case Played():
                self._grace = _GRACE_SECONDS
                self.timeline.dismiss("told")
                self.timeline.add(*self.animate(news), Beat(0, begin=self.catch_up))
            case TookBack():
                self.app.sound.play("rub")
                self.catch_up()
            case Jumped():
                self.timeline.clear()
                self.audience.forget()
                self.forget()
                self.catch_up()

    def show(self, state: S) -> None:
        """Put a moment from within a move on the table."""
        self.shown = state

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds) | self.mode.update(seconds * self.speed, idle=self.idle)
        moving |= self.audience.update(seconds)
        if self.idle:
            self._grace -= seconds
        while not self.timeline.current and self._next_move():
            moving = True
        if self.match.over and self._may_go_on:
            self.mode.conclude(self.verdict(), self.epilogue)
            return True
        return moving

    def _next_move(self) -> bool:
        if self._may_go_on and not self.match.over and not self.interlude():
            self.host.begin_move()
        return self.host.work()

    @property
    def _may_go_on(self) -> bool:
        return self.idle and not self.mode.holding and not (self.host.can_undo and self._grace > 0)

    @property
    def idle(self) -> bool:
        """Whether all that is in the log has been shown, and no move is in the making."""
        return not (self.timeline.current or self.host.busy)

    @property
    def busy(self) -> bool:
        return not (self.idle or self.mode.holding)

    @property
    def person_to_play(self) -> Player | None:
        """The person whom the table is waiting for, or None."""
        seat = self.host.waiting_for if self.idle and not self.mode.holding else None
        return None if seat is None else self.holders[seat]

    @property
    def may_take_back(self) -> bool:
        return self.mode.free_play and self.host.entries_to_take_back > 0

    @property
    def speed(self) -> float:
        return super().speed * self.mode.haste

    def style(self, seat: int) -> SeatStyle:
        return parts.style(self.match, seat)

    def hand_style(self, seat: int) -> SeatStyle:
        """Return the style of whoever has this seat's turn, for prompt and pencil. Marks keep the seat's."""
        return parts.style_of(self.holders[seat], seat)

    def members(self, seat: int) -> list[str]:
        """Return the names of all who share this seat, for a sentence that must agree with their number."""
        return [member.name for member in self.match.players[seat].members]

    def name(self, seat: int) -> str:
        """Return the name of a seat's player or, in a team, of the member whose turn it is."""
        return self.holders[seat].name

    def is_a_person(self, seat: int | None) -> bool:
        """Whether this seat's turn is played by a person."""
        return seat is not None and seat in self.host.people and not self.holders[seat].bot

    @property
    def shows_hints(self) -> bool:
        """Whether the player to move is shown hints and odds."""
        return self.app.settings.hints_for(self.holders[self.shown.seat or 0])

    @property
    def child_to_play(self) -> bool:
        """Whether the player to move is a young child, who gets one hint, as a picture with no figures."""
        return self.holders[self.shown.seat or 0].helped

    def feeling(self, seat: int, mood: Mood, others: Mood | None = None) -> Beat:
        return Beat(0, begin=partial(self.audience.feel, seat, mood, others))

    def tell(self, words: str, above: Point, fill: str = theme.INK) -> None:
        self.timeline.linger(callouts.explanation(words, above, self.speed, fill), "told")

    def refuse(self, why: str, above: Point) -> None:
        self.app.sound.play("refuse", at=above)
        self.tell(why, above, theme.ALARM)

    # The frame round every game

    def widgets(self) -> Iterator[Widget]:
        return self.mode.widgets(self._own_and_top_widgets())

    @property
    def wants_focus(self) -> bool:
        return self.person_to_play is not None or self.mode.holding

    def hints(self) -> Hints:
        undo = _("Take back") if self.may_take_back else ""
        return self.mode.hints(self.own_hints() | {"undo": undo, "back": _("Pause")})

    def seats_played_by(self, device: Device) -> list[int]:
        """Return the seats that a device may play: all of them, unless each player has their own pad."""
        if not self.app.settings.own_pads:
            return list(range(len(self.holders)))
        return self.app.input_state.seats.seats_of(device, [id_of(holder) for holder in self.holders])

    def intercept(self, event: Event) -> bool:
        person = self.person_to_play
        match event:
            case Unplugged() if not self.mode.holding:
                self.pause()
                self.app.notify(_("A gamepad has come out. Plug it in again, or go on with anything else."))
            case Cancel(device=Phone()) if self.app.input_state.others_press(event.device):
                pass  # What is in hand is not this phone's to drop.
            case Key(device=Pad() as pad) if person and self.app.settings.own_pads:
                if self.app.input_state.seats.claim(pad, id_of(person), set(map(id_of, self.holders))):
                    return False
                words = _("It is {name}’s turn, on another gamepad", name=person.name)
                self.tell(words, (LINE.centerx, LINE.bottom + 70))
            case _:
                return False
        return True

    def back(self) -> None:
        if self.in_hand:
            self._put_down()
        elif self.mode.pauses:
            self.pause()
        else:
            self.app.pop()

    def pause(self) -> None:
        self.app.push(Pause(self.app, self.pause_extras, self.mode))

    def draw_header(self, canvas: Canvas) -> None:
        seat, beat, buttons = self.shown.seat, self.timeline.current, self.frame_buttons()
        header = Header(
            self.game.title,
            self.subtitle(),
            self.prompt(),
            beat.caption if beat else "",
            self.how(),
            self.shown.progress.words,
            "" if seat is None else self.name(seat),
            None if seat is None else self.hand_style(seat),
            buttons[0].rect.x - 14 if buttons else LINE.right,
        )
        self.mode.draw_header(canvas, header)

    def render(self, canvas: Canvas) -> None:
        super().render(canvas)
        self.audience.draw_remark(canvas)
        self.mode.timeline.draw(canvas)

    def bake_ahead(self, canvas: Canvas) -> None:
        self.audience.bake_ahead(canvas)

    def _own_and_top_widgets(self) -> Iterator[Widget]:
        yield from self.own_widgets()
        yield from self.frame_buttons()

    def frame_buttons(self) -> list[Button]:
        return flow.row([*self.offers(), *self.corner_buttons()], LINE, "right", 14)

    def corner_buttons(self) -> list[Button]:
        rules, pause = Button("rules", _("Rules"), self._open_rules), Button("pause", _("Pause"), self.pause)
        return self.mode.corner(rules, pause)

    def _put_down(self) -> None:
        self.handle(Cancel(device=self.app.input_state.active, time=self.app.time))

    def _take_back(self) -> None:
        self._put_down()  # The next player may already have the pencil or the dice in hand.
        self.timeline.skip()
        self.host.take_back()

    def _open_rules(self) -> None:
        self.app.push(Rulebook(self.app, self.game.title, self.game.screens().pages, self.rule_page))
