"""Finds clipped and overlapping text and controls, by drawing a scene on a canvas that only takes notes."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any
from unittest.mock import patch

from pygame import FRect, Surface

from game.core.plane import Point
from game.ui import backdrops, hints, text, theme
from game.ui.app import App
from game.ui.canvas import Anchor, Canvas, Painter
from game.ui.layout import STAGE
from game.ui.scene import Overlay
from game.ui.sprites import Sprites
from game.ui.theme import Type
from game.ui.widgets import Look, Patch

SIZES = ((1280, 720), (1920, 1080), (3840, 2160), (1024, 768), (3440, 1440))
_SLACK = 1.5
_SMALLEST_CARD = 30_000


@dataclass(frozen=True)
class Notes(Canvas):
    """Each piece of text is rendered at the screen's own size, and its ink measured."""

    words: list[tuple[str, FRect, int]] = field(default_factory=list)  # With how many cards lay there before.
    cards: list[FRect] = field(default_factory=list)
    notes: list[FRect] = field(default_factory=list)  # The cards that are meant to lie over things.

    def text(
        self,
        words: str,
        at: Point,
        style: Type,
        colour: str,
        anchor: Anchor = "midleft",
        *,
        width: float | None = None,
        opacity: float = 1,
    ) -> FRect:
        words, style = text.fitted(words, style, width)
        if words.strip() and opacity > 0.5:
            sprite = text.render(words, style, colour, self.scale)
            ink = sprite.get_bounding_rect(64).move(sprite.get_rect(**{anchor: self.to_pixel(at)}).topleft)
            self.words.append((words, FRect([edge / self.scale for edge in ink]), len(self.cards)))
        return FRect(0, 0, text.width_of(words, style), style.size).move_to(**{anchor: at})

    def panel(
        self,
        rect: FRect,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 2,
        *,
        opacity: float = 1,
    ) -> None:
        if (
            fill
            and opacity == 1
            and (rect.w * rect.h > _SMALLEST_CARD or fill in (theme.PAPER, theme.INK, theme.ALARM))
        ):
            self.cards.append(rect)
            self.notes.extend([rect] * (fill != theme.PANEL))

    def layer(self, key: Hashable, paint: Painter, rect: FRect | None = None, opacity: float = 1) -> None:
        paint(self)

    def patch(self, key: Hashable, paint: Painter, rect: FRect) -> None:
        paint(self)

    def baked(self, key: Hashable, paint: Painter, rect: FRect) -> Surface:
        """A sprite such as a playing card, which may well be laid over another."""
        return Surface((8, 8))

    def paint(self, *_: Any, **__: Any) -> None:
        pass

    def picture(self, name: str, rect: FRect) -> None:
        pass


def faults(app: App, size: tuple[int, int]) -> Iterator[str]:
    scene = app.scene
    canvas = Notes(Surface((1, 1)), min(size[0] / STAGE.w, size[1] / STAGE.h), (0, 0), Sprites(1))
    widgets = [widget for widget in scene.offered() if widget.for_the_mouse]
    with (
        patch.object(backdrops, "night"),
        patch.object(backdrops, "cloth", lambda _, rect, *rest: canvas.cards.append(rect)),
        patch.object(Overlay, "draw", lambda overlay, _: overlay.paint(canvas)),
    ):
        scene.draw(canvas)
        for widget in widgets:
            first = len(canvas.words)
            widget.draw(canvas, Look())
            yield from (
                f"{words!r} sticks out of its control"
                for words, ink, _ in canvas.words[first:]
                if not _holds(widget.rect, ink)
            )
            solid = not isinstance(widget, Patch)
            yield from (
                f"{widget.id!r} covers {words!r}"
                for words, ink, _ in canvas.words[:first]
                if solid and _meet(widget.rect, ink)
            )
        hints.draw(canvas, scene.hints(), app.steering.device)
    yield from (f"{widget.id!r} is off the screen" for widget in widgets if not _holds(STAGE, widget.rect))
    yield from (f"{a.id!r} overlaps {b.id!r}" for a, b in combinations(widgets, 2) if _meet(a.rect, b.rect))
    yield from _faults_of_words(canvas)


def _faults_of_words(canvas: Notes) -> Iterator[str]:
    for words, ink, under in canvas.words:
        if any(
            _meet(card, ink) and not _holds(card, ink) and card not in canvas.notes
            for card in canvas.cards[under:]
        ):
            yield f"{words!r} runs under a card"
    seen = [
        (words, ink, under)
        for words, ink, under in canvas.words
        if not any(card.colliderect(ink) for card in canvas.cards[under:])
    ]
    for words, ink, under in seen:
        ground = next(
            (card for card in reversed(canvas.cards[:under]) if card.collidepoint(ink.center)), STAGE
        )
        if not (_holds(ground, ink) and _holds(STAGE, ink)):
            yield f"{words!r} runs over an edge"
    yield from (f"{a[0]!r} overlaps {b[0]!r}" for a, b in combinations(seen, 2) if _meet(a[1], b[1]))


def _holds(outer: FRect, inner: FRect) -> bool:
    return outer.inflate(2 * _SLACK, 2 * _SLACK).contains(inner)


def _meet(a: FRect, b: FRect) -> bool:
    return a.inflate(-2 * _SLACK, -2 * _SLACK).colliderect(b)
