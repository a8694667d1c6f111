"""What a person holds on their turn: the pencil or the ruler, by mouse, phone, keys, one key or gamepad."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.core.plane import Point
from game.core.play.moves import Decision
from game.core.records.record import FlickStyle, Player
from game.flicking.forecast import Cone, cone_in, forecast
from game.flicking.pencils import Aim, HeldPencil
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board import gauge, marks, tools
from game.games.stroke_star.view.board.aiming import draw_aim
from game.games.stroke_star.view.board.camera import Camera
from game.games.stroke_star.view.board.resting import at_rest
from game.games.stroke_star.view.board.tools import Ruling
from game.games.stroke_star.view.gestures import Sway
from game.games.stroke_star.view.input import prompts
from game.games.stroke_star.view.input.key_and_pad_aim import KeyAndPadAim
from game.games.stroke_star.view.input.own_key import OwnKey
from game.games.stroke_star.view.input.pointing import Pointing
from game.scenes.pencil import draw_pencil, leaning
from game.storage.people import id_of
from game.ui.app import App
from game.ui.input.devices import KEYBOARD, OneKey
from game.ui.input.events import ARROWS, Cancel, Event, Key, Press
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle


def _spared(race: Race, cone: Cone) -> list[int]:
    """Return the sheltered rivals whom the stroke would otherwise cut."""
    position = race.position
    sheltered = (
        tuple(seat for seat in position.rivals if seat not in position.cuttable) if race.cutting else ()
    )
    return list(forecast(replace(position, cuttable=sheltered), cone).cuts) if sheltered else []


class TurnInput:
    """The pencil or ruler of the person to play, whichever device moves it."""

    def __init__(
        self,
        app: App,
        camera: Camera,
        send: Callable[[Decision], object],
        rule: Callable[[Ruling], object],
        tell: Callable[[str, Point], object],
    ) -> None:
        self._app, self._camera, self._send = app, camera, send
        self.pointing = Pointing(app, camera, self._let_go, rule, tell)
        self.keys_and_pad = KeyAndPadAim(app)
        self._own_key: OwnKey | None = None
        self.sway = Sway()
        self._style: FlickStyle = "timed"

    @property
    def style(self) -> FlickStyle:
        """The player's style of flick. A phone has no true flick, and gets the timed one instead."""
        return "timed" if self._style == "true" and self.pointing.phone else self._style

    @property
    def aim(self) -> Aim | None:
        """The aim as it is shown on the screen, or None if the pencil is at rest."""
        if key := self.own_key:
            return key.swing.aim
        aim = (self.pointing.grip and self.pointing.grip.aim) if self._by_pointing else self.keys_and_pad.aim
        return self._timed(aim, self.sway.phase) if aim else None

    @property
    def own_key(self) -> OwnKey | None:
        """The key with which the player joined, unless they have taken the pencil with something else."""
        key = self._own_key
        return key if key and not (key.stepped_aside or self.pointing.grip) else None

    @property
    def in_hand(self) -> bool:
        return bool(
            self.pointing.grip or self.pointing.ruling or (self.own_key and self.own_key.swing.engaged)
        )

    @property
    def sways_on_a_phone(self) -> bool:
        return self._style in ("timed", "true")

    def gesture(self, race: Race, *, has_a_phone: bool) -> prompts.Gesture:
        device, timed, held = self._app.input_state.scheme, self.style == "timed", self.pointing
        if self.own_key:
            return "one key"
        if has_a_phone and (held.phone or not (held.grip or held.ruling)):
            if race.step.action == "obstacle":
                return "second tap" if held.ruling else "first tap"
            return "release" if timed and held.grip and self.aim else "finger"
        if race.step.action == "obstacle":
            return "drag" if device == "mouse" else "ruler"
        if device == "mouse" and timed:
            return "release" if self.aim else "pull"
        if device == "mouse":
            return "swipe" if self.style == "true" else "pull"
        if device == "keys":
            return "timed arrows" if timed else "arrows"
        return "timed stick" if timed else "stick"

    def begin_turn(self, race: Race, player: Player, pencil: HeldPencil) -> None:
        style = self._app.settings.flick_of(player)
        self._style, self.pointing.true_flick, self.sway = style, style == "true", Sway()
        self.pointing.sturdy = pencil.sturdy
        self.pointing.drop()
        self.keys_and_pad.begin_turn(race)
        flicks = race.step.action == "stroke" and not (player.bot or race.outcome)
        device = self._app.input_state.seats.device_of(id_of(player)) if flicks else None
        self._own_key = OwnKey(device, race, pencil) if isinstance(device, OneKey) else None

    def drop(self) -> None:
        self.pointing.drop()
        self._let_the_key_go()

    def follow_mouse(self, event: Event, race: Race) -> None:
        if isinstance(event, Press | Cancel):
            self._let_the_key_go()
        self.pointing.handle(event, race)

    def follow_own_key(self, event: Event) -> None:
        if not self.pointing.grip and self._own_key and (aim := self._own_key.handle(event)):
            self._send(aim)

    def press(self, key: Key, race: Race) -> None:
        if self._own_key and key.key in ARROWS:
            self._own_key.stepped_aside = True
        self.keys_and_pad.press(key, race)

    def flick_by_key(self) -> None:
        self.pointing.drop()
        if not self.own_key:
            self._let_go(self.keys_and_pad.aim, None)
        elif aim := self.aim:
            self._send(aim)

    def update(self, seconds: float, race: Race, person: Player, pencil: HeldPencil) -> bool:
        tilted = self.keys_and_pad.follow_stick(person, race, seconds)
        moving = self.pointing.update(seconds, race) or tilted
        if key := self.own_key:
            key.stepped_aside = tilted
            key.update(seconds)
            return True
        if not (aim := self.aim) or aim.phase is None or race.step.action != "stroke":
            self.sway.rest(self._app.time)
            return moving
        crossed = self.sway.advance(seconds / pencil.sweep(aim.pressure), self._app.time)
        if crossed and pencil.skip_chance(aim.pressure):
            self._app.sound.play("tick")
        return True

    def draw_pencil(
        self,
        canvas: Canvas,
        race: Race,
        pencil: HeldPencil,
        style: SeatStyle,
        pencil_colour: str,
        names: Sequence[str],
    ) -> None:
        sheet, grip, aim = self._camera.sheet, self.pointing.grip, self.aim
        if self.pointing.phone or self.own_key:
            pencil = replace(pencil, sturdy=True)
        elif grip and not grip.true_flick:
            tools.draw_pull(canvas, grip)
        if not aim:
            rest, opacity = at_rest(sheet, race)
            draw_pencil(canvas, rest, pencil_colour, opacity)
            return
        pose = leaning(sheet.at(race.dots[race.step.seat]), aim.angle, aim.pressure)
        pose = tools.pose_of(grip, pose) if grip else pose
        draw_aim(
            canvas, sheet, race, pencil, aim, pose, style, pencil_colour, grip.gauge if grip else aim.pressure
        )
        if grip and grip.in_the_red:
            tools.warn_of_strain(canvas, grip, pose, tears=pencil.pencil.tears)
            return
        if self.own_key and not self.in_hand:  # Nobody could read a forecast that swings.
            return
        cone = cone_in(race.position, pencil, aim)
        ahead = forecast(race.position, cone)
        gauge.draw_forecast(canvas, sheet, ahead)
        label, colour = gauge.words_for(
            ahead, cone, aim, names, spared=_spared(race, cone), figures=not pencil.for_a_child
        )
        spots = sheet.line((*race.dots, race.sky.star.at, *race.stardust, *race.sky.holes))
        gauge.draw_label(canvas, label, colour, sheet.line(cone.middle[-1]), spots, self._camera.paper)

    def draw_ruler(self, canvas: Canvas, race: Race, colour: str, in_question: Ruling | None) -> None:
        sheet, pointer = self._camera.sheet, self._app.pointer
        if not self._by_pointing:
            tools.draw_ruling(canvas, sheet, self.keys_and_pad.ruling(race), colour)
        elif ruling := self.pointing.ruling or in_question:
            tools.draw_ruling(canvas, sheet, ruling, colour)
        elif self._camera.paper.collidepoint(pointer):
            x, y = sheet.under(pointer)
            marks.draw_ruler(canvas, sheet, (x, y), (x + 1, y))

    @property
    def _by_pointing(self) -> bool:
        return self._app.input_state.by_mouse or bool(self.pointing.phone)

    def _let_the_key_go(self) -> None:
        """Set the aim swinging again, without a flick."""
        if self._own_key:
            self._own_key.handle(Cancel(device=KEYBOARD, time=self._app.time))

    def _timed(self, aim: Aim, phase: float) -> Aim:
        return aim.released_at(phase) if self.style == "timed" else aim

    def _let_go(self, decision: Decision, lifted_at: float | None) -> None:
        """Send a decision. A timed aim uses the sway as last drawn or, from a phone, as the finger lifted."""
        if isinstance(decision, Aim) and lifted_at is None:
            decision = self._timed(decision, self.sway.phase)
        elif isinstance(decision, Aim) and lifted_at is not None and self.sways_on_a_phone:
            decision = decision.released_at(self.sway.phase_at(lifted_at))
        self._send(decision)
