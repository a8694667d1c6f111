"""The pencil and the ruler in the hands of someone with a mouse or a phone."""

from collections.abc import Callable

from game.core.plane import Point, clamp, rounded
from game.core.play.moves import Decision
from game.core.words import _
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board import tools
from game.games.stroke_star.view.board.camera import Camera
from game.games.stroke_star.view.board.resting import at_rest
from game.games.stroke_star.view.board.tools import Ruling
from game.games.stroke_star.view.gestures import Grip, Strain
from game.scenes.pencil import Pose
from game.ui.app import App
from game.ui.input import events
from game.ui.input.devices import Phone

_STRAIN_SOUNDS: dict[Strain, str] = {"creaking": "creak", "cracked": "crack"}


class Pointing:
    """Turns the events of a mouse or a phone into a pull of the pencil or a drag of the ruler."""

    def __init__(
        self,
        app: App,
        camera: Camera,
        send: Callable[[Decision, float | None], object],
        rule: Callable[[Ruling], object],
        tell: Callable[[str, Point], object],
    ) -> None:
        """`send` also gets the time at which a finger lifted, or None for the mouse."""
        self._app, self._camera, self._send, self._rule, self._tell = app, camera, send, rule, tell
        self.true_flick = self.sturdy = False
        self.grip: Grip | None = None
        self.ruling: Ruling | None = None
        self.phone: Phone | None = None  # The phone that holds the pencil or the ruler, if one does.
        self.broken_pose: Pose | None = None  # How the pencil was held when it last snapped.
        self._strain: Strain = "sound"

    def drop(self) -> None:
        self.grip = self.ruling = self.phone = None

    def handle(self, event: events.Event, race: Race) -> None:
        """Act on an event of the mouse, whose press takes the pencil or the ruler from a phone."""
        sheet = self._camera.sheet
        if self.phone and isinstance(event, events.Press):
            self.drop()
        match event:
            case events.Cancel():
                self.drop()
            case _ if self.phone:
                pass
            case events.Press(at, time=time) if race.step.action == "stroke":
                self.grip = Grip(at, time, true_flick=self.true_flick, sturdy=self.sturdy)
            case events.Press(at) if self._camera.paper.collidepoint(at):
                self.ruling = Ruling(rounded(sheet.under(at)), rounded(sheet.under(at)))
            case events.PointerMove(at, time=time) if self.grip:
                self.grip.move(at, time)
            case events.PointerMove(at) if self.ruling:
                self.ruling = self.ruling.dragged(race, sheet.under(at))
            case events.Release(at, time=time) if self.grip:
                self.grip.move(at, time)
                self._let_go(self.grip)
            case events.Release(at) if self.ruling:
                ruling, self.ruling = self.ruling.dragged(race, sheet.under(at)), None
                self._rule(ruling)

    def handle_phone(self, event: events.Event, phone: Phone, race: Race) -> None:
        """Act on a phone's event, unless another device holds the pencil or the ruler."""
        if (self.grip or self.ruling) and self.phone != phone:
            return
        match event:
            case events.Cancel():
                self.drop()
            case events.Pulled() if race.step.action == "stroke":
                self._follow_finger(event, phone)
            case events.Pointer() if race.step.action == "obstacle":
                self._follow_trackpad(event, phone, race)

    def update(self, seconds: float, race: Race) -> bool:
        if self.phone in self._app.input_state.seats.away:
            self.drop()
            return True
        if not (grip := self.grip):
            return False
        grip.hold(seconds, self._app.time)
        if grip.strain == "broken":
            self.broken_pose = tools.pose_of(grip, at_rest(self._camera.sheet, race)[0])
            self._send("snap", None)
        elif grip.strain != self._strain and grip.strain in _STRAIN_SOUNDS:
            self._app.sound.play(_STRAIN_SOUNDS[grip.strain])
        self._strain = grip.strain
        return True

    def _follow_finger(self, event: events.Pulled, phone: Phone) -> None:
        # A phone's pencil never snaps, since a lost connection looks just like a finger that holds on.
        grip = self.grip or Grip((0, 0), event.time, true_flick=False, sturdy=True)
        self.grip, self.phone = grip, phone
        grip.pull(event)
        if isinstance(event, events.LetGo):
            self.drop()
            if grip.aim:
                self._send(grip.aim, event.time)

    def _follow_trackpad(self, event: events.Pointer, phone: Phone, race: Race) -> None:
        """Keep the pointer on the paper. Each press or release is one tap, which begins or ends the line."""
        paper, (x, y) = self._camera.paper, event.at
        self._app.pointer = clamp(x, paper.left, paper.right - 1), clamp(y, paper.top, paper.bottom - 1)
        at, tapped = self._camera.sheet.under(self._app.pointer), not isinstance(event, events.PointerMove)
        if self.ruling:
            ruling = self.ruling = self.ruling.dragged(race, at)
            if tapped:
                self.drop()
            if tapped and not ruling.is_a_click:
                self._rule(ruling)
        elif tapped:
            self.ruling, self.phone = Ruling(rounded(at), rounded(at)), phone

    def _let_go(self, grip: Grip) -> None:
        self.grip, above = None, (grip.pointer[0], grip.pointer[1] - 20)
        if grip.aim:
            self._send(grip.aim, None)
        elif grip.true_flick:
            self._tell(_("Let go while the mouse is still moving"), above)
        else:
            self._tell(_("Hold the button down and pull back"), above)
