"""The pencil and the ruler in the hands of someone with a mouse."""

from collections.abc import Callable

from game.core.plane import Point, rounded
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

_STRAIN_SOUNDS: dict[Strain, str] = {"creaking": "creak", "cracked": "crack"}


class Mouse:
    """Turns mouse events into a pull of the pencil or a drag of the ruler."""

    def __init__(
        self,
        app: App,
        camera: Camera,
        send: Callable[[Decision], object],
        rule: Callable[[Ruling], object],
        tell: Callable[[str, Point], object],
    ) -> None:
        self._app, self._camera, self._send, self._rule, self._tell = app, camera, send, rule, tell
        self.true_flick = self.sturdy = False
        self.grip: Grip | None = None
        self.ruling: Ruling | None = None
        self.broken_pose: Pose | None = None  # How the pencil was held when it last snapped.
        self._strain: Strain = "sound"

    def drop(self) -> None:
        self.grip = self.ruling = None

    def handle(self, event: events.Event, race: Race) -> None:
        sheet = self._camera.sheet
        match event:
            case events.Cancel():
                self.drop()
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

    def update(self, seconds: float, race: Race) -> bool:
        if not (grip := self.grip):
            return False
        grip.hold(seconds, self._app.time)
        if grip.strain == "broken":
            self.broken_pose = tools.pose_of(grip, at_rest(self._camera.sheet, race)[0])
            self._send("snap")
        elif grip.strain != self._strain and grip.strain in _STRAIN_SOUNDS:
            self._app.sound.play(_STRAIN_SOUNDS[grip.strain])
        self._strain = grip.strain
        return True

    def _let_go(self, grip: Grip) -> None:
        self.grip, above = None, (grip.pointer[0], grip.pointer[1] - 20)
        if grip.aim:
            self._send(grip.aim)
        elif grip.true_flick:
            self._tell(_("Let go while the mouse is still moving"), above)
        else:
            self._tell(_("Hold the button down and pull back"), above)
