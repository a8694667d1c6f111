"""The real constellations, and which of them a household's own resembles."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from game.core import documents
from game.core.plane import Line
from game.core.words import N_, _, ngettext
from game.sky.likeness import POOR, Likeness, RealFigure, ranked
from game.storage import files
from game.storage.bundled import ASSETS
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

REAL = "#7FE3D2"
# The title of each figure in tables/figures.json. A Latin name is the same in every language.
_TITLES = {
    "Orion": N_("{name}, the Hunter"),
    "The Big Dipper": N_("The Big Dipper, part of the Great Bear"),
    "Ursa Minor": N_("{name}, the Little Bear"),
    "Cassiopeia": N_("{name}, the Queen"),
    "Cygnus": N_("{name}, the Swan"),
    "Leo": N_("{name}, the Lion"),
    "Scorpius": N_("{name}, the Scorpion"),
    "Crux": N_("{name}, the Southern Cross"),
    "Lyra": N_("{name}, the Lyre"),
    "Gemini": N_("{name}, the Twins"),
    "Taurus": N_("{name}, the Bull"),
    "Canis Major": N_("{name}, the Great Dog"),
    "Aquila": N_("{name}, the Eagle"),
    "Boötes": N_("{name}, the Herdsman"),
    "Corona Borealis": N_("{name}, the Northern Crown"),
    "Cepheus": N_("{name}, the King"),
    "Auriga": N_("{name}, the Charioteer"),
    "Pegasus": N_("{name}, the Winged Horse"),
    "Andromeda": N_("{name}, the Princess"),
    "Perseus": N_("{name}, the Hero"),
    "Draco": N_("{name}, the Dragon"),
    "Sagittarius": N_("{name}, the Archer"),
    "Cancer": N_("{name}, the Crab"),
    "Aries": N_("{name}, the Ram"),
    "Delphinus": N_("{name}, the Dolphin"),
    "Sagitta": N_("{name}, the Arrow"),
    "Capricornus": N_("{name}, the Sea Goat"),
    "Pisces": N_("{name}, the Fishes"),
}


@cache
def real_figures() -> list[RealFigure]:
    return documents.convert(files.read(ASSETS / "tables" / "figures.json")["figures"], list[RealFigure])


def real_figure(name: str) -> RealFigure | None:
    return next((real for real in real_figures() if real.name == name), None)


def resemblance(figure: Sequence[Line]) -> Likeness | None:
    return next(
        (likeness for likeness in ranked(figure, real_figures())[:1] if likeness.misfit <= POOR), None
    )


def title(real: RealFigure) -> str:
    return _TITLES[real.name].filled(name=real.name)


def in_words(likeness: Likeness | None) -> str:
    if likeness:
        return _("It is rather like {constellation}.", constellation=title(likeness.real))
    return ngettext(
        "It is like none of {n} well-known constellation: all your own.",
        "It is like none of {n} well-known constellations: all your own.",
        len(real_figures()),
    )


def draw_real(canvas: Canvas, lines: Sequence[Line], opacity: float = 1) -> None:
    for line in lines:
        for pair in pairwise(line):
            canvas.paint(Art().line(pair, REAL, 2, dash=(3, 9)), opacity=opacity)
        for point in line:
            canvas.paint(
                Art().disc((0, 0), 8, None, REAL, 2.5).disc((0, 0), 2.5, theme.WHITE), point, opacity
            )
