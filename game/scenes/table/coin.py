"""A coin toss between the players. It shows a result that has already been drawn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.core.plane import Point
from game.core.records.record import Player
from game.core.words import _
from game.scenes import parts
from game.scenes.faces import draw_face, draw_portrait
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import STAGE
from game.ui.motion import Beat
from game.ui.phone.panels import Panel
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets.basic import Action

_RADIUS = 110
_FACE = 94
_HALF_TURNS = 8


@dataclass(frozen=True)
class Call:
    question: str
    players: Sequence[Player]  # The winner first. The coin shows each in turn as it spins.


class CoinToss(Overlay):
    def __init__(self, app: App, tosses: Sequence[Call], then: Action) -> None:
        super().__init__(app)
        self.tosses, self._then, self._landed = tosses, then, False
        self.timeline.add(
            Beat(1.1, self._fly, partial(app.sound.play, "coin"), dizzy=True), Beat(1.5, begin=self._land)
        )

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if not self.timeline.current:
            self._then()
        return moving

    def phone_panel(self, person: str) -> Panel:
        return Panel(_("Watch the coin on the television"))

    def back(self) -> None:
        self.timeline.skip()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for toss, (x, y) in self._places():
            canvas.text(toss.question, (x, y + 180), theme.ASIDE, theme.MIST, "center", width=640)
            if self._landed:
                canvas.paint(_coin(toss.players[0], 1), (x, y))
                draw_portrait(canvas, toss.players[0], 0, (x, y), _FACE, "glad")
                canvas.text(
                    toss.players[0].name, (x, y + 250), theme.HEADLINE, theme.PAPER, "center", width=600
                )
            else:  # The face is baked ahead, so that the landing does not stutter.
                draw_face(canvas, toss.players[0], 0, (x, y), _FACE, "glad", 0)

    def _places(self) -> list[tuple[Call, Point]]:
        middle = (len(self.tosses) - 1) / 2
        return [(toss, (STAGE.centerx + 660 * (i - middle), 500)) for i, toss in enumerate(self.tosses)]

    def _fly(self, canvas: Canvas, share: float) -> None:
        to_go = _HALF_TURNS * (1 - share)
        for toss, (x, y) in self._places():
            coin = _coin(toss.players[round(to_go) % len(toss.players)], abs(math.cos(math.pi * to_go)))
            canvas.paint(coin, (x, y - 1200 * share * (1 - share)))

    def _land(self) -> None:
        self._landed = True
        self.app.sound.play("chime")
        for _toss, at in self._places():
            self.timeline.linger(particles.sparks(at, [theme.GOLD, theme.PAPER], 16, 220, 0.9))


def _coin(player: Player, flatness: float) -> Art:
    def face(radius: float, drop: float = 0) -> list[Point]:
        return [(x, y * flatness + drop) for x, y in shapes.arc((0, 0), radius, 0, math.tau)]

    style = parts.style_of(player)
    art = Art().shape(face(_RADIUS, 10), theme.DARK_GOLD, theme.DARK_GOLD, 6).shape(face(_RADIUS), theme.GOLD)
    art.shape(face(_RADIUS - 16), theme.blend(theme.GOLD, theme.WHITE, 0.6), theme.DARK_GOLD, 2)
    emblem = [(x, y * flatness) for x, y in shapes.marker_points(style.shape, (0, 0), 50)]
    return art.shape(emblem, style.on_paper)
