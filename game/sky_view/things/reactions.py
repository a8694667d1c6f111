"""The sound and animation of a thing on the paper when the pencil's tip meets it."""

from functools import partial

from game.core.plane import Point
from game.sky.things.kinds import Key
from game.sky_view.sheet import Sheet
from game.sky_view.things.looks import LOOKS
from game.ui.app import App
from game.ui.motion import Beat


def react(app: App, sheet: Sheet, key: Key, at: Point, earlier: int = 0) -> Beat:
    """Return the reaction as a beat that can linger. With reduced motion only its sound is left.

    `earlier` is how many kicks came before this one in a chain.
    """
    look = LOOKS[key]
    draw = look.reaction(sheet, at) if getattr(sheet.sky, key) else None
    sound = partial(app.sound.play, look.sound_after(earlier), at=sheet.at(at))
    return Beat(look.reaction_seconds, draw, sound, dizzy=True)
