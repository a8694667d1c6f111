"""Draw those of the menu's pictures that show the games' own dice and cards, into assets/art."""

from game.core import cube
from game.scenes.dice import look
from game.storage.bundled import ASSETS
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


def main() -> None:
    for name, parts in {"stargame": stargame()}.items():
        head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 190" width="600" height="190">'
        (ASSETS / "art" / f"{name}.svg").write_text("\n".join([head, *parts, "</svg>\n"]), encoding="utf-8")


if __name__ == "__main__":
    main()
