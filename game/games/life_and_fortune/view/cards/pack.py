"""The pack's own art: suits, pip layouts, picture cards and the back."""

import math
from functools import lru_cache

import pygame
from pygame import FRect

from game.core.plane import Point
from game.games.life_and_fortune.cards import Card
from game.games.life_and_fortune.view.words import rank_of
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

ASPECT = 1.4
RED = "#C2364D"
PLAIN_BELOW = 104  # A narrower card shows only its index, as large as fits.
_STEM = "M0 .05Q-.04 .38 -.2 .5H.2Q.04 .38 0 .05Z"
_SUIT_SHAPES = {
    "hearts": '<path d="M0 .5C-.2 .25 -.5 .05 -.5-.2C-.5-.52-.1-.56'
    ' 0-.24C.1-.56 .5-.52 .5-.2C.5 .05 .2 .25 0 .5Z"/>',
    "diamonds": '<path d="M0-.54Q.18-.24 .42 0Q.18 .24 0 .54Q-.18 .24-.42 0Q-.18-.24 0-.54Z"/>',
    "spades": '<path d="M0-.53C-.2-.27-.48-.12-.48 .1C-.48 .38-.12 .4'
    ' 0 .14C.12 .4 .48 .38 .48 .1C.48-.12 .2-.27 0-.53Z"/>'
    f'<path d="{_STEM}"/>',
    "clubs": '<circle cy="-.27" r=".235"/><circle cx="-.26" cy=".1"'
    ' r=".235"/><circle cx=".26" cy=".1" r=".235"/>'
    f'<circle r=".12"/><path d="{_STEM}"/>',
}
# For each value, the heights of the pips in the two outer columns and in the middle one, from -1 to 1.
_PIP_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}
_SKIN, _ROBES = "#F6D9B8", {"spades": "#39467E", "hearts": RED, "diamonds": "#D9772B", "clubs": "#22744C"}
_FACE = (
    f'<ellipse cy="-26" rx="10" ry="11.5" fill="{_SKIN}"/><g fill="{theme.INK}">'
    f'<circle cx="-4" cy="-27" r="1.2"/><circle cx="4" cy="-27" r="1.2"/></g>'
)
_SMILE = f'<path d="M-3-21Q0-18.5 3-21" fill="none" stroke="{RED}" stroke-width="1.1"/>'
_ROBE = (
    '<path d="M-23 0Q-22-14-8-16H8Q22-14 23 0Z"/>'
    f'<path d="M-8-16L0-4 8-16 11-15.5 0 0-11-15.5Z" fill="{theme.GOLD}"/>'
)
# The jack, queen and king from the waist up, in hundredths of the card's width.
_FIGURES = {
    11: f'<ellipse cy="-27" rx="12.5" ry="11" fill="#8A5A2B"/>{_ROBE}{_FACE}{_SMILE}'
    f'<path d="M6-39Q14-54 22-49Q19-41 6-37Z" fill="{theme.GOLD}"/>'
    f'<path d="M-14-32Q-15-44 0-43Q14-42 13-33Q0-37-14-32Z"/>',
    12: f'<path d="M-15-13Q-17-40 0-40Q17-40 15-13Z" fill="#5B3520"/>{_ROBE}{_FACE}{_SMILE}'
    f'<g fill="{theme.GOLD}"><path d="M-10-35L-11-43-5-39 0-47'
    f' 5-39 11-43 10-35Q0-38-10-35Z"/><circle cy="-48" r="2"/></g>',
    13: f'<ellipse cy="-25" rx="13" ry="11" fill="#B9BDCB"/>{_ROBE}{_FACE}'
    f'<path d="M-10-24Q0-25 10-24Q9-11 0-8Q-9-11-10-24Z" fill="#D9DCE6"/>{_SMILE}'
    f'<path d="M-11-33L-14-49-6-42 0-51 6-42 14-49 11-33Z" fill="{theme.GOLD}"/><circle cy="-38" r="2"/>',
}


def suit_sign(art: Art, suit: str, at: Point, size: float, colour: str, *, flipped: bool = False) -> Art:
    placed = f"translate({at[0]:.2f} {at[1]:.2f}) scale({-size if flipped else size:.2f})"
    corners = [(at[0] + side * size * 0.56, at[1] + side * size * 0.56) for side in (-1, 1)]
    return art.svg(f'<g fill="{colour}" transform="{placed}">{_SUIT_SHAPES[suit]}</g>', *corners)


