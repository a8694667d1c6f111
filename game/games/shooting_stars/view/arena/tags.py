"""Words on the paper. Each finds a place near its subject that hides no face and no other words."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.plane import Point
from game.games.shooting_stars.view.arena import tokens
from game.ui import theme
from game.ui.layout import centred
from game.ui.motion import ease_out, part
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import fitted, width_of

CRY = theme.exactly(theme.Type(theme.EXCLAMATION.face, 40))
NOTE = theme.exactly(theme.SMALL)
_WIDEST = 440
_RISE = 10
_GAPS = tokens.RADIUS + 12, 2.5 * tokens.RADIUS  # The wider gap gets a tag clear of a scrum.
# Where a tag is tried, in order: above its subject, below, to each side, and at the corners.
_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))


@dataclass
class _Tag:
    words: str
    style: theme.Type
    fill: str
    ink: str
    rect: FRect
    seconds: float
    age: float = 0.0


class Tags:
    """The words that are on the paper now."""

    def __init__(self, room: FRect) -> None:
        self._room = room
        self._tags: list[_Tag] = []

    def add(
        self,
        words: str,
        near: Point,
        fill: str,
        faces: Sequence[Point],
        style: theme.Type = CRY,
        seconds: float = 1.0,
        clear_of: Sequence[FRect] = (),
    ) -> None:
        """Show words beside a point of the stage. They are left out if other words leave them no room."""
        words, style = fitted(words, style, _WIDEST)
        width, height = width_of(words, style) + style.size * 0.8, style.size * 1.3
        places = [
            centred((near[0] + x * (width / 2 + gap), near[1] + y * (height / 2 + gap)), width, height).clamp(
                self._room
            )
            for gap in _GAPS
            for x, y in _SIDES
        ]
        taken = [*clear_of, *(tag.rect.inflate(4, _RISE) for tag in self._tags)]
        free = [place for place in places if place.collidelist(taken) < 0]
        heads = [centred(face, 2 * tokens.RADIUS, 2 * tokens.RADIUS) for face in faces]
        if free:
            rect = min(free, key=lambda place: len(place.collidelistall(heads)))
            ink = theme.INK if fill == theme.GOLD else theme.WHITE
            self._tags.append(_Tag(words, style, fill, ink, rect, seconds))

    def clear(self) -> None:
        self._tags.clear()

    def update(self, seconds: float) -> None:
        for tag in self._tags:
            tag.age += seconds
        self._tags = [tag for tag in self._tags if tag.age < tag.seconds]

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        for tag in self._tags:
            pill = tag.rect.move(0, 0 if calm else _RISE * (1 - ease_out(tag.age / 0.2)))
            opacity = 1 - part(tag.age, tag.seconds - 0.15, tag.seconds)
            canvas.panel(pill, pill.h / 2, tag.fill, theme.WHITE, 2.5, opacity=opacity)
            canvas.text(tag.words, pill.center, tag.style, tag.ink, "center", opacity=opacity)
