"""The animations of a throw for a sum: the dice are counted towards the target, and hit or miss it."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from pygame import FRect

from game.core.plane import Point, ahead, mix
from game.core.words import _
from game.games.life_and_fortune.view import chooser
from game.games.life_and_fortune.view.cards import closeup
from game.scenes.dice.tray import Tray
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import STAGE, centred
from game.ui.motion import Beat, Timeline, ease_out, overshoot, part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

# How long a die is counted for, and the pause before a deciding one, in seconds.
_SECONDS_PER_DIE, _SECONDS_BEFORE_DECIDER = 0.17, 0.6
_GIANT = theme.Type(theme.SHOUT.face, 330, exact=True)
_NEAR = "#FF9A2E"
_ROSETTE = centred((0, 0), 888, 888)


class SumAnimations:
    def __init__(self, app: App, timeline: Timeline, tray: Tray) -> None:
        self._app, self._timeline, self._tray = app, timeline, tray
        self._meter = chooser.ROW.inflate(0, 10)

    def count_up(self, faces: Sequence[int], targets: Sequence[int]) -> Iterator[Beat]:
        """Add up the dice one by one, and pause before the last if it can still make a hit."""
        sums = [0, *accumulate(sorted(faces, reverse=True))]
        for number, total in enumerate(sums[1:], 1):
            deciding = number == len(faces) - 1 and any(1 <= target - total <= 6 for target in targets)
            draw = partial(self._draw_count, targets, sums[number - 1], total, number)
            sound = partial(
                self._app.sound.play, "count", mix(0.35, 1, number / len(faces)), self._meter.center
            )
            yield Beat(_SECONDS_BEFORE_DECIDER if deciding else _SECONDS_PER_DIE, draw, sound)

    def miss(self, total: int, targets: Sequence[int]) -> Beat:
        return Beat(0.4, lambda canvas, share: self._draw_meter(canvas, targets, total, total, theme.MIST))

    def near_miss(self, total: int, targets: Sequence[int]) -> Beat:
        words = _("One short!") if total + 1 in targets else _("One too many!")

        def draw(canvas: Canvas, share: float) -> None:
            teeter = 0 if self._app.settings.calm else 0.45 * math.sin(share * 30) * (1 - share)
            self._draw_meter(canvas, targets, total + teeter, total, _NEAR)
            pill = centred((closeup.AREA.centerx + 60 * teeter, closeup.AREA.centery), 900, 160)
            canvas.panel(pill, 80, _NEAR, theme.WHITE, 4)
            canvas.text(words, pill.center, theme.SHOUT, theme.INK, "center", width=pill.w - 40)

        return Beat(1.3, draw, partial(self._app.sound.play, "near", at=self._meter.center))

    def hit(self, total: int, colour: str, caption: str) -> Beat:
        centre, rosette = STAGE.center, partial(_paint_rosette, colour)

        def draw(canvas: Canvas, share: float) -> None:
            opacity = min(part(share, 0, 0.08), 1 - part(share, 0.85, 1))
            drop = 0 if self._app.settings.calm else 160 * (1 - overshoot(share * 4))
            at = centre[0], centre[1] + drop
            canvas.shifted(*at).slow_layer(("rosette", colour), rosette, _ROSETTE, opacity)
            canvas.text(str(total), (at[0], at[1] - 10), _GIANT, theme.INK, "center", opacity=opacity)

        def begin() -> None:
            self._app.sound.play("star")
            self._app.shake(10)
            for x in (-360, 360):
                sparks = particles.sparks((centre[0] + x, centre[1]), [theme.GOLD, colour], 26, 480, 1.5)
                self._timeline.linger(sparks)

        return Beat(1.3, draw, begin, caption=caption)

    def _draw_count(
        self, targets: Sequence[int], before: int, total: int, counted: int, canvas: Canvas, share: float
    ) -> None:
        tray = self._tray
        for die in sorted(tray.loose, key=lambda die: -die.face)[:counted]:
            ring = centred(tray.place(die), 1.56 * tray.edge, 1.56 * tray.edge)
            canvas.panel(ring, ring.h / 2, None, theme.GOLD, 4)
        self._draw_meter(canvas, targets, mix(before, total, ease_out(share * 2)), total, theme.PAPER)

    def _draw_meter(
        self, canvas: Canvas, targets: Sequence[int], filled: float, total: int, colour: str
    ) -> None:
        meter, most = self._meter, max(targets) + 6
        track = FRect(meter.x + 116, meter.bottom - 32, meter.w - 146, 18)

        def place(figure: float) -> Point:
            return track.x + track.w * min(figure / most, 1), track.centery

        canvas.panel(meter, 18, theme.PANEL, theme.PANEL_EDGE)
        canvas.text(str(total), (meter.x + 58, meter.centery), theme.HEADLINE, colour, "center")
        canvas.panel(track, 9, theme.RAISED)
        canvas.panel(track.move_to(w=max(place(filled)[0] - track.x, track.h)), 9, colour)
        for number, target in enumerate(sorted(set(targets))):
            x, y = place(target)
            canvas.paint(shapes.star(17), (x, y))
            # Shift the labels apart, so that two close targets can both be read.
            aside = (number - (len(set(targets)) - 1) / 2) * 26
            canvas.text(str(target), (x + aside, y - 38), theme.LABEL, theme.GOLD, "center")


def _paint_rosette(colour: str, canvas: Canvas) -> None:
    art = Art()
    for ray in range(12):
        angle = ray * math.tau / 12
        art.shape([(0, 0), ahead((0, 0), angle - 0.1, 440), ahead((0, 0), angle + 0.1, 440)], colour)
    art.shape(shapes.star_points((0, 0), 350, 20, 0.86), theme.GOLD, theme.DARK_GOLD, 6)
    canvas.paint(art.disc((0, 0), 262, theme.PAPER, theme.WHITE, 10))
