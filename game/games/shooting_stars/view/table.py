"""The screen of a heat. It joins the host, the arena and the players' devices, and runs the clock."""

import math
from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _, named
from game.games.shooting_stars import cup
from game.games.shooting_stars.host import HeatHost
from game.games.shooting_stars.view.aiming.aimers import Aimers, AnyDevice
from game.games.shooting_stars.view.aiming.devices import how_to_flick
from game.games.shooting_stars.view.aiming.phone_panel import onlooker_panel, pulling_panel, racer_panel
from game.games.shooting_stars.view.arena import clocks, tags
from game.games.shooting_stars.view.arena.arena import Arena
from game.games.shooting_stars.view.arena.commentary import arrival
from game.games.shooting_stars.view.arena.pause import HeatPause
from game.games.shooting_stars.view.arena.sidelines import Sidelines
from game.games.shooting_stars.view.lobby.claiming import Claiming
from game.games.shooting_stars.view.sketch import sketch
from game.scenes import parts
from game.scenes.dialogs.rulebook import Rulebook
from game.scenes.game_spec import Game
from game.scenes.header import LINE, Header
from game.scenes.mode import Mode
from game.scenes.results.screen import Verdict
from game.scenes.table.pause import unpausing
from game.storage.people import id_of
from game.ui import theme
from game.ui.app import App
from game.ui.input.devices import Phone
from game.ui.input.events import Cancel, Event, Pointer
from game.ui.phone.panels import Panel
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.hints import Hints

ROOM = FRect(250, 88, 1420, 956)  # The room for the paper.
_ROOM_UNDER_A_BAR = FRect(250, 132, 1420, 912)
_TOP = FRect(24, 14, 1872, 60)
_CORNER = 330  # The width of each end of the top line.
_COMMENTARY = theme.Type(theme.PROMPT.face, 44)
_LINGER_SECONDS = 1.3  # How long a finished heat stays on the screen.


