"""The six buttons that change how the sheet is seen and drawn on, and never the sky."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.editor.edits import Mirror
from game.editor.view.easel import MOST_ZOOM, VIEW
from game.editor.view.workshop import ZOOM_STEP, Workshop
from game.ui.icons import IconChip
from game.ui.layout import grid
from game.ui.widgets import Widget

_ACROSS, _DOWN, _GRID, _OUT, _FIT, _IN = grid(FRect(1568, 122, 328, 204), 3, 2, 8)


def widgets(shop: Workshop) -> Iterator[Widget]:
    yield _fold(shop, _ACROSS, "across", "Mirror", "left and right", "M")
    yield _fold(shop, _DOWN, "down", "Reflect", "above and below", "N")
    tip = "Snaps corners, stamps and moves to 5 mm, or to 1 mm when zoomed in. (Key: G)"
    toggle = partial(setattr, shop, "grid", not shop.grid)
    yield IconChip(
        "grid", "Grid", toggle, rect=_GRID, chosen=shop.grid, icon="grid", tip=tip, shortcut=pygame.K_g
    )
    easel, sky = shop.easel, shop.desk.sky
    out, closer = (partial(easel.zoom_by, ZOOM_STEP**power, VIEW.center, sky) for power in (-2, 2))
    yield IconChip(
        "out", "Out", out, rect=_OUT, icon="further", tip="Zoom out (Key: –)", shortcut=pygame.K_MINUS
    )
    tip = "Show the whole sheet (Key: 0)"
    yield IconChip("fit", "Fit", partial(easel.fit, sky), rect=_FIT, icon="fit", tip=tip, shortcut=pygame.K_0)
    closest = "This is as close as it goes" if easel.zoom >= MOST_ZOOM - 0.01 else ""
    tip = "Zoom in (Key: =). The wheel zooms at the pointer."
    yield IconChip(
        "in", "In", closer, rect=_IN, icon="closer", tip=tip, shortcut=pygame.K_PLUS, disabled=closest
    )


def _fold(shop: Workshop, rect: FRect, mirror: Mirror, label: str, sides: str, letter: str) -> Widget:
    drafting = shop.drafting
    chosen = drafting.guides.mirror == mirror

    def fold() -> None:
        drafting.guides = replace(drafting.guides, mirror=None if chosen else mirror)

    tip = f"What you draw appears both {sides}. (Key: {letter})"
    return IconChip(
        label, label, fold, rect=rect, chosen=chosen, icon=str(mirror), tip=tip, shortcut=ord(letter.lower())
    )
