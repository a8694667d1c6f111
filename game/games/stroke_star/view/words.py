"""How each gesture is asked for."""

from typing import Literal

from game.core.words import N_, Phrase, _
from game.ui.hints import Hints

Gesture = Literal["pull", "swipe", "arrows", "stick", "drag", "ruler"]

# Of a player by name, and in a lesson.
_ASKED: dict[Gesture, tuple[Phrase, Phrase]] = {
    "pull": (N_("{name}, press anywhere, pull back and let go"), N_("Press anywhere, pull back and let go.")),
    "swipe": (
        N_("{name}, press, swipe and let go while moving"),
        N_("Press, swipe and let go while moving."),
    ),
    "arrows": (
        N_("{name}, aim with the arrows, then press Enter"),
        N_("Aim with the arrows, then press Enter."),
    ),
    "stick": (N_("{name}, pull the stick back, then flick"), N_("Pull the stick back, then flick.")),
    "drag": (N_("{name}, drag out an obstacle, or pass"), N_("Drag it out.")),
    "ruler": (N_("{name}, lay the ruler for an obstacle, or pass"), N_("Lay the ruler there.")),
}


def prompt(name: str, gesture: Gesture, *, theirs: bool) -> str:
    """`theirs` is whether the table waits for this player's hand."""
    if theirs:
        return _ASKED[gesture][0].filled(name=name)
    if gesture in ("drag", "ruler"):
        return _("{name} may draw an obstacle", name=name)
    return _("{name} flicks", name=name)


def how(gesture: Gesture) -> str:
    return str(_ASKED[gesture][1])


def hints(*, flicking: bool, may_pass: bool) -> Hints:
    if flicking:
        return {"stick": _("Pull back"), "move": _("Aim and pressure (hold to hurry)"), "choose": _("Flick")}
    passing = _("Pass") if may_pass else ""
    return {"move": _("Slide"), "shoulders": _("Turn"), "choose": _("Draw"), "action": passing}