class HeatTable(Scene):
    """A heat in play. It is never `busy`, since no press may be taken for skipping an animation."""

    open_to_phones = True

    def __init__(self, app: App, game: Game, mode: Mode, *, warms_up: bool = False) -> None:
        """Set up a heat. If `warms_up` is set, everybody first practises, as they would in a lobby."""
        super().__init__(app)
        assert isinstance(mode.host, HeatHost)
        self.game, self.mode, self.host, self.music = game, mode, mode.host, mode.music
        room = _ROOM_UNDER_A_BAR if mode.has_a_bar else ROOM
        self.arena = Arena(app, self.host, room)
        self.aimers = AnyDevice(app, self.host) if mode.has_a_bar else Aimers(app, self.host)
        self.arena.on_snip, self.aimers.on_press = self.aimers.rumble, self.arena.pulse
        record, sheet = self.host.match.record, self.arena.sheet
        points = cup.totals(record.cup.results, len(record.players)) if record.cup else ()
        self._sidelines = Sidelines(self.arena, record.players, points, room)
        self.countdown = clocks.Countdown(app)
        self._last_seconds = clocks.LastSeconds(app, sheet.rect, sheet.at(sheet.sky.star.at))
        self._begun = mode.has_a_bar or bool(record.log)  # Whether "Go" is past. A lesson or replay has none.
        self._warms_up = warms_up and bool(self.host.people)
        self._on_top = False
        self._over_for = 0.0
        self._title = self.host.heat.progress.words if record.cup else named(sheet.sky.name)

    def enter(self) -> None:
        self._on_top = True
        if self.host.heat.over or self.mode.has_a_bar:
            return
        faces = list(map(self.arena.face_at, self.host.heat.racing))
        beat = clocks.RESUME_BEAT if self._begun else clocks.START_BEAT
        self.countdown.begin(beat, self.arena.sheet.rect, faces)
        if not self._begun:
            self.host.count_down(clocks.BEATS * beat)
        self._name_the_faces(clocks.BEATS * beat)

    def update(self, seconds: float) -> bool:
        heat = self.host.heat
        if (self._warms_up or self.aimers.missing) and not heat.over and not self.mode.has_a_bar:
            self._hand_out_devices(waits=self._warms_up)
            return True
        self.mode.update(seconds, idle=self.arena.settled)
        if self.mode.holding:  # A phone's pad goes away, so its finger will never be heard to lift.
            self.aimers.drop_every_aim()
        self.aimers.update(seconds)
        passed = seconds * self.mode.haste * self.arena.animator.pace
        if not (self.mode.holding or (self._begun and self.countdown.running)):
            self.host.advance(passed)
        self.countdown.update(seconds)
        self._begun |= not self.countdown.running
        self.arena.update(passed, self.aimers.think)
        heat = self.host.heat
        self._last_seconds.follow(math.inf if heat.over else (heat.deadline - self.host.now) / 1000)
        self._over_for = self._over_for + seconds if heat.over and self.arena.settled else 0
        if self._over_for > _LINGER_SECONDS and not self.mode.holding:
            self.mode.conclude(self._verdict(), lambda file_name, then: then())
        return True

    def intercept(self, event: Event) -> bool:
        if isinstance(event.device, Phone) and not isinstance(event, Pointer) and self.host.people:
            self.aimers.handle(event)
            return True
        if isinstance(event, Cancel) and self.app.window.unattended and self._on_top and self.mode.pauses:
            self.pause()
        # A player's stick and button must never work the focus. Only the mouse meets the buttons first.
        return not (isinstance(event, Pointer | Cancel) or self.wants_focus) and self.aimers.handle(event)

    def handle(self, event: Event) -> None:
        if isinstance(event, Pointer | Cancel):
            self.aimers.handle(event)

    def cancel(self) -> None:
        super().cancel()
        self.aimers.drop_every_aim()

    @property
    def seated(self) -> Sequence[Player]:
        return () if self.mode.has_a_bar else self.host.players

    def latecomer_offer(self, player: Player) -> Panel | None:
        return self.mode.latecomer_offer(player) if self.seated else None

    def phone_panel(self, person: str) -> Panel:
        if not self.host.people:  # This is a replay.
            return super().phone_panel(person)
        if self.mode.has_a_bar:  # This is a lesson, which anybody may try.
            return self.mode.phone_panel(pulling_panel("", ()), how_to_flick(Phone(0)))
        for seat in self.host.people:
            if id_of(self.host.players[seat]) == person:
                return racer_panel(self.aimers, self.arena, seat, self.phone_choices())
        return onlooker_panel()

    def back(self) -> None:
        if self.mode.pauses:
            self.pause()
        else:
            self.app.pop()

    def pause(self) -> None:
        self._open(HeatPause(self.app, self._pause_buttons, self.mode))

    @property
    def wants_focus(self) -> bool:
        return self.mode.has_a_bar and (self.mode.holding or not self.host.people)

    def widgets(self) -> Iterator[Widget]:
        return self.mode.widgets(self._corner_buttons())

    def hints(self) -> Hints:
        return self.mode.hints({})

    def draw(self, canvas: Canvas) -> None:
        self.arena.draw(canvas, self.aimers.aims)
        self._sidelines.draw(canvas, self._devices())
        if not self.app.settings.calm and not self.app.fade.holding:
            self._sidelines.bake_moods(canvas)
        self._last_seconds.draw(canvas)
        self.countdown.draw(canvas)
        progress, words = self._title, self.commentary
        if self.mode.has_a_bar:
            edge = min((button.rect.x - 14 for button in self._corner_buttons()), default=LINE.right)
            how = how_to_flick(device) if (device := self.aimers.device(0)) else ""
            self.mode.draw_header(
                canvas, Header(self.game.title, progress, words, "", how, progress, "", None, edge)
            )
        else:
            canvas.text(progress, _TOP.midleft, theme.ASIDE, theme.MIST, width=_CORNER)
            canvas.text(
                words, _TOP.center, _COMMENTARY, theme.WHITE, "center", width=_TOP.w - 2 * _CORNER - 30
            )

    def render(self, canvas: Canvas) -> None:
        super().render(canvas)
        self.mode.timeline.draw(canvas)

    @property
    def commentary(self) -> str:
        """The sentence at the top: the latest news, or else what everybody is to do."""
        heat, players = self.host.heat, self.host.players
        if not self._begun:
            return self._opening_words()
        if self.countdown.running:
            return _("Get ready to go on")
        if news := self.arena.animator.commentary.words:
            return news
        if heat.over:
            return arrival(players[heat.home[0]].name, 1) if heat.home else _("Time is up!")
        if asleep := self.aimers.asleep:
            return _(
                "{name}’s phone is away. Press any free button to take over.", name=self._name(asleep[0])
            )
        if self._last_seconds.number:
            return _("Hurry! Everyone who gets home scores")
        return _("Flick to the star whenever your ring is full")

    def _opening_words(self) -> str:
        late = [seat for seat, delay in enumerate(self.host.heat.options.delays) if delay]
        if cup.counts_double(self.host.match.record):
            return _("The last heat counts double!")
        if len(late) == 1:
            return _(
                "Nobody has more points than {name}, who starts a little later", name=self._name(late[0])
            )
        return _("Find your face, and take aim")

    def _name_the_faces(self, seconds: float) -> None:
        """Name people's faces for a countdown, with a word for a late start or a shelter."""
        animator, options = self.arena.animator, self.host.heat.options
        animator.tags.clear()
        for seat in self.host.heat.racing:
            delay = options.delays[seat] / 1000 if options.delays and not self._begun else 0
            at, colour = self.arena.face_at(seat), animator.runners[seat].style.on_paper
            if delay:
                words = _("{name} starts later", name=self._name(seat))
            elif seat in options.sheltered and not self._begun:
                words = _("{name} is safe", name=self._name(seat))
            else:
                words = self._name(seat)
            if delay or seat in self.host.people:
                animator.tag(words, at, colour, tags.NOTE, seconds + delay, [self.countdown.rect])

    def _name(self, seat: int) -> str:
        return self.host.players[seat].name

    def _devices(self) -> list[str]:
        return [self.aimers.label(seat) or parts.who(each) for seat, each in enumerate(self.host.players)]

    def _corner_buttons(self) -> list[Button]:
        buttons = self.mode.corner(self._rules_button(), Button("pause", _("Pause"), self.pause))
        if self.mode.has_a_bar:
            return flow.row(buttons, LINE, "right", 14)
        return flow.row([button for button in buttons if button.id != "rules"], _TOP, "right", 14)

    def _pause_buttons(self) -> list[Button]:
        swappable = [seat for seat in self.host.people if not isinstance(self.aimers.device(seat), Phone)]
        if len(swappable) < 2 or self.host.heat.over:
            return [self._rules_button()]
        swap = Button("swap-devices", _("Swap devices"), lambda: self._hand_out_devices(waits=True))
        return [self._rules_button(), unpausing(self.app, swap)]

    def _hand_out_devices(self, *, waits: bool) -> None:
        self._warms_up = False
        ways_out = self.mode.ways_without_devices()
        self._open(Claiming(self.app, self.game, self.host.players, ways_out, waits=waits))

    def _rules_button(self) -> Button:
        def open_rules() -> None:
            self._open(Rulebook(self.app, self.game.title, self.game.screens().pages, 0))

        return Button("rules", _("Rules"), open_rules)

    def _open(self, overlay: Scene) -> None:
        self._on_top = False
        self.app.push(overlay)

    def _verdict(self) -> Verdict:
        match = self.host.match
        notes = [""] * len(match.players)
        return Verdict(self.commentary, notes, lambda canvas, room: sketch(canvas, room, match))
