"""The simulation of dice thrown into a tray. Lengths are in die edges.

pymunk moves the dice in the plane, and each also bounces and tumbles. The motion alone would not be fair,
since a gesture can be repeated. So each die is first turned by its own random one of the cube's 24 rotations.
The motion cannot tell those apart, and they put every face on top equally often.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Protocol, TypeVar

import pymunk

from game.core.plane import Point, ahead, bearing, clamp
from game.core.play.moves import Chance, Gamble, Move
from game.core.records import entries
from game.core.records.entries import Dice
from game.core.records.record import Player
from game.core.tasks import Task, finish
from game.physics import cube
from game.physics.cube import Pose, Turn

TRAY = (10.0, 6.0)
STEP = 1 / 90
RADIUS = 0.74  # More than half a face's diagonal, so dice that are apart as discs are apart as cubes.
HAND_HEIGHT = 1.1
_SPEEDS = (11.0, 22.0)
_GRAVITY = 60.0
_BOUNCE = 0.52
_ROLLING_RADIUS = 0.62
_SPRING, _DAMPING = 420.0, 30.0
_BRAKES_AT = 0.95
_LONGEST = 2.5
_QUIETEST_CLACK = 1.5


class Toss(Gamble, frozen=True):
    """The release of the dice: where the hand lets go, and how fast it is moving."""

    at: Point = (1.8, TRAY[1] - 2)
    velocity: Point = (16.0, -5.0)
    turns: tuple[Turn, ...] = ()  # The dice's orientations in the hand, or () if they were not shown.


@dataclass(frozen=True)
class Clack:
    """One audible collision of a die."""

    time: float
    against: str  # "felt", "rim" or "die".
    speed: float


@dataclass(frozen=True)
class Throw:
    """A finished simulation of a throw, which can be played back."""

    # Every die's pose at each step, before its entry in `rotations` is applied.
    clip: Sequence[Sequence[Pose]]
    rotations: Sequence[Turn]
    clacks: Sequence[Clack]

    @property
    def seconds(self) -> float:
        return (len(self.clip) - 1) * STEP

    def poses(self, share: float) -> list[Pose]:
        index, within = divmod(share * (len(self.clip) - 1), 1)
        before, after = self.clip[int(index)], self.clip[min(int(index) + 1, len(self.clip) - 1)]
        step = [cube.glide(a, b, within) for a, b in zip(before, after, strict=True)]
        return [
            pose._replace(turn=cube.compose(pose.turn, own))
            for pose, own in zip(step, self.rotations, strict=True)
        ]

    @property
    def faces(self) -> Dice:
        return tuple(cube.top(pose.turn)[0] for pose in self.poses(1))

    def landing_on(self, faces: Dice) -> "Throw":
        """Return the same motion with the dice turned to land on `faces`, for a replay or a lesson."""
        rotations = [
            next(own for own in cube.ROTATIONS if cube.top(cube.compose(pose.turn, own))[0] == face)
            for pose, face in zip(self.clip[-1], faces, strict=True)
        ]
        return replace(self, rotations=rotations)


def in_hand(at: Point, count: int) -> list[Point]:
    """Return where dice lie in a hand over the tray: in a ring, touching neither each other nor the rim."""
    ring = RADIUS / math.sin(math.pi / count) if count > 1 else 0
    x, y = (clamp(part, ring + RADIUS, side - ring - RADIUS) for part, side in zip(at, TRAY, strict=True))
    return [ahead((x, y), math.tau * index / count + 0.4, ring) for index in range(count)]


def throw(count: int, toss: Toss, luck: Random) -> Throw:
    return finish(throwing(toss, luck, [cube.UNTURNED] * count))


class AwaitsDice(Protocol):
    @property
    def to_throw(self) -> int: ...


A = TypeVar("A", bound=AwaitsDice)


def real_dice(state: AwaitsDice, player: Player, decision: Gamble | Move, luck: Random) -> Task[Move]:
    """Turn a toss into a roll by simulating it. A roll already decided gets a motion that matches it."""
    if isinstance(decision, Move) and not state.to_throw:
        return decision
    toss = decision if isinstance(decision, Toss) else Toss()
    turns = toss.turns if len(toss.turns) == state.to_throw else [cube.UNTURNED] * state.to_throw
    thrown = yield from throwing(toss, luck, turns)
    if isinstance(decision, Move):
        return replace(decision, motion=thrown.landing_on(entries.thrown(decision.entry)))
    return Move(entries.write("roll", *thrown.faces), motion=thrown)


def loaded(chance: Chance[A], faces_for: Callable[[A], Dice]) -> Chance[A]:
    """Wrap `chance` so that the dice show the faces from `faces_for`, for a lesson.

    A throw is left alone unless `faces_for` gives exactly one face for each die.
    """

    def prepared(state: A, player: Player, decision: Gamble | Move, luck: Random) -> Task[Move]:
        move, faces = (yield from chance(state, player, decision, luck)), faces_for(state)
        if not isinstance(move.motion, Throw) or len(faces) != state.to_throw:
            return move
        return Move(entries.write("roll", *faces), motion=move.motion.landing_on(faces))

    return prepared


def throwing(toss: Toss, luck: Random, turns: Sequence[Turn]) -> Task[Throw]:
    """Simulate a throw to its end, yielding after each step. `turns` is how the dice lie in the hand."""
    count = len(turns)
    rotations = [luck.choice(cube.ROTATIONS) for _ in range(count)]
    space, clacks = _tray(), []
    speed = math.hypot(*toss.velocity)
    heading = bearing((0, 0), toss.velocity) if speed > 1 else bearing(toss.at, (TRAY[0] / 2, TRAY[1] / 2))
    dice = [
        _Die.leaving(space, at, heading, clamp(speed, *_SPEEDS), turn, luck)
        for at, turn in zip(in_hand(toss.at, count), turns, strict=True)
    ]
    clip = [[die.pose for die in dice]]

    def hear(arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        if arbiter.is_first_contact and (impact := arbiter.total_impulse.length / 1.8) > _QUIETEST_CLACK:
            clacks.append(
                Clack(len(clip) * STEP, "rim" if space.static_body in arbiter.bodies else "die", impact)
            )

    space.on_collision(post_solve=hear)
    while (time := len(clip) * STEP) < _LONGEST and not all(die.still for die in dice):
        space.step(STEP)
        for die in dice:
            if (landing := die.step(time)) > _QUIETEST_CLACK:
                clacks.append(Clack(time, "felt", landing))
        clip.append([die.pose for die in dice])
        yield
    return Throw(clip, rotations, clacks)


def _tray() -> pymunk.Space:
    space, (width, height), thick = pymunk.Space(), TRAY, 3.0
    space.collision_slop, space.collision_bias = 0.005, 0.5 ** (1 / STEP)
    corners = [
        (-thick, -thick),
        (width + thick, -thick),
        (width + thick, height + thick),
        (-thick, height + thick),
    ]
    for index, corner in enumerate(corners):
        wall = pymunk.Segment(space.static_body, corners[index - 1], corner, thick)
        wall.elasticity, wall.friction = 0.8, 0.4
        space.add(wall)
    return space


@dataclass
class _Die:
    body: pymunk.Body
    pose: Pose
    rise: float
    spin: list[float] = field(default_factory=list)
    still: bool = False

    @classmethod
    def leaving(
        cls, space: pymunk.Space, at: Point, heading: float, speed: float, turn: Turn, luck: Random
    ) -> "_Die":
        body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, RADIUS))
        body.position = at
        body.velocity = ahead((0, 0), heading + luck.uniform(-0.45, 0.45), speed * luck.uniform(0.7, 1.2))
        body.angular_velocity = luck.uniform(-9, 9)
        disc = pymunk.Circle(body, RADIUS)
        disc.elasticity, disc.friction = 0.8, 0.4
        space.add(body, disc)
        return cls(
            body, Pose(*at, HAND_HEIGHT, turn), luck.uniform(0, 6), [luck.uniform(-16, 16) for _ in "xy"]
        )

    def step(self, time: float) -> float:
        """Bounce and tumble the die for one step. Return the speed at which it hit the felt, or 0."""
        body, landing = self.body, 0.0
        (vx, vy), twist, (wx, wy) = body.velocity, body.angular_velocity, self.spin
        self.rise -= _GRAVITY * STEP
        height, speed = self.pose.height + self.rise * STEP, math.hypot(vx, vy)
        up_x = up_y = 1.0
        if height <= 0:
            _, (up_x, up_y, _) = cube.top(self.pose.turn)
            height, landing = 0.0, -self.rise
            self.rise = landing * _BOUNCE if landing > 2 else 0.0
            # The slower the die and the older the throw, the more it settles instead of rolling on.
            lying = clamp(max(1 - speed / 4, (time - _BRAKES_AT) * 2.5))
            grip = 0.6 if self.rise else 25 * STEP * (1 - lying)
            wx += (-vy / _ROLLING_RADIUS - wx) * grip + (_SPRING * up_y - _DAMPING * wx) * lying * STEP
            wy += (vx / _ROLLING_RADIUS - wy) * grip - (_SPRING * up_x + _DAMPING * wy) * lying * STEP
            drag = 0.1 if self.rise else (1.1 + 6 * lying + 25 * max(time - _BRAKES_AT, 0)) * STEP
            body.velocity = vx * (1 - drag), vy * (1 - drag)
            body.angular_velocity = twist * (1 - drag - 2 * STEP)
        self.spin = [wx, wy]
        turn = cube.compose(cube.about(wx * STEP, wy * STEP, twist * STEP), self.pose.turn)
        x, y = body.position
        moved = abs(x - self.pose.x) + abs(y - self.pose.y)
        self.still = (
            not height and max(moved / STEP, abs(twist), abs(wx), abs(wy), 20 * math.hypot(up_x, up_y)) < 0.08
        )
        self.pose = Pose(x, y, height, turn)
        return landing
