"""Draw the menu's pictures from the games' own dice, cards, ships and marks, into assets/art."""

from pygame import FRect

from game.core.plane import Line, between
from game.games.battleship.view import grid
from game.games.battleship.view.hulls import hull
from game.games.life_and_fortune.cards import read_cards
from game.games.life_and_fortune.view.cards import pack
from game.games.tic_tac_toe.view import marks
from game.games.tic_tac_toe.view.fields import Fields
from game.physics import cube
from game.scenes.dice import look
from game.scenes.faces.animals import ANIMALS
from game.scenes.faces.medallion import medallion
from game.scenes.faces.moods import Mood
from game.storage.bundled import ASSETS
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art

RED = theme.seat_style(0).on_paper
# These pictures are cropped to a narrower width, so that a tall card can show them larger.
_NARROW = {
    "game-night": 200,
    "tic-tac-toe": 200,
    "tic-tac-toe-3d": 360,
}


def placed(art: Art, name: str, x: float, y: float, degrees: float = 0) -> str:
    """Return the art as a positioned SVG group.

    Its ids get `name` as a prefix, so that gradients do not clash.
    """
    source = art.source.replace('id="', f'id="{name}').replace("url(#", f"url(#{name}")
    return f'<g transform="translate({x} {y}) rotate({degrees})">{source}</g>'


def die(face: int, x: float, y: float, twist: float, lean: float = 0) -> str:
    turn = cube.compose(cube.about(0, lean, twist), cube.showing(face))
    shadow = Art().glow((6, 14), 62, "#2B2F45", 0.9)
    return placed(shadow, f"shadow{x}", x, y) + placed(look.die(turn, 76), f"die{x}", x, y)


def stargame() -> list[str]:
    return [
        die(5, 70, 108, 0.2),
        die(5, 186, 70, -0.4, 0.2),
        die(5, 300, 112, 0.7),
        die(2, 416, 72, 0.1, -0.25),
        die(2, 528, 106, -0.5),
    ]


def life_and_fortune() -> list[str]:
    """Return the SVG parts of this game's picture. Card indices are paths, because SVG text is not drawn."""
    indices = {
        "AS": "M-7 9L0-10 7 9M-4.5 3H4.5",
        "QH": "M3 4L9 11M0-10C-11-10-11 9 0 9C11 9 11-10 0-10",
        "7D": "M-6-9H7L-2 10",
    }
    parts = []
    for place, (name, index) in enumerate(indices.items()):
        [card], art = read_cards(name), Art().box(FRect(-54, -76, 108, 152), 10, theme.WHITE, "#BFB492", 1.5)
        colour = pack.RED if card.red else theme.INK
        art.svg(
            f'<path transform="translate(-36 -56)" d="{index}" fill="none" stroke="{colour}"'
            f' stroke-width="3.6" stroke-linecap="round" stroke-linejoin="round"/>'
        )
        art.svg(placed(pack.middle(card, 108, colour), name, 0, 15))
        parts.append(placed(art, name, 105 + 98 * place, (100, 88, 100)[place], 11 * (place - 1)))
    return [*parts, die(4, 436, 74, 0.4), die(3, 530, 116, -0.3)]


def battleship() -> list[str]:
    size, art = 44.0, Art().box(FRect(58, 7, 484, 176), 3, grid.WATER, grid.SEA, 2)
    for x in range(1, 11):
        art.line([(58 + x * size, 8), (58 + x * size, 182)], "#A5C6DE", 1)
    for y in range(1, 4):
        art.line([(59, 7 + y * size), (541, 7 + y * size)], "#A5C6DE", 1)
    things = [
        (hull(frozenset((x, 0) for x in range(4)), size, RED), [(1, 1)]),
        (hull(frozenset((0, y) for y in range(3)), size, RED), [(8, 1)]),
        (hull(frozenset([(0, 0)]), size, RED), [(5, 3)]),
        (grid.cross(size, burning=True), [(2, 1), (3, 1)]),
        (grid.miss(size), [(0, 3), (6, 0), (10, 2), (3, 3)]),
    ]
    return [
        art.source,
        *(placed(thing, "", 80 + x * size, 29 + y * size) for thing, boxes in things for x, y in boxes),
    ]


