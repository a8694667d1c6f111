"""Which buttons the monkey likes to press, so that it gets deep into games before it leaves them."""

_DULL = (
    "quit",
    "back",
    "main-menu",
    "pause",
    "rules",
    "settings",
    "leave",
    "skip-the-lesson",
    "close",
    "hard",
    "switch-off",
)
_SELDOM_REACHED = ("review", "templates/", "shelf:templates", "game-night")


def keenness(id: str, *, main: bool = False) -> float:
    """Return how often the monkey presses a button, compared with an ordinary one."""
    if id.rpartition(":")[2] in _DULL:
        return 0.05
    return 6 if main or id.startswith(_SELDOM_REACHED) else 1