def draw_card(canvas: Canvas, card: Card, rect: FRect, opacity: float = 1, turned: float = 1) -> None:
    """Draw a card. `turned` runs from 0, face down, to 1, face up."""
    size, facing = FRect((0, 0), rect.size), -math.cos(math.pi * turned)
    shown = card if facing > 0 else None
    sprite = canvas.bake(("card", shown), lambda layer: _paint(layer, shown, size), size)
    if abs(facing) < 1:
        sprite = pygame.transform.smoothscale(sprite, (round(sprite.width * abs(facing)), sprite.height))
    canvas.put(sprite, sprite.get_rect(center=canvas.to_pixel(rect.center)).topleft, opacity)


def _paint(canvas: Canvas, card: Card | None, rect: FRect) -> None:
    width = rect.w
    canvas.panel(rect, width * 0.09, theme.WHITE, "#CFC5A8", 1.5)
    if card is None:
        canvas.panel(rect.inflate(-width * 0.14, -width * 0.14), width * 0.05, theme.RAISED)
        canvas.paint(shapes.gold_star(Art(), rect.center, width * 0.24))
        return
    colour = RED if card.red else theme.INK
    if width < PLAIN_BELOW:
        index = theme.Type(
            theme.TITLE.face, max(round(min(width * 0.66, rect.h * 0.46)), theme.SMALLEST_TYPE)
        )
        canvas.text(rank_of(card), (rect.centerx, rect.h * 0.29), index, colour, "center")
        canvas.paint(pip(card.suit, rect.h * 0.33, colour), (rect.centerx, rect.h * 0.73))
        return
    # One large index along the top, since nobody holds these cards upside down.
    index, top = theme.Type(theme.TITLE.face, round(width * 0.31)), width * 0.2
    rank = canvas.text(rank_of(card), (width * 0.08, top), index, colour)
    canvas.paint(pip(card.suit, width * 0.19, colour), (rank.right + width * 0.13, top))
    if card.rank != str(card.value):
        canvas.text(str(card.value), (width * 0.93, top), theme.SMALL, theme.FAINT_INK, "midright")
    x, y = rect.centerx, rect.centery + width * 0.14
    for (across, down), size, flipped in _pips(card, width):
        canvas.paint(pip(card.suit, size, colour, flipped=flipped), (x + across, y + down))
    if card.picture:
        canvas.paint(middle(card, width, colour), (x, y))


@lru_cache(maxsize=64)
def pip(suit: str, size: float, colour: str, *, flipped: bool = False) -> Art:
    return suit_sign(Art(), suit, (0, 0), size, colour, flipped=flipped)


def _pips(card: Card, width: float) -> list[tuple[Point, float, bool]]:
    """Return each pip's offset from the card's middle, its size, and whether it is upside down."""
    if card.value == 1:
        return [((0, 0), width * 0.6, False)]
    outer, inner = _PIP_ROWS.get(card.value, ((), ()))
    places = [(side, row) for row in outer for side in (-1, 1)] + [(0, row) for row in inner]
    size = width * (0.2 if card.value > 8 else 0.235)
    return [((column * width * 0.25, row * width * 0.37), size, row > 0) for column, row in places]


def middle(card: Card, width: float, colour: str) -> Art:
    art = Art()
    if card.picture:
        frame = FRect(-width * 0.41, -width * 0.49, width * 0.82, width * 0.98)
        art.box(frame, width * 0.05, theme.blend(theme.PAPER, _ROBES[card.suit], 0.12), theme.GOLD, 1.5)
        for side in (1, -1):
            placed = f'fill="{_ROBES[card.suit]}" transform="scale({side * width * 0.0092:.3f})"'
            art.svg(f"<g {placed}>{_FIGURES[card.value]}</g>")
            suit_sign(
                art,
                card.suit,
                (-side * width * 0.29, -side * width * 0.36),
                width * 0.14,
                colour,
                flipped=side < 0,
            )
    for at, size, flipped in _pips(card, width):
        suit_sign(art, card.suit, at, size, colour, flipped=flipped)
    return art
