"""Antialiased vector drawing. Shapes are collected as SVG, which ThorVG rasterises."""

import math
from collections.abc import Sequence
from itertools import chain
from typing import Self

import pygame

from game.core.plane import Point, ahead, bounds, mix
from game.ui.render.svg import rasterise

_UNMEASURED = 0.0, pygame.Rect()


class Art:
    """A picture in design units. Every method returns the picture, so that calls can be chained."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._corners: list[Point] = []
        self._source = ""  # The parts joined, or nothing if one has been added since.
        self._bounds = _UNMEASURED  # The latest scale that was asked for, and the bounds at it.

    def __bool__(self) -> bool:
        return bool(self._parts)

    def line(
        self,
        points: Sequence[Point],
        colour: str,
        width: float,
        *,
        opacity: float = 1,
        dash: Point | None = None,
    ) -> Self:
        return self.lines([points], colour, width, opacity=opacity, dash=dash)

    def lines(
        self,
        lines: Sequence[Sequence[Point]],
        colour: str,
        width: float,
        *,
        opacity: float = 1,
        dash: Point | None = None,
    ) -> Self:
        """Add several lines as one SVG element, so that where they cross they are no darker."""
        if not (points := list(chain(*lines))):
            return self
        dashes = f' stroke-dasharray="{dash[0]:.2f} {dash[1]:.2f}"' if dash else ""
        path = f'<path d="{"".join(map(_path, lines))}"{dashes}'
        return self._add(path, points, width, None, colour, width, opacity)

    def arc(
        self, radius: float, start: float, end: float, colour: str, width: float, *, opacity: float = 1
    ) -> Self:
        """Add a clockwise arc round the origin. It is far quicker to draw than a line through its points."""
        first, *others = (ahead((0, 0), mix(start, end, share), radius) for share in (0, 0.5, 1))
        halves = "".join(f"A{radius:.2f},{radius:.2f} 0 0 1 {x:.2f},{y:.2f}" for x, y in others)
        path = f'<path d="{_path([first])}{halves}"'
        return self._add(path, [(0, 0)], radius + width, None, colour, width, opacity)

    def shapes(self, rings: Sequence[Sequence[Point]], fill: str, *, opacity: float = 1) -> Self:
        """Add filled shapes as one SVG element. Shapes that overlap must run the same way round."""
        if not (points := list(chain(*rings))):
            return self
        path = f'<path d="{"Z".join(map(_path, rings))}Z"'
        return self._add(path, points, 0, fill, None, 0, opacity)

    def shape(
        self,
        points: Sequence[Point],
        fill: str | None,
        edge: str | None = None,
        width: float = 0,
        *,
        opacity: float = 1,
        holes: Sequence[Sequence[Point]] = (),
    ) -> Self:
        rings = "".join(_path(ring) + "Z" for ring in (points, *holes))
        rule = "evenodd" if holes else "nonzero"
        return self._add(f'<path fill-rule="{rule}" d="{rings}"', points, width, fill, edge, width, opacity)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 0,
        *,
        opacity: float = 1,
    ) -> Self:
        circle = f'<circle cx="{centre[0]:.2f}" cy="{centre[1]:.2f}" r="{radius:.2f}"'
        return self._add(circle, [centre], radius + width, fill, edge, width, opacity)

    def box(
        self, rect: pygame.FRect, radius: float, fill: str | None, edge: str | None = None, width: float = 0
    ) -> Self:
        x, y, w, h = rect
        box = f'<rect x="{x:.2f}" y="{y:.2f}" width="{w:.2f}" height="{h:.2f}" rx="{radius:.2f}"'
        return self._add(box, [rect.topleft, rect.bottomright], width, fill, edge, width, 1)

    def glow(self, centre: Point, radius: float, colour: str, opacity: float = 1) -> Self:
        name = f"glow{len(self._parts)}"
        stops = "".join(
            f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity * (1 - at) ** 2:.3f}"/>'
            for at in (0, 0.2, 0.4, 0.6, 0.8, 1)
        )
        self._parts.append(
            f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" '
            f'cx="{centre[0]:.2f}" cy="{centre[1]:.2f}" r="{radius:.2f}">{stops}</radialGradient></defs>'
        )
        return self.disc(centre, radius, f"url(#{name})")

    def svg(self, elements: str, *corners: Point) -> Self:
        """Add SVG elements written by the caller, which must lie within these corners."""
        self._corners += corners
        self._parts.append(elements)
        self._source, self._bounds = "", _UNMEASURED
        return self

    @property
    def source(self) -> str:
        self._source = self._source or "".join(self._parts)
        return self._source

    def pixels(self, scale: float) -> pygame.Rect:
        """Return the picture's bounds at this scale, in whole pixels from the origin."""
        known_scale, area = self._bounds
        if scale != known_scale:
            left, top, right, bottom = bounds(self._corners or [(0, 0)])
            x, y = math.floor(left * scale) - 1, math.floor(top * scale) - 1
            area = pygame.Rect(x, y, math.ceil(right * scale) + 1 - x, math.ceil(bottom * scale) + 1 - y)
            self._bounds = scale, area
        return area.copy()

    def render(self, scale: float, area: pygame.Rect) -> pygame.Surface:
        """Return the pixels of `area` of the picture at this scale. Any thread may call this."""
        document = (
            f'<svg viewBox="0 0 {area.w} {area.h}"><g stroke-linecap="round" stroke-linejoin="round" '
            f'transform="translate({-area.x} {-area.y}) scale({scale})">{self.source}</g></svg>'
        )
        return rasterise(document.encode(), area.size)

    def _add(
        self,
        element: str,
        points: Sequence[Point],
        reach: float,
        fill: str | None,
        edge: str | None,
        width: float,
        opacity: float,
    ) -> Self:
        left, top, right, bottom = bounds(points)
        # SVG's `opacity` would cost a layer for each element, which its fill's and stroke's do not.
        stroke = f' stroke="{edge}" stroke-width="{width:.2f}" stroke-opacity="{opacity:.2f}"' if edge else ""
        element = f'{element} fill="{fill or "none"}" fill-opacity="{opacity:.2f}"{stroke}/>'
        return self.svg(element, (left - reach, top - reach), (right + reach, bottom + reach))


def _path(points: Sequence[Point]) -> str:
    return ("M" + "%.2f,%.2f " * len(points)) % tuple(chain.from_iterable(points))