def tic_tac_toe(fields: int, boxes: tuple[int, ...]) -> list[str]:
    stack, art = Fields((0, 0, 600, 190), fields, fields // 3, 0.3), Art()
    for field in range(fields):
        if fields > 1:
            art.shape(stack.sheet(field), theme.WHITE, theme.INK, 1.2)
        for offset in (-0.5, 0.5):
            art.line(
                [stack.at(field, offset, -1.5), stack.at(field, offset, 1.5)],
                theme.INK,
                (3.6 if fields == 1 else 0.8),
            )
            art.line(
                [stack.at(field, -1.5, offset), stack.at(field, 1.5, offset)],
                theme.INK,
                (3.6 if fields == 1 else 0.8),
            )
    art.line(
        [between(stack.in_box(boxes[0]), stack.in_box(boxes[4]), end) for end in (-0.04, 1.04)],
        theme.GOLD,
        20 / fields + 4,
        opacity=0.6,
    )
    for number, box in enumerate(boxes):
        for stroke in marks.strokes(stack, box, number % 2):
            art.line(stroke, theme.seat_style(number % 2).on_paper, 3 / fields + 2)
    widened = 1 if fields == 1 else 2
    return [f'<g transform="translate({300 - 300 * widened} 0) scale({widened} 1)">{art.source}</g>']


def game_night() -> list[str]:
    party = ("bear", 1, 255, 128), ("frog", 5, 345, 128), ("fox", 0, 300, 62)
    return [
        placed(medallion(ANIMALS[face], "glad", None, theme.seat_style(colour).on_night, 46), "", x, y)
        for face, colour, x, y in party
    ]


def shooting_stars() -> list[str]:
    """Return five faces that race to the star along their strokes, one of which has just been snipped."""
    sky = (
        '<path d="M16 96C16 36 60 8 130 6C200 4 250 18 320 16C390 14 430 3 500 6C564 9 595 48 595 98'
        'C595 150 556 184 480 185C420 186 380 180 310 182C230 184 190 186 120 185C50 184 16 156 16 96Z" '
        f'fill="#FFF6DC" stroke="{theme.INK}" stroke-width="3"/>'
    )
    racers: tuple[tuple[str, int, Mood, Line], ...] = (
        ("bear", 1, "shocked", ((52, 112), (112, 92), (176, 96))),
        ("frog", 2, "keen", ((62, 152), (140, 166), (212, 150), (318, 146))),
        ("koala", 6, "smug", ((56, 70), (120, 34), (186, 38), (282, 50))),
        ("rabbit", 4, "glad", ((100, 134), (196, 140), (262, 88), (372, 62))),
        ("fox", 0, "glad", ((150, 62), (250, 112), (352, 112), (452, 118))),
    )
    art, faces = Art().glow((540, 76), 86, theme.GOLD), []
    for face, colour, mood, path in racers:
        style = theme.seat_style(colour)
        art.line(path[:-1], style.on_paper, 1.6, opacity=0.6)
        for corner in path[:-1]:
            art.shape(shapes.star_points(corner, 6, 4, 0.35), style.on_paper)
        shapes.tapered(
            art, [between(path[-2], path[-1], step / 8) for step in range(9)], style.on_paper, 2, 15
        )
        radius = 42 if face == "fox" else 30
        faces.append(placed(medallion(ANIMALS[face], mood, None, style.on_night, radius), "", *path[-1]))
    art.line([(206, 98), (262, 102)], theme.seat_style(1).on_paper, 4, opacity=0.5, dash=(1, 9))
    art.shape(shapes.star_points((233, 106), 19, 8, 0.4), theme.GOLD, theme.DARK_GOLD, 1)
    art.line([(497, 98), (512, 90)], RED, 4, dash=(1, 8))
    return [sky, placed(shapes.gold_star(art, (540, 76), 32), "star", 0, 0), *faces]


def main() -> None:
    pictures = {
        "shooting-stars": shooting_stars(),
        "game-night": game_night(),
        "stargame": stargame(),
        "life-and-fortune": life_and_fortune(),
        "battleship": battleship(),
        "tic-tac-toe": tic_tac_toe(1, (0, 2, 4, 3, 8)),
        "tic-tac-toe-3d": tic_tac_toe(3, (0, 5, 13, 15, 26)),
    }
    for name, parts in pictures.items():
        width = _NARROW.get(name, 600)
        box = f'viewBox="{300 - width // 2} 0 {width} 190" width="{width}" height="190"'
        head = f'<svg xmlns="http://www.w3.org/2000/svg" {box}>'
        (ASSETS / "art" / f"{name}.svg").write_text("\n".join([head, *parts, "</svg>\n"]), encoding="utf-8")


if __name__ == "__main__":
    main()
