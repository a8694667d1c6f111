"""The tool in hand, the selection, and the gesture that is under way."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, get_args

import numpy as np

from game.core.errors import IllegalError, RefusedError
from game.core.plane import Point, mix
from game.core.words import _
from game.editor import gestures, laying, painting, transforms
from game.editor.edits import deleted
from game.editor.gestures import Corners, Gesture, Guides, Handling, Lassoing, Measuring
from game.editor.parts import (
    STAR,
    Kind,
    LineKind,
    Part,
    box_round,
    lines_of,
    part_at,
    parts_within,
    radius_of,
    whole_of,
    with_points,
)
from game.editor.sky_file import SkyFile
from game.sky.generate.stamps import Stamp
from game.sky.geometry.terrain import Floats
from game.sky.model import KINDS, Sky
from game.sky.outlines import line_of
from game.sky.things.kinds import Key

PaintTool = Literal["fill", "brush", "stickers"]
Tool = (
    LineKind
    | PaintTool
    | Literal["eraser", "select", "points", "things", "dots", "star", "ruler", "flick", "pan"]
)
Manner = Literal["freehand", "corners", "stamp"]
Reshape = Literal["drag", "bend", "remove"]

_PENS: tuple[LineKind, ...] = get_args(LineKind)
_PAINTING: dict[Tool, Callable[[Sky, Point, Guides, painting.Paintbox], Gesture]] = {
    "fill": painting.Filling,
    "brush": painting.Brushing,
    "stickers": painting.Sticking,
}
KNOB = (0, 0)


class Tools:
    """The editor's tools, which turn presses, drags and releases into edits of a sky."""

    def __init__(self, file: SkyFile) -> None:
        self.file = file
        self.tool: Tool = "outline"
        self.manner: Manner = "freehand"
        self.stamp: Stamp = "circle"
        self.reshape: Reshape = "drag"
        self.thing: Key = next(iter(KINDS))
        self.dot = 0
        self.paintbox = painting.Paintbox()
        self.guides = Guides()
        self.selection: list[Part] = []
        self.gesture: Gesture | None = None
        self.measured: Measuring | None = None
        self._preview: tuple[Gesture, Point, Sky] | None = None

    @property
    def held(self) -> dict[Part, Floats]:
        return self.gesture.held() if self.gesture else {}

    @property
    def shown(self) -> Sky:
        """The sky as it would be if the gesture ended now, except for the lines that are `held`."""
        gesture, last = self.gesture, self._preview
        if not (gesture and gesture.live):
            markers = {part: line_of(points) for part, points in self.held.items() if not part.is_line}
            with suppress(RefusedError):
                return with_points(self.file.sky, markers) if markers else self.file.sky
            return self.file.sky
        sky = last[2] if last and last[0] is gesture else self.file.sky
        if not last or last[:2] != (gesture, gesture.at):
            with suppress(RefusedError):
                sky = gesture.result().sky
            self._preview = gesture, gesture.at, sky
        return sky

    @property
    def pen(self) -> LineKind | None:
        """The kind of line that the tool in hand draws, or None."""
        return next((kind for kind in _PENS if kind == self.tool), None)

    @property
    def paints(self) -> bool:
        """Whether the tool in hand puts on paint."""
        return self.tool in _PAINTING

    @property
    def marker(self) -> Part | None:
        """The dot or star that the tool in hand puts down, or None."""
        dot = Part("starts", min(self.dot, len(self.file.sky.starts)))
        return {"star": STAR, "dots": dot}.get(self.tool)

    def take(self, tool: Tool) -> None:
        self.tool, self.selection, self.measured = tool, [], None
        self.put_down()

    def put_down(self) -> None:
        """End the gesture. Corners that already make a shape are kept, and anything else is dropped."""
        if isinstance(self.gesture, Corners) and self.gesture.enough:
            self.finish()
        self.cancel()

    def cancel(self) -> None:
        self.gesture = None

    def handles(self) -> dict[Point, Point]:
        """Return the position of each handle of the selection."""
        if len(self.selection) < 2 and not any(part.is_line for part in self.selection):
            return {}
        (left, top), (right, bottom) = box_round(self.file.sky, self.selection)
        pad = self.guides.reach * 1.2
        places: dict[Point, Point] = {
            (x, y): (mix(left - pad, right + pad, (x + 1) / 2), mix(top - pad, bottom + pad, (y + 1) / 2))
            for x in (-1, 0, 1)
            for y in (-1, 0, 1)
            if (x and right > left) or (y and bottom > top)
        }
        return places | {KNOB: ((left + right) / 2, top - 4 * pad if top > 5 * pad else top + 2 * pad)}

    def grips(self) -> dict[Part, Point]:
        """Return the knob of a lone selected thing, or of each thing of the kind in hand."""
        sky, parts = self.shown, self.selection if len(self.selection) == 1 else []
        if self.tool == "things":
            parts = [Part(self.thing, number) for number in range(len(getattr(sky, self.thing)))]
        gripped = (part for part in parts if part.grip)
        return {part: laying.grip_of(sky, part, self.guides.reach) for part in gripped}

    def gripped(self, at: Point) -> Part | None:
        near = self.guides.reach * 1.2
        return next((part for part, grip in self.grips().items() if math.dist(grip, at) < near), None)

    def pointed(self, at: Point) -> Part | None:
        """Return the part that a press at this point would take hold of."""
        if self.tool in ("select", "points"):
            return part_at(self.file.sky, at, self.guides.reach, lines_only=self.tool == "points")
        sky, near = self.file.sky, self.guides.reach * 1.2
        if (
            self.gesture
            or self.paints
            or self.tool in ("ruler", "flick", "pan", "eraser", "doodles", "walls")
        ):
            return None
        # Dots and the star can be dragged with most tools, so that nobody has to look for the right one.
        kinds: list[Kind] = ["starts", "star"]
        if self.tool == "things":
            kinds += [key for key in reversed(KINDS) if not Part(key).is_line]
        places = {Part(kind, n): line[0] for kind in kinds for n, line in enumerate(lines_of(sky, kind))}
        under = (
            part
            for part, place in places.items()
            if math.dist(place, at) < max(near, 0 if part == STAR else radius_of(sky, part))
        )
        return next(under, None)

    def press(self, at: Point, *, adding: bool = False) -> str:
        """Begin a gesture or add a corner.

        Like `release` and `finish`, this returns a remark for the user or "", or raises a RefusedError.
        """
        if isinstance(self.gesture, Corners):
            self.gesture.move(at)
            return self.finish() if self.gesture.click() else ""
        self.gesture = None
        self.gesture = self._begin(at, adding=adding)
        return ""

    def move(self, at: Point) -> None:
        if self.gesture:
            self.gesture.move(at)

    def release(self, at: Point) -> str:
        self.move(at)
        match self.gesture:
            case Corners() as corners if len(corners.path) == 1 and corners.moved:
                corners.click()  # A drag is a straight line.
                return self.finish() if corners.enough else ""
            case Corners() | None:
                return ""
        return self.finish()

    def finish(self) -> str:
        gesture, self.gesture = self.gesture, None
        if isinstance(gesture, Lassoing):
            held = parts_within(gesture.sky, gesture.start, gesture.at) if gesture.moved else []
            self.selection = list(dict.fromkeys(self.selection + held))
        elif isinstance(gesture, Measuring):
            self.measured = gesture if gesture.moved else None
        elif gesture:
            edit = gesture.result()
            self.file.change(edit.sky)
            return edit.remark
        return ""

    def undo(self) -> None:
        if isinstance(self.gesture, Corners) and len(self.gesture.path) > 1:
            self.gesture.path.pop()
        elif self.gesture:
            self.cancel()
        else:
            self.selection = []
            self.file.undo()

    def redo(self) -> None:
        self.gesture, self.selection = None, []
        self.file.redo()

    def duplicate(self) -> None:
        self.cancel()
        aside = transforms.shifting((self.guides.grid or 6,) * 2)
        sky, copies = transforms.copied(self.file.sky, self.selection, aside)
        if not copies:
            raise IllegalError(_("The outline, the dots and the star cannot be duplicated"))
        self.file.change(sky)
        self.selection = copies

    def delete(self) -> None:
        self.cancel()
        if all(part.needed for part in self.selection):
            raise IllegalError(_("A sky needs dots A and B and its star"))
        self.file.change(deleted(self.file.sky, self.selection))
        self.selection = []

    def turn(self, degrees: float, growth: float = 1) -> None:
        """Turn and scale the selection about its middle."""
        self.cancel()
        sky = self.file.sky
        turn = transforms.turning(np.mean(box_round(sky, self.selection), axis=0), math.radians(degrees))
        self.file.change(
            transforms.transformed(sky, self.selection, turn._replace(matrix=turn.matrix * growth))
        )

    def veer(self, degrees: float) -> None:
        """Turn the heading of the selected winds, without moving them."""
        self.cancel()
        sky = self.file.sky
        for part in self.selection:
            if part.grip == "heading":
                sky = transforms.with_grip_value(sky, part, transforms.grip_value(sky, part) + degrees)
        self.file.change(sky)

    def _begin(self, at: Point, *, adding: bool) -> Gesture | None:
        sky, guides, part = self.file.sky, self.guides, self.pointed(at)
        if gripped := self.gripped(at):
            return laying.Gripping(sky, at, guides, gripped)
        if self.tool == "select":
            return self._grab(at, part, adding=adding)
        if self.tool == "points":
            if part and self.reshape == "remove":
                return gestures.Removing(sky, at, guides, part)
            return gestures.Reshaping(sky, at, guides, part, bend=self.reshape == "bend") if part else None
        if part:
            return Handling(sky, at, guides, [part])
        if self.paints:
            return _PAINTING[self.tool](sky, at, guides, self.paintbox)
        if self.marker:
            return gestures.Placing(sky, at, guides, self.marker)
        if self.tool == "things":
            return laying.Laying(sky, at, guides, self.thing)
        if kind := self.pen:
            if self.manner == "stamp":
                return gestures.Stamping(sky, at, guides, kind, self.stamp)
            return (Corners if self.manner == "corners" else gestures.Freehand)(sky, at, guides, kind)
        plain = {"eraser": gestures.Rubbing, "ruler": Measuring, "flick": gestures.Pulling}.get(self.tool)
        return plain(sky, at, guides) if plain else None

    def _grab(self, at: Point, part: Part | None, *, adding: bool) -> Gesture | None:
        sky, guides, handles = self.file.sky, self.guides, self.handles()
        for handle, place in sorted(handles.items(), key=lambda item: math.dist(item[1], at)):
            if math.dist(place, at) < guides.reach:
                return Handling(sky, at, guides, self.selection, handle)
        whole = whole_of(sky, part) if part else []
        if part and adding:
            others = [other for other in self.selection if other not in whole]
            self.selection = others if part in self.selection else others + whole
            return None
        if part and part not in self.selection:
            self.selection = whole
        if part or (handles and not adding and self._in_selection(at)):
            return Handling(sky, at, guides, self.selection)
        self.selection = self.selection if adding else []
        return Lassoing(sky, at, guides)

    def _in_selection(self, at: Point) -> bool:
        """Whether a point is in the selection's box.

        False for the outline alone, which holds nearly the whole sheet, so that a click still deselects it.
        """
        (left, top), (right, bottom) = box_round(self.file.sky, self.selection)
        alone = [part.kind for part in self.selection] == ["outline"]
        return not alone and left <= at[0] <= right and top <= at[1] <= bottom
