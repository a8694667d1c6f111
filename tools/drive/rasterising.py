"""Count the pixels of vector art and of layers that each visible frame makes, the same on any machine.

As a script, this walks the tours and lists the frames that exceed the bound.
"""

import argparse
import traceback
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import current_thread, main_thread
from unittest.mock import patch

from pygame import FRect, Rect, Surface

from game.ui.render.art import Art
from game.ui.render.canvas import Canvas, Painter
from tools.drive.robot import Robot, without_a_screen
from tools.drive.tours import TOURS, grand_tour

MOST_SCREENS = 0.25
"""The most that one visible frame may rasterise, as a share of the screen's pixels."""


@contextmanager
def heavy_frames(robot: Robot, most: float = MOST_SCREENS) -> Iterator[dict[str, float]]:
    """Watch the robot's frames, and collect the visible ones that rasterise more than `most` screens.

    The result maps each scene, and the function that asked for the most pixels, to its heaviest such frame.
    Jobs are not counted, nor are frames that draw nothing or that bake a scene behind the last one's picture.
    """
    heavy: dict[str, float] = {}
    pixels: Counter[str] = Counter()
    render, bake = Art.render, Canvas.bake

    def counted(art: Art, scale: float, area: Rect) -> Surface:
        if current_thread() is main_thread():
            pixels[_asker()] += area.w * area.h
        return render(art, scale, area)

    def counted_layer(canvas: Canvas, key: Hashable, paint: Painter, rect: FRect | None = None) -> Surface:
        def counted_paint(layer: Canvas) -> None:
            if current_thread() is main_thread():
                pixels[_asker()] += layer.surface.width * layer.surface.height
            paint(layer)

        return bake(canvas, key, counted_paint, rect)

    @contextmanager
    def one_frame() -> Iterator[None]:
        app = robot.app
        pixels.clear()
        was_holding = app.fade.holding
        yield
        width, height = app.window.canvas.surface.size
        screens = pixels.total() / (width * height)
        if screens > most and not (robot.at_rest or was_holding or app.fade.holding):
            place = f"{type(app.scene).__name__}: {pixels.most_common(1)[0][0]}"
            heavy[place] = max(round(screens, 2), heavy.get(place, 0))

    with (
        patch.object(Art, "render", counted),
        patch.object(Canvas, "bake", counted_layer),
        patch.object(robot, "around_frame", one_frame),
    ):
        yield heavy


def _asker() -> str:
    """Name the innermost running function that is part of neither the renderer nor this module."""
    codes = (frame.f_code for frame, _ in traceback.walk_stack(None))
    code = next(c for c in codes if c.co_filename != __file__ and "render" not in Path(c.co_filename).parts)
    return f"{Path(code.co_filename).stem}.{code.co_qualname}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tour", choices=TOURS, help="default: all")
    parser.add_argument("--most", type=float, default=MOST_SCREENS, help="the bound, in screens")
    args = parser.parse_args()
    without_a_screen()
    with (
        TemporaryDirectory() as home,
        closing(Robot(Path(home), (640, 360), frame_rate=20)) as robot,
        heavy_frames(robot, args.most) as heavy,
    ):
        list(TOURS.get(args.tour, grand_tour)(robot))
    for place, screens in sorted(heavy.items(), key=lambda item: -item[1]):
        print(f"{screens:5.2f} {place}")
    raise SystemExit(bool(heavy))


if __name__ == "__main__":
    main()
