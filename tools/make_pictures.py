"""Draw those of the menu's pictures that show the games' own dice and cards, into assets/art."""

from pygame import FRect

from game.core import cube
from game.games.life_and_fortune.cards import read_cards
from game.games.life_and_fortune.view import pack
from game.scenes.dice import look
from game.storage.bundled import ASSETS
from game.ui import theme
from game.ui.art import Art


def placed(art: Art, name: str, x: float, y: float, degrees: float = 0) -> str:
    """With gradients of its own, since all pictures in one file share their names."""
    source = art.source.replace('id="', f'id="{name}').replace("url(#", f"url(#{name}")
    return f'<g transform="translate({x} {y}) rotate({degrees})">{source}</g>'


def die(face: int, x: float, y: float, twist: float, lean: float = 0) -> str:
    turn = cube.compose(cube.about(0, lean, twist), cube.showing(face))
    shadow = Art().glow((8, 20), 74, "#2B2F45", 0.9)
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
    """Indices are strokes, because SVG text is not drawn."""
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


def main() -> None:
    for name, parts in {"stargame": stargame(), "life-and-fortune": life_and_fortune()}.items():
        head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 190" width="600" height="190">'
        (ASSETS / "art" / f"{name}.svg").write_text("\n".join([head, *parts, "</svg>\n"]), encoding="utf-8")


if __name__ == "__main__":
    main()
