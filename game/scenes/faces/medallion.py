"""A player's animal, wearing their colour, on an ivory disc."""

from collections.abc import Hashable
from functools import lru_cache

from pygame import FRect

from game.core.plane import Point
from game.core.records.cast import default_face
from game.core.records.record import Player
from game.scenes import parts
from game.scenes.faces.animals import ANIMALS, Animal
from game.scenes.faces.face import Face
from game.scenes.faces.hats import HATS, Hat
from game.scenes.faces.moods import EXPRESSIONS, Mood
from game.scenes.faces.pen import OUTLINE, fill, ink, mirrored, oval
from game.scenes.faces.sprout import pin_sprout
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.theme import NIGHT, PAPER, blend

_RADIUS = 100  # The disc's radius, in the units that the animals are drawn in.
_RING = 9
_OVERHANG = 1.3
_LIFT = 3  # How far the head is raised, to make room for the neckerchief.


def face_of(player: Player, seat: int) -> str:
    return player.face if player.face in ANIMALS else default_face(player, seat)


def draw_face(
    canvas: Canvas,
    player: Player,
    seat: int,
    centre: Point,
    radius: float,
    mood: Mood = "calm",
    opacity: float = 1,
    *,
    slot: Hashable = None,
) -> None:
    """Draw a player's animal on its disc. Ears and hats overhang by up to a third of the `radius`.

    A young child wears a sprout on the disc's rim.

    A face takes half a frame to make, and each radius is a sprite of its own, so do not animate the radius.
    Give a `slot` to a face that changes while it is seen: each new one is then made on a job, and the last
    one drawn in that slot stays until it is ready.
    """
    look = _look_of(player, seat, radius, mood)
    if slot is None:
        canvas.paint(medallion(*look), centre, opacity)
    else:
        reach = radius * _OVERHANG + 2
        room = FRect(-reach, -reach, 2 * reach, 2 * reach)
        canvas.shifted(*centre).slow_layer(
            look, lambda layer: layer.paint(medallion(*look)), room, opacity, slot=slot
        )
    if any(member.helped for member in player.members):
        pin_sprout(canvas, centre, radius, opacity)


def draw_portrait(
    canvas: Canvas,
    player: Player,
    seat: int,
    at: Point,
    radius: float,
    mood: Mood,
    opacity: float = 1,
    *,
    slot: Hashable = None,
) -> None:
    """Draw a player's face, as `draw_face` does, with the badge of their shape pinned on."""
    draw_face(canvas, player, seat, at, radius, mood, opacity, slot=slot)
    pin, size = (at[0] - radius * 0.8, at[1] + radius * 0.66), 4 + radius / 9
    canvas.paint(Art().disc((0, 0), size * 1.7, NIGHT), pin, opacity)
    parts.badge(canvas, parts.style_of(player, seat), pin, size, opacity)


def prepare_face(player: Player, seat: int, radius: float, mood: Mood) -> None:
    """Do the slow part of `draw_face` now, so that one frame need not do it for many faces."""
    medallion(*_look_of(player, seat, radius, mood))


def _look_of(
    player: Player, seat: int, radius: float, mood: Mood
) -> tuple[Animal, Mood, Hat | None, str, float]:
    hat: Hat | None = "crown" if player.crowned else player.bot
    return ANIMALS[face_of(player, seat)], mood, hat, parts.style_of(player, seat).on_night, radius


@lru_cache(maxsize=64)
def medallion(animal: Animal, mood: Mood, hat: Hat | None, colour: str, radius: float) -> Art:
    face, reach = _face(animal, mood, hat), radius * _OVERHANG
    posed = f'<g transform="rotate({EXPRESSIONS[mood].tilt}) translate(0 {-_LIFT})">'
    # The ring goes round whatever overhangs it, since ink would be lost against the night.
    overhanging = (part for part in face.parts if not part.within(oval(0, _LIFT, _RADIUS - _RING)))
    rim = "".join(fill(part.buffer(OUTLINE + 3, 5), colour) for part in overhanging)
    picture = f"{posed}{rim}</g>{_bust(animal.coat, colour)}{posed}{face.svg}</g>"
    scaled = f'<g transform="scale({radius / _RADIUS:.4f})">{picture}</g>'
    return Art().svg(scaled, (-reach, -reach), (reach, reach))


@lru_cache(maxsize=16)
def _bust(coat: str, colour: str) -> str:
    """Return the SVG of the disc, with shoulders and a neckerchief that disappear behind its ring."""
    inside = oval(0, 0, _RADIUS - _RING + 2)
    art = Art().disc((0, 0), _RADIUS - 1, blend(PAPER, colour, 0.3)).disc((0, 4), _RADIUS - _RING - 3, PAPER)
    art.svg(ink(mirrored("M0,40 L34,40 Q52,56 56,90 L0,100").intersection(inside), coat))
    art.svg(ink(mirrored("M0,50 L42,50 L43,62 Q24,80 0,87"), colour, outline=3))
    return art.disc((0, 0), _RADIUS - _RING / 2, None, colour, _RING).source


@lru_cache(maxsize=32)
def _face(animal: Animal, mood: Mood, hat: Hat | None) -> Face:
    face = Face(EXPRESSIONS[mood])
    animal.draw(face, animal.coat)
    if hat:
        HATS[hat](face)
    return face
