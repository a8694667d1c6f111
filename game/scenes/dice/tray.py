"""A felt tray whose dice can be picked, gathered, shaken and thrown."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from pygame import FRect

from game.core.plane import Point, clamp, mix
from game.physics import cube
from game.physics.cube import Pose
from game.physics.dice import HAND_HEIGHT, TRAY, Throw, Toss, in_hand
from game.scenes.dice import look
from game.ui.app import App
from game.ui.input.events import Cancel, Event, LetGo, PointerMove, Press, Pulled, Release
from game.ui.input.pointer_speed import Trail
from game.ui.motion import Beat

_RIM = 0.26
_GLIDE = 16.0  # How quickly a die closes on where it belongs, per second.
_TURNED_A_FRAME = 3
_DRAG_DISTANCE = 16.0
_THROW_SPEED = 9.0  # The least speed that counts as a throw, in die edges a second.
_RATTLE_EVERY = 2.2
_LEAST_PULL = 0.15  # A shorter pull on a phone is a slip of the finger, and throws nothing.
_PULLED_SPEEDS = 11.0, 22.0  # How fast no pull and a full pull throw, in die edges a second.


@dataclass(eq=False)
class Die:
    pose: Pose
    landed: Pose
    parked: Pose | None = None  # Where the die waits while it is kept out of the next throw.
    drawn: Pose = field(init=False)

    def __post_init__(self) -> None:
        self.drawn = self.pose

    @property
    def face(self) -> int:
        return cube.top(self.landed.turn)[0]


class Tray:
    """The dice on the table and their felt. Poses are measured in edges of a die."""

    def __init__(self, app: App, topleft: Point, width: float) -> None:
        self.app = app
        self.edge = width / (TRAY[0] + 2 * _RIM)
        self.rect = FRect(topleft, (width, (TRAY[1] + 2 * _RIM) * self.edge))
        self.felt = self.rect.inflate(-2 * _RIM * self.edge, -2 * _RIM * self.edge)
        self.dice: list[Die] = []
        self._pressed: Point | None = None
        self._hand: Trail | None = None
        self._pull: Point | None = None  # How far a finger on a phone has pulled the dice back.
        self._grabbed: Die | None = None
        self._gathering: Point | None = None
        self._flying: list[Die] = []
        self._shaken, self._tossed = 0.0, False

    @property
    def loose(self) -> list[Die]:
        return [die for die in self.dice if not die.parked]

    @property
    def held(self) -> bool:
        return self._hand is not None or self.pulled

    @property
    def pulled(self) -> bool:
        """Whether the dice are held by a finger on a phone."""
        return self._pull is not None

    @property
    def gathered(self) -> bool:
        """Whether the loose dice are about to be rolled."""
        return self._gathering is not None

    def clear(self) -> None:
        self.drop()
        self.dice, self._flying, self._gathering = [], [], None

    def lay_out(self, faces: Sequence[int]) -> None:
        """Place dice with these faces in a rough row, without showing a throw."""
        rng, self.dice = Random(sum(faces)), []
        for index, face in enumerate(faces):
            turn = cube.compose(cube.about(0, 0, rng.uniform(-0.4, 0.4)), cube.showing(face))
            x, y = (
                TRAY[0] / 2 + (index - (len(faces) - 1) / 2) * 1.55,
                TRAY[1] / 2 + rng.uniform(-0.35, 0.35),
            )
            self.dice.append(Die(Pose(x, y, 0, turn), Pose(x, y, 0, turn)))

    def take(self, count: int) -> None:
        """Have this many dice ready in a row. New ones come in from the corner."""
        before, corner = self.dice, Pose(*Toss().at)
        self.lay_out([*(die.face for die in before), *range(1, 7)][:count])
        for index, die in enumerate(self.dice):
            die.pose = die.drawn = before[index].pose if index < len(before) else corner

    def ready(self, count: int) -> None:
        if not count == len(self.loose) == len(self.dice):
            self.take(count)

    def park(self, die: Die, at: Point | None) -> None:
        """Slide a die to a place on the stage, or back to where it landed."""
        die.parked = Pose(*self._in_edges(at), 0, cube.showing(die.face, die.landed.turn)) if at else None

    def place(self, die: Die) -> Point:
        x, y, height, _ = die.pose
        return self.felt.x + x * self.edge, self.felt.y + (y - height * math.sin(look.TILT)) * self.edge

    def die_at(self, at: Point) -> Die | None:
        near = [die for die in self.dice if math.dist(self.place(die), at) < 0.75 * self.edge]
        return min(near, key=lambda die: math.dist(self.place(die), at), default=None)

    def handle(
        self, event: Event, on_pick: Callable[[Die], object], on_toss: Callable[[Toss], object] | None
    ) -> None:
        """Pick a die on a click, or gather the loose dice on a drag or a pull if they may be thrown."""
        match event:
            case Pulled() if on_toss and not (self._hand or self._pressed):
                self._follow_pull(event, on_toss)
            case Press(at):
                self._pressed, self._pull = at, None
            case PointerMove(at, time=time) if self._hand:
                self._hand.move(at, time)
            case PointerMove(at, time=time) if (
                self._pressed and on_toss and self.rect.collidepoint(self._pressed)
            ):
                if math.dist(at, self._pressed) > _DRAG_DISTANCE:
                    self._hand, self._grabbed, self._pressed = (
                        Trail(at, time),
                        self.die_at(self._pressed),
                        None,
                    )
                    self.app.sound.play("rattle", at=at)
            case Release(at, time=time) if self._hand and on_toss:
                self._hand.move(at, time)
                (vx, vy), self._hand = self._hand.velocity, None
                if self.rect.collidepoint(at) or math.hypot(vx, vy) > _THROW_SPEED * self.edge:
                    on_toss(Toss(self._in_edges(at), (vx / self.edge, vy / self.edge)))
                elif self._grabbed:  # A die that is set down outside the tray is meant to be kept.
                    on_pick(self._grabbed)
            case Release() if self._pressed:
                die, self._pressed = self.die_at(self._pressed), None
                if die:
                    on_pick(die)
            case Cancel():
                self.drop()

    def drop(self) -> None:
        self._hand = self._pressed = self._pull = None

    def _follow_pull(self, event: Pulled, on_toss: Callable[[Toss], object]) -> None:
        (x, y), length = event.by, math.hypot(*event.by)
        if not isinstance(event, LetGo):
            self._pull = event.by
        elif length < _LEAST_PULL:
            self.drop()
        else:
            speed = mix(*_PULLED_SPEEDS, clamp(length))
            on_toss(Toss(_pulled_back(event.by), (-x / length * speed, -y / length * speed)))

    def let_go(self, toss: Toss | None) -> Toss:
        """Release the dice and return their toss. Dice that nobody holds start from the tray's corner.

        The dice wait there to be rolled.
        """
        self.drop()
        self._tossed, toss = toss is not None, toss or Toss()
        self._gathering = toss.at
        return Toss(toss.at, toss.velocity, tuple(die.pose.turn for die in self.loose))

    def roll(self, thrown: Throw) -> list[Beat]:
        """Return the beats that show a throw of the loose dice."""
        rattle = partial(self.app.sound.play, "rattle", at=self.rect.center)
        dice, gather = self.loose, [] if self._tossed else [Beat(0.2, begin=rattle)]
        self._tossed, self._gathering = False, self._gathering or Toss().at
        clacks = list(thrown.clacks)

        def fly(share: float) -> None:
            self._gathering, self._flying = None, dice
            for die, pose in zip(dice, thrown.poses(share), strict=True):
                die.pose = pose
            due = [clack for clack in clacks if clack.time <= share * thrown.seconds]
            del clacks[: len(due)]
            for clack in sorted(due, key=lambda clack: -clack.speed)[:2]:
                loudness = clamp(clack.speed / 13, 0.1, 1)
                self.app.sound.play(f"clack-{clack.against}", loudness, self.place(dice[0]))

        def land() -> None:
            self._gathering, self._flying = None, []
            for die, pose in zip(dice, thrown.poses(1), strict=True):
                die.pose = die.landed = pose
            # Sort the dice from left to right, so that the number keys count them as the eye does.
            in_order = iter(sorted(dice, key=lambda die: die.pose.x))
            self.dice = [next(in_order) if die in dice else die for die in self.dice]

        return [*gather, Beat(thrown.seconds, step=fly, dizzy=True), Beat(0, begin=land)]

    def update(self, seconds: float) -> bool:
        targets = {die: die.parked or die.landed for die in self.dice if die not in self._flying}
        if self._hand:
            self._hand.rest(seconds, self.app.time)
            self._shake(seconds, self._hand.velocity)
            hand: Point | None = self._in_edges(self._hand.at)
        elif self._pull:
            hand = self._rattle(seconds, self._pull)
        else:
            hand = self._gathering
        if hand:
            for die, (x, y) in zip(self.loose, in_hand(hand, len(self.loose)), strict=True):
                targets[die] = Pose(x, y, HAND_HEIGHT, die.pose.turn)
        moving = [(die, target) for die, target in targets.items() if die.pose != target]
        for die, target in moving:
            there = (
                math.dist(die.pose[:3], target[:3]) < 0.004
                and abs(cube.likeness(die.pose.turn, target.turn)) > 0.99999
            )
            die.pose = target if there else cube.glide(die.pose, target, 1 - math.exp(-_GLIDE * seconds))
        return self._catch_up() or bool(moving)

    def _catch_up(self) -> bool:
        """Turn the few dice whose pictures lag most, as redrawing is slow. Return whether any lagged."""
        behind = [die for die in self.dice if die.drawn != die.pose]
        behind.sort(
            key=lambda die: (
                abs(cube.likeness(die.pose.turn, die.drawn.turn))
                - abs(die.pose.height - die.drawn.height) / 50
            )
        )
        for die in behind[: 1 if self._gathering else _TURNED_A_FRAME]:
            die.drawn = die.pose
        return bool(behind)

    def _rattle(self, seconds: float, pull: Point) -> Point:
        """Shake the dice that a phone holds, the harder the longer its pull. Return where the hand is."""
        (x, y), vigour = _pulled_back(pull), 0.4 + 0.6 * clamp(math.hypot(*pull))
        across, down = vigour * math.sin(19 * self.app.time), vigour * math.cos(23 * self.app.time)
        self._shake(seconds, (12 * self.edge * across, 12 * self.edge * down))
        sway = 0 if self.app.settings.calm else 0.15
        return x + sway * across, y + sway * down

    def _shake(self, seconds: float, velocity: Point) -> None:
        vx, vy = (clamp(part / self.edge, -18, 18) * seconds for part in velocity)
        for index, die in enumerate(self.loose):
            tumble = cube.about(-vy * (1 + index / 4), vx * (2 - index / 4), (vx + vy) * (index % 3 - 1))
            die.pose = die.pose._replace(turn=cube.compose(tumble, die.pose.turn))
        self._shaken += math.hypot(vx, vy)
        if self._shaken > _RATTLE_EVERY and self.loose:
            self._shaken = 0
            self.app.sound.play("rattle", 0.7, self.place(self.loose[0]))

    def _in_edges(self, at: Point) -> Point:
        return (at[0] - self.felt.x) / self.edge, (at[1] - self.felt.y) / self.edge


def _pulled_back(by: Point) -> Point:
    """Return the place in the tray to which a pull draws the dice, in die edges."""
    return TRAY[0] * (0.5 + 0.32 * by[0]), TRAY[1] * (0.5 + 0.32 * by[1])
