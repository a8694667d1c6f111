"""The announcement of a change of turn: a banner with the player's face and name, beside their dot."""

import math
from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.core.plane import Point, ahead, bearing
from game.core.records.record import Player
from game.core.words import _
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board.camera import Camera
from game.games.stroke_star.view.hud import corners
from game.scenes import parts
from game.scenes.faces import Mood, draw_face, draw_portrait
from game.ui import theme
from game.ui.app import App
from game.ui.layout import centred
from game.ui.motion import Beat, Timeline, overshoot, part
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of

_SECONDS, _SECONDS_FOR_A_COMPUTER = 2.4, 1.0
_ARRIVES_IN, _LEAVES_IN = 0.25, 0.25
_HEIGHT = 176
_WORDS_FROM = 192  # How far from the banner's left end its words begin.
_WIDEST_NAME = 520
_CLEAR = 96  # The gap between the dot and the banner.
_EDGE = 116  # The strips along the paper's top and foot are kept for offers and help.
_TRAVEL = 70


class Herald:
    """Announces each player whose turn has come. Play never waits for it."""

    def __init__(self, app: App, timeline: Timeline, camera: Camera) -> None:
        self._app, self._timeline, self._camera = app, timeline, camera
        self._announced: tuple[int, Player] | None = None

    @property
    def showing(self) -> bool:
        return self._timeline.showing("turn")

    def announce(self, race: Race, player: Player) -> None:
        """Announce the player of the race's next step, unless they were the last to be announced."""
        seat, action = race.step
        if (seat, player) == self._announced or (player.bot and action == "obstacle"):
            return
        self._announced = seat, player
        if not player.bot:
            self._app.sound.play("turn", at=self._camera.sheet.at(race.dots[seat]))
        self._timeline.linger(self._banner(race, player), "turn")

    def dismiss(self) -> None:
        self._timeline.dismiss("turn")

    def _banner(self, race: Race, player: Player) -> Beat:
        (seat, action), camera, calm = race.step, self._camera, self._app.settings.calm
        task = _task(player, action)
        size = _size(player, task)
        room = camera.paper.inflate(-32, -2 * _EDGE)
        offset = _clearest(camera.sheet.line((*race.dots, race.sky.star.at)), seat, size, room)
        seconds = _SECONDS_FOR_A_COMPUTER if player.bot else _SECONDS

        def draw(canvas: Canvas, share: float) -> None:
            (x, y), age = camera.sheet.at(race.dots[seat]), share * seconds
            rect = centred((x + offset[0], y + offset[1]), *size).clamp(room)
            if not calm:  # It slides in from its player's side of the table.
                rect.x += _TRAVEL * (1 if seat % 2 else -1) * (1 - overshoot(age / _ARRIVES_IN))
            opacity = min(part(age, 0, _ARRIVES_IN / 2), 1 - part(age, seconds - _LEAVES_IN, seconds))
            _draw_board(canvas, rect, player, seat, task, opacity)
            at = rect.x + _HEIGHT / 2 + 4, rect.centery
            draw_portrait(
                canvas, player, seat, at, corners.FACE, _mood(calm=calm), opacity, slot=(self, seat)
            )

        return Beat(seconds * (1 if player.bot else self._app.pace), draw)


def _task(player: Player, action: str) -> str:
    return "" if player.bot else _("Your flick") if action == "stroke" else _("Draw an obstacle")


def _size(player: Player, task: str) -> tuple[float, float]:
    words = min(max(width_of(player.name, theme.HEADLINE), width_of(task, theme.NAME)), _WIDEST_NAME)
    return _WORDS_FROM + words + 56, _HEIGHT


def _draw_board(canvas: Canvas, rect: FRect, player: Player, seat: int, task: str, opacity: float) -> None:
    """Draw all of a banner but its face."""
    canvas.panel(rect, _HEIGHT / 2, parts.style_of(player, seat).on_paper, theme.WHITE, 5, opacity=opacity)
    width = _size(player, task)[0] - _WORDS_FROM - 48
    for text, style, down in ((player.name, theme.HEADLINE, -22 if task else 0), (task, theme.NAME, 44)):
        at = rect.x + _WORDS_FROM, rect.centery + down
        canvas.text(text, at, style, theme.WHITE, width=width, opacity=opacity)


def bake_boards(canvas: Canvas, players: Sequence[Player]) -> None:
    """Have every player's banner made, without showing any."""
    unseen = replace(canvas, frame=[])
    for seat, team in enumerate(players):
        for player in team.members:
            task = _task(player, "stroke")
            _draw_board(unseen, FRect((0, 0), _size(player, task)), player, seat, task, 0.5)


def bake_faces(canvas: Canvas, holders: Sequence[Player], *, calm: bool) -> None:
    """Have the banners' faces made, so that none waits behind a slower job."""
    for seat, player in enumerate(holders):
        draw_face(canvas, player, seat, (0, 0), corners.FACE, _mood(calm=calm), 0, slot=("announced", seat))


def _mood(*, calm: bool) -> Mood:
    return "calm" if calm else "keen"


def _clearest(spots: Sequence[Point], seat: int, size: tuple[float, float], room: FRect) -> Point:
    """Return the banner's offset from a seat's dot that hides least. The last of the spots is the star."""
    dot, (across, down) = spots[seat], (size[0] / 2 + _CLEAR, size[1] / 2 + _CLEAR)
    onward = ahead(dot, bearing(dot, spots[-1]), 2 * _CLEAR)
    weighted = [(dot, 20), (onward, 2), *((spot, 3) for spot in spots)]

    def cost(offset: Point) -> float:
        rect = centred((dot[0] + offset[0], dot[1] + offset[1]), *size).clamp(room)
        hidden = sum(weight for spot, weight in weighted if rect.inflate(_CLEAR, _CLEAR).collidepoint(spot))
        return hidden + math.dist(rect.center, dot) / room.w

    return min(((x * across, y * down) for x in (0, -1, 1) for y in (-1, 1, 0) if x or y), key=cost)
