"""Rounded boxes and their shadows, in pixels. Only a small tile is rasterised, and the rest is stretched."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.ui.render.art import Art


class Box(NamedTuple):
    """The look of a rounded box. Its `corner` is the side of the square that holds one rounded corner."""

    corner: int
    radius: float
    fill: str | None
    edge: str | None
    width: int

    def tile(self) -> Surface:
        side = 2 * self.corner + 1
        box = FRect(0, 0, side, side).inflate(-self.width, -self.width)
        art = Art().box(box, min(self.radius, side / 2) - self.width / 2, self.fill, self.edge, self.width)
        return art.render(1, Rect(0, 0, side, side))

    def stretched(self, tile: Surface, size: tuple[int, int]) -> Surface:
        sprite = Surface(size, pygame.SRCALPHA)
        if self.corner < 1:  # Too thin for corners, as a rule is on a small screen.
            sprite.fill(self.edge or self.fill or 0)
            return sprite
        sprite.fill(tile.get_at((self.corner, self.corner)))
        for source, target in rim(tile.width, size):
            pygame.transform.scale(tile.subsurface(source), target.size, sprite.subsurface(target))
        return sprite


def shadow_tile(reach: int) -> Surface:
    blot = Surface((33, 33), pygame.SRCALPHA)
    blot.fill((0, 0, 0, 150), blot.get_rect().inflate(-16, -16))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(blot, 5), (8 * reach + 1,) * 2)


@lru_cache(maxsize=64)
def rim(side: int, size: tuple[int, int]) -> list[tuple[Rect, Rect]]:
    """Return the outer eight parts of a square tile of odd `side`, and their places at another `size`."""
    corner, parts = side // 2, []
    sources = (0, corner), (corner, 1), (corner + 1, corner)
    across, down = (((0, corner), (corner, each - 2 * corner), (each - corner, corner)) for each in size)
    for column, row in product(range(3), repeat=2):
        if (column, row) != (1, 1):
            (x, width), (y, height) = sources[column], sources[row]
            (to_x, to_width), (to_y, to_height) = across[column], down[row]
            parts.append((Rect(x, y, width, height), Rect(to_x, to_y, to_width, to_height)))
    return parts


def stretch(tile: Surface, part: Rect, size: tuple[int, int]) -> Surface:
    return pygame.transform.scale(tile.subsurface(part), size)
