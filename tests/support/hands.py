"""Someone who has only a keyboard, or only a gamepad."""

import math
from collections import deque
from random import Random

import pygame

from game.games.battleship import bot as gunner
from game.games.battleship.ships import name
from game.games.stargame import coach
from game.games.stroke_star import entries
from game.games.stroke_star.view.input import key_and_pad_aim
from game.scenes.table.table import Table
from game.ui.input.events import ARROWS
from game.ui.input.pads import DEAD_ZONE, FULL_TILT
from game.ui.widgets.controls import neighbour
from tools.drive.tours.life_and_fortune import follow_the_coach
from tools.drive.tours.racing import await_the_line, wanted

BUTTONS = {
    pygame.K_RETURN: pygame.CONTROLLER_BUTTON_A,
    pygame.K_ESCAPE: pygame.CONTROLLER_BUTTON_B,
    pygame.K_SPACE: pygame.CONTROLLER_BUTTON_X,
    pygame.K_PAGEDOWN: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    pygame.K_LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    pygame.K_RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    pygame.K_UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    pygame.K_DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
}


def in_a_turn(robot, entries):
    return getattr(robot.app.scene, "person_to_play", None) and len(robot.app.scene.match.movers) >= entries


def routes(start, widgets):
    """The arrows that lead from one widget to each that they can reach."""
    found, waiting = {start.id: []}, deque([start])
    while waiting:
        here = waiting.popleft()
        yield here, found[here.id]
        for arrow in ARROWS:
            if (there := neighbour(here, widgets, arrow)).id not in found:
                found[there.id] = [*found[here.id], arrow]
                waiting.append(there)


class Hands:
    def __init__(self, robot, pad=None):
        self.robot, self.pad, self.luck = robot, pad, Random(1)

    def press(self, *keys):
        for key in keys:
            self.robot.hesitate()
            self.robot.key(key) if self.pad is None else self.robot.button(BUTTONS[key], self.pad)

    def choose(self, *labels):
        for label in labels:
            if self.robot.app.input_state.by_mouse:
                self.press(pygame.K_UP)
            scene, goal = self.robot.app.scene, self.robot.find(label).id
            paths = routes(scene.controls.focused, list(scene.offered()))
            self.press(*next(path for widget, path in paths if widget.id == goal))
            assert scene.controls.focused.id == goal
            self.press(pygame.K_RETURN)

    def play_on(self, until=lambda: False):
        """Until the results are up."""
        robot = self.robot
        for _ in range(20_000):
            scene = robot.app.scene
            if type(scene).__name__ in ("Results", "Menu") or until():
                return
            if type(scene).__name__ == "Question":
                self.choose("yes")
            elif not isinstance(scene, Table) or scene.timeline.current:
                self.press(pygame.K_RETURN)
            elif scene.person_to_play:
                getattr(self, scene.game.id.removesuffix("-3d").replace("-", "_"))(scene)
            else:
                robot.step()
        raise TimeoutError

    def stroke_star(self, table):
        _, decision = wanted(table, self.luck)
        if decision == "pass":
            self.press(pygame.K_RETURN if table.last_call else pygame.K_SPACE)
        elif isinstance(decision, str):
            self._lay_ruler(table, *entries.read(decision).points)
        elif self.pad is None:
            turn = (decision.angle - table.hand.keys_and_pad.aim.angle + math.pi) % math.tau - math.pi
            self._repeat(turn / key_and_pad_aim.TURN, pygame.K_LEFT, pygame.K_RIGHT)
            self._repeat(
                (decision.pressure - table.hand.keys_and_pad.aim.pressure) / key_and_pad_aim.SQUEEZE,
                pygame.K_DOWN,
                pygame.K_UP,
            )
            await_the_line(self.robot, table)
            self.press(pygame.K_RETURN)
        else:
            tilt = DEAD_ZONE + decision.pressure * (FULL_TILT - DEAD_ZONE)
            self.robot.tilt((-tilt * math.cos(decision.angle), -tilt * math.sin(decision.angle)), self.pad)
            await_the_line(self.robot, table)
            self.press(pygame.K_RETURN)
            self.robot.tilt((0, 0), self.pad)

    def _lay_ruler(self, table, start, end):
        if table.action != "obstacle":
            self.press(pygame.K_SPACE)
        for axis, keys in enumerate([(pygame.K_LEFT, pygame.K_RIGHT), (pygame.K_UP, pygame.K_DOWN)]):
            self._repeat(
                ((start[axis] + end[axis]) / 2 - table.hand.keys_and_pad.middle[axis])
                / key_and_pad_aim.SLIDE,
                *keys,
            )
        turn = (math.atan2(end[1] - start[1], end[0] - start[0]) - table.hand.keys_and_pad.slant) % math.pi
        self._repeat(turn / key_and_pad_aim.RULER_TURN, None, pygame.K_PAGEDOWN)
        ruling = table.hand.keys_and_pad.ruling(table.turn.race)
        if not (ruling.refusal or ruling.seals):
            self.press(pygame.K_RETURN)
            return
        self.press(pygame.K_SPACE)
        if table.last_call:
            self.press(pygame.K_RETURN)

    def _repeat(self, times, backwards, forwards):
        self.press(*[forwards if times > 0 else backwards] * abs(round(times)))

    def stargame(self, table):
        pad = table.match.state
        move = coach.advise(pad)[0].move if pad.dice else ()
        if isinstance(move, str):
            self.choose(move)
            return
        kept = list(move)
        for number, die in enumerate(table.tray.dice if pad.dice else (), 1):
            if (die.face in kept) != bool(die.parked):
                self.choose(f"die-{number}")
                self.robot.wait(0.3)
            if die.parked:
                kept.remove(die.face)
        self.robot.wait(0.5 * bool(pad.dice))
        self.press(pygame.K_SPACE)

    def life_and_fortune(self, table):
        follow_the_coach(table, self.choose, lambda index: self.choose(f"die-{index + 1}"))

    def battleship(self, table):
        if table.dockyard.curtain:
            self.choose("show-my-grid")
        elif table.shown.placing:
            self.choose("b2")
            self.press(pygame.K_PAGEDOWN, pygame.K_RIGHT, pygame.K_RETURN)
            assert table.dockyard.editor.draft.ships == {0: {(2, 1), (2, 2), (2, 3), (2, 4)}}
            self.choose("shuffle", "ready")
        else:
            self.choose(name(gunner.aim(table.shown.target, "medium", self.luck)).lower())

    def tic_tac_toe(self, table):
        self.choose(f"box-{self.luck.choice(table.shown.free) + 1}")
