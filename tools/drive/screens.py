"""Find every kind of screen that the program has."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

import game
from game.ui.scene import Scene


def every_screen() -> set[type[Scene]]:
    """Return the scene classes that have no subclass."""
    for module in pkgutil.walk_packages(game.__path__, "game."):
        import_module(module.name)
    return set(_leaves(Scene))


def _leaves(kind: type[Scene]) -> Iterator[type[Scene]]:
    derived = [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    if not derived:
        yield kind
    for each in derived:
        yield from _leaves(each)
