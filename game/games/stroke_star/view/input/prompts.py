"""How each gesture is asked for."""

from collections.abc import Sequence
from typing import Literal

from game.core.words import N_, Phrase, _, listed
from game.ui.widgets.hints import Hints

Gesture = Literal[
    "pull",
    "release",
    "swipe",
    "arrows",
    "timed arrows",
    "stick",
    "timed stick",
    "one key",
    "drag",
    "ruler",
    "finger",
    "first tap",
    "second tap",
]

# Each gesture has two prompts: one that names the player, and one for a lesson.
_ASKED: dict[Gesture, tuple[Phrase, Phrase]] = {
    "pull": (N_("{name}, press anywhere, pull back and let go"), N_("Press anywhere, pull back and let go.")),
    "release": (
        N_("{name}, let go as the line crosses the middle"),
        N_("Let go as the line crosses the middle."),
    ),
    "swipe": (
        N_("{name}, press, swipe and let go while moving"),
        N_("Press, swipe and let go while moving."),
    ),
    "arrows": (
        N_("{name}, aim with the arrows, then press Enter"),
        N_("Aim with the arrows, then press Enter."),
    ),
    "timed arrows": (
        N_("{name}, aim, then press Enter as the line crosses the middle"),
        N_("Aim with the arrows, then press Enter."),
    ),
    "stick": (N_("{name}, pull the stick back, then flick"), N_("Pull the stick back, then flick.")),
    "timed stick": (
        N_("{name}, pull back, then flick as the line crosses the middle"),
        N_("Pull the stick back, then flick."),
    ),
    "one key": (
        N_("{name}, press {key} to aim, hold, and let go"),
        N_("Press {key} to aim, hold, and let go."),
    ),
    "drag": (N_("{name}, drag out an obstacle of up to 2 cm"), N_("Drag it out.")),
    "ruler": (N_("{name}, lay the ruler for an obstacle"), N_("Lay the ruler there.")),
    "finger": (N_("{name}, pull back on your phone and let go"), N_("Pull back on your phone and let go.")),
    "first tap": (
        N_("{name}, slide and tap where the obstacle begins"),
        N_("Tap your phone at each of its ends."),
    ),
    "second tap": (N_("{name}, slide on, and tap where it ends"), N_("Tap your phone at each of its ends.")),
}


def prompt(name: str, gesture: Gesture, key: str) -> str:
    """Return the request for a gesture. `key` is the letter on the player's own key, if they have one."""
    return _ASKED[gesture][0].filled(name=name, key=key)


def bystanders(name: str, action: str) -> str:
    """Return the sentence that tells those who only watch whose step it is."""
    if action == "obstacle":
        return _("{name} may draw an obstacle", name=name)
    return _("{name} flicks", name=name)


def last_call(names: Sequence[str]) -> str:
    return _("{names}, you may draw an obstacle now", names=listed(names))


def how(gesture: Gesture, key: str) -> str:
    return _ASKED[gesture][1].filled(key=key)


def hints(action: str | None, ruler: str) -> Hints:
    """Return the key and gamepad hints for an action, which is None while a computer waits."""
    if action == "stroke":
        aim = _("Aim and pressure (hold to hurry)")
        return {"stick": _("Pull back"), "move": aim, "choose": _("Flick"), "action": ruler}
    if action == "obstacle":
        return {"move": _("Slide"), "shoulders": _("Rotate"), "choose": _("Draw"), "action": ruler}
    return {"choose": _("Go on"), "action": ruler}
