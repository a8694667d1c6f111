"""The sound and animation of a thing on the paper when the pencil's tip meets it."""

from functools import partial

from game.core.plane import Point
from game.sky.things.kinds import Key
from game.sky_view.sheet import Sheet
from game.sky_view.things.looks import LOOKS
from game.ui.app import App
from game.ui.motion import Beat


def react(app: App, sheet: Sheet, key: Key, at: Point) -> Beat:
    """Return the reaction as a beat that can linger. With reduced motion only its sound is left."""
    look = LOOKS[key]
    draw = look.reaction(sheet, at) if getattr(sheet.sky, key) else None
    return Beat(look.reaction_seconds, draw, partial(app.sound.play, look.sound, at=sheet.at(at)), dizzy=True)
