"""The podium of a finished game or game night: each side on a step as high as its place."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.plane import Point
from game.core.records.record import Player
from game.scenes import parts
from game.scenes.faces import Mood, draw_portrait
from game.ui import theme
from game.ui.layout import centred, columns
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text import typesetting

METALS = {1: theme.GOLD, 2: "#D5DAEA", 3: "#E0A374", 4: "#9CB8D8"}
_HEIGHTS = {1: 336, 2: 296, 3: 266, 4: 242}
_WIDEST = 340  # The greatest width of one player's share of a step.
_GAP = 10
_MOST_STARS = 5
_MOST_NAMES = 4
_CUP = "M-36-108H36V-72Q36-34 7-28V-16H20V-8H-20V-16H-7V-28Q-36-34-36-72Z"
_HANDLES = "M-28-84C-62-90-56-48-22-48M28-84C62-90 56-48 22-48"


@dataclass(frozen=True)
class Finisher:
    player: Player
    seat: int
    mood: Mood
    note: str
    stars: int = 0  # Games won in the series.
    outlines: int = 0  # Games still needed to win the series.


@dataclass(frozen=True)
class PodiumStep:
    place: int
    side: Sequence[Finisher]
    won: bool
    medal: bool
    extra_height: float = 0  # Room at the foot of the step, which the caller fills.

    def block(self, column: FRect) -> FRect:
        """Return the step's own rectangle, at the bottom of its column."""
        height = _HEIGHTS[min(self.place, len(_HEIGHTS))] + self.extra_height
        return FRect(column.x, column.bottom - height, column.w, height)


def arranged(
    steps: Sequence[PodiumStep], room: FRect, widest: float = _WIDEST
) -> list[tuple[PodiumStep, FRect]]:
    """Return the steps from the best to the worst, each with its column of `room`.

    The best is in the middle and the worst on the right. A player's share is at most `widest`.
    """
    ranked = sorted(steps, key=lambda step: step.place)
    width = min(room.w, widest * sum(len(step.side) for step in steps))
    on_the_left = range(1, len(ranked) - 1, 2)
    left_to_right = [
        *reversed(on_the_left),
        *(rank for rank in range(len(ranked)) if rank not in on_the_left),
    ]
    places = columns(centred(room.center, width, room.h), len(ranked), _GAP)
    return [(step, places[left_to_right.index(rank)]) for rank, step in enumerate(ranked)]


def paint_step(canvas: Canvas, step: PodiumStep, column: FRect) -> None:
    block = step.block(column)
    radius = 84 if step.won else 70
    shares = columns(block, len(step.side), 0)
    for share in shares if step.won else ():
        canvas.paint(Art().glow((0, 0), 170, theme.GOLD, 0.9), (share.centerx, block.y - radius))
    backdrops.paper(canvas, block, 16)
    canvas.panel(block.move_to(h=16), 8, _metal(step.place) if step.medal else theme.PAPER_EDGE)
    for finisher, share in zip(step.side, shares, strict=True):
        count = len(finisher.player.members)
        size = min(radius, round(share.w / (0.5 + 1.6 * count)))
        faces = centred((share.centerx, block.y - size + 4), size * (0.4 + 1.6 * count), 0)
        draw_members(canvas, finisher.player, finisher.seat, faces, size, finisher.mood)
        _paint_words(canvas, finisher, share.inflate(-20, 0))
    if step.medal:
        x = block.centerx if len(step.side) > 1 else block.centerx + radius * 0.92
        x = block.right - 30 if step.side[0].player.team else x
        draw_medal(canvas, step.place, (x, block.y - 22), 33)


def draw_members(canvas: Canvas, player: Player, seat: int, row: FRect, radius: float, mood: Mood) -> None:
    """Draw everyone who shares the seat, shoulder to shoulder."""
    step = (row.w - 2 * radius) / max(len(player.members) - 1, 1)
    for number, member in enumerate(player.members):
        draw_portrait(canvas, member, seat, (row.x + radius + step * number, row.centery), radius, mood)


def draw_medal(canvas: Canvas, place: int, at: Point, radius: float) -> None:
    metal = _metal(place)
    art = Art().shape(
        shapes.star_points((0, 0), radius, 16, 0.86), metal, theme.blend(metal, theme.INK, 0.35), 2
    )
    canvas.paint(art.disc((0, 0), radius * 0.72, theme.blend(metal, theme.WHITE, 0.45)), at)
    style = theme.TITLE if radius > theme.TITLE.size else theme.NAME
    canvas.text(str(place), at, theme.exactly(style), theme.INK, "center")


def add_trophy(art: Art, metal: str, edge: str, base: str, scale: float = 1) -> Art:
    """Add a two-handled cup that stands on the origin, and is about 110 high at a scale of 1."""
    handles = f'<path d="{_HANDLES}" fill="none" stroke="{edge}" stroke-width="6"/>'
    cup = f'<path d="{_CUP}" fill="{metal}" stroke="{edge}" stroke-width="3"/>'
    foot = f'<rect x="-28" y="-10" width="56" height="16" rx="3" fill="{base}"/>'
    picture = f'<g transform="scale({scale})">{handles}{cup}{foot}</g>'
    return art.svg(picture, (-60 * scale, -114 * scale), (60 * scale, 6 * scale))


def _metal(place: int) -> str:
    return METALS[min(place, len(METALS))]


def _paint_words(canvas: Canvas, finisher: Finisher, room: FRect) -> None:
    name, ink = finisher.player.name, parts.style_of(finisher.player, finisher.seat).on_paper
    if finisher.player.team:
        for number, member in enumerate(finisher.player.team[:_MOST_NAMES]):
            at = room.centerx, room.y + 50 + 42 * number
            canvas.text(member.name, at, theme.NAME, parts.style_of(member).on_paper, "center", width=room.w)
    elif " " in name.strip() and typesetting.width_of(name, theme.NAME) > room.w:
        canvas.paragraph(name, (room.centerx, room.y + 42), theme.LABEL, ink, room.w, "center", height=74)
    else:
        canvas.text(name, (room.centerx, room.y + 58), theme.TITLE, ink, "center", width=room.w)
    count = min(finisher.stars + finisher.outlines, _MOST_STARS)
    height = room.h - 104 - (38 if count else 0)
    at = room.centerx, room.y + 116
    if not finisher.player.team:
        canvas.paragraph(finisher.note, at, theme.BODY, theme.INK, room.w, "center", height=height)
    empty = Art().shape(shapes.star_points((0, 0), 16), None, theme.FAINT_INK, 2)
    for number in range(count):
        star = shapes.star(18) if number < finisher.stars else empty
        canvas.paint(star, (room.centerx + 40 * (number - (count - 1) / 2), room.bottom - 27))
