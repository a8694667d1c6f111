"""A player's animal, wearing their colour, on an ivory disc."""

from functools import lru_cache

from game.core.plane import Point
from game.core.record import Level, Player
from game.scenes import parts
from game.scenes.faces import animals
from game.scenes.faces.animals import Animal
from game.scenes.faces.face import Face
from game.scenes.faces.moods import EXPRESSIONS, Mood
from game.scenes.faces.pen import OUTLINE, both, fill, ink, oval
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.theme import PAPER, blend

_RADIUS = 100  # In the units that the animals are drawn in.
_RING = 9
_OVERHANG = 1.2
_LIFT = 3  # Of the head, to make room for the neckerchief.

_BY_COLOUR = (
    animals.FOX,
    animals.BEAR,
    animals.OWL,
    animals.RABBIT,
    animals.CAT,
    animals.FROG,
    animals.KOALA,
    animals.PIG,
)
_BY_LEVEL: dict[Level, Animal] = {"easy": animals.CHICK, "medium": animals.PENGUIN, "hard": animals.LION}


def animal_of(player: Player, seat: int) -> Animal:
    if player.face in animals.ANIMALS:
        return animals.ANIMALS[player.face]
    return _BY_LEVEL[player.bot] if player.bot else _BY_COLOUR[player.colour_at(seat) % len(_BY_COLOUR)]


def draw_face(
    canvas: Canvas,
    player: Player,
    seat: int,
    centre: Point,
    radius: float,
    mood: Mood = "calm",
    opacity: float = 1,
) -> None:
    """Ears overhang by up to a fifth of the `radius`. Each new radius is a new sprite, so do not ease it.

    A new mood takes most of a frame to make. With no `opacity` it is baked ahead, and not drawn.
    """
    colour = parts.style_of(player, seat).on_night
    canvas.paint(_medallion(animal_of(player, seat), mood, colour, radius), centre, opacity)


@lru_cache(maxsize=64)
def _medallion(animal: Animal, mood: Mood, colour: str, radius: float) -> Art:
    face, reach = _face(animal, mood), radius * _OVERHANG
    posed = f'<g transform="rotate({EXPRESSIONS[mood].tilt}) translate(0 {-_LIFT})">'
    # The ring goes round whatever overhangs it, since ink would be lost against the night.
    overhanging = (part for part in face.parts if not part.within(oval(0, _LIFT, _RADIUS - _RING)))
    rim = "".join(fill(part.buffer(OUTLINE + 3, 5), colour) for part in overhanging)
    picture = f"{posed}{rim}</g>{_bust(animal.coat, colour)}{posed}{face.svg}</g>"
    scaled = f'<g transform="scale({radius / _RADIUS:.4f})">{picture}</g>'
    return Art().svg(scaled, (-reach, -reach), (reach, reach))


@lru_cache(maxsize=16)
def _bust(coat: str, colour: str) -> str:
    """The disc, with shoulders and a neckerchief that disappear behind its ring."""
    inside = oval(0, 0, _RADIUS - _RING + 2)
    art = Art().disc((0, 0), _RADIUS - 1, blend(PAPER, colour, 0.3)).disc((0, 4), _RADIUS - _RING - 3, PAPER)
    art.svg(ink(both("M0,40 L34,40 Q52,56 56,90 L0,100").intersection(inside), coat))
    art.svg(ink(both("M0,50 L42,50 L43,62 Q24,80 0,87"), colour, outline=3))
    return art.disc((0, 0), _RADIUS - _RING / 2, None, colour, _RING).source


@lru_cache(maxsize=32)
def _face(animal: Animal, mood: Mood) -> Face:
    face = Face(EXPRESSIONS[mood])
    animal.draw(face, animal.coat)
    return face
