"""The scores of the music.

In a tune, `|` ends a bar, each word is a step, and `.` lets the last note ring.
"""

from typing import NamedTuple


class Score(NamedTuple):
    step: float  # The length of one step, in seconds.
    tune: str
    chords: str  # The chords' names, one for each bar.
    figure: tuple[int | None, ...]  # For each step of a bar, which note of its chord is plucked.
    drums: str = ""  # For each step of a bar: `o` is a low thump, `x` a wood block and `-` a shaker.
    ring: float = 1.1  # How many seconds the note A4 takes to fade to about a third.
    compression: float = 0.3  # From 0 to 1. A busy piece needs more to make as small a file.


CHORDS = {
    "C": "C3 G3 C4 E4 G4",
    "Dm": "D3 A3 D4 F4 A4",
    "D": "D3 A3 D4 F#4 A4",
    "Em": "E3 B3 E4 G4 B4",
    "F": "F3 C4 F4 A4 C5",
    "G": "G2 D3 G3 B3 D4",
    "Gm": "G2 D3 G3 A#3 D4",
    "A": "A2 E3 A3 C#4 E4",
    "Am": "A2 E3 A3 C4 E4",
    "Bb": "A#2 F3 A#3 D4 F4",
    "Bm": "B2 F#3 B3 D4 F#4",
}

# A slow waltz in F, for the menu and the Voyage.
_SETTING_OUT = Score(
    0.34,
    """
    A5 . . C6 F5 . | G5 . A5 . . . | D5 . F5 . A#5 . | A5 . . G5 . . |
    A5 . . C6 F6 . | E6 . C6 . A5 . | A#5 . D6 . F5 . | G5 . . . . . |
    A5 . . C6 F5 . | D5 . F5 . A5 . | A#5 . . A5 G5 . | E5 . G5 . C6 . |
    D6 . . C6 A#5 . | A5 . F5 . D5 . | G5 . . A5 E5 . | F5 . . . . . |
    D6 . . E6 F6 . | C6 . . . A5 . | A#5 . . C6 D6 . | A5 . . . F5 . |
    G5 . A#5 . D6 . | F6 . . E6 D6 . | C6 . . D6 E6 . | G5 . . . . . |
    A5 . . C6 F5 . | G5 . A5 . D6 . | D6 . A#5 . F5 . | A5 . . . C6 . |
    A#5 . . A5 G5 . | E5 . . G5 C5 . | F5 . . . . . | . . . . C5 . |
    """,
    "F Dm Bb C F Am Bb C F Dm Gm C Bb Dm C F Bb F Gm Dm Gm Bb C C F Dm Bb F Gm C F C",
    (0, None, 2, None, 3, None),
)

# The music during play is sparse and even, so that it does not tire over an hour.
_YOUR_TURN = Score(
    0.36,
    """
    E5 . . G5 . . D5 . | . . . . C5 . . . | A5 . . G5 . . E5 . | D5 . . . . . . . |
    E5 . . G5 . . C6 . | B5 . . . G5 . . . | A5 . F5 . . . C5 . | D5 . . . . . . . |
    . . . . . . . . | . . C6 . B5 . E5 . | . . . . . . . . | . . B5 . A5 . D5 . |
    F5 . . A5 . . D6 . | C6 . . . E5 . . . | A5 . . . G5 . F5 . | G5 . . . . . . . |
    C6 . . A5 . . E5 . | G5 . . . B5 . . . | A5 . . F5 . . C5 . | E5 . . . . . . . |
    D5 . F5 . A5 . . . | G5 . . E5 . . B4 . | C5 . . . A5 . . . | G5 . . . D5 . . . |
    . . . . . . . . | . . E6 . C6 . A5 . | . . . . . . . . | . . D6 . B5 . G5 . |
    E5 . . G5 . . D5 . | C5 . . . A5 . . . | F5 . . . D5 . . . | . . . . . . . . |
    """,
    "C Am F G C Em F G C Am F G Dm Am F G Am Em F C Dm Em F G C Am F G C F Dm G",
    (0, None, 1, None, 3, None, 2, None),
)

# A little march in G.
_TAKE_A_BOW = Score(
    0.21,
    """
    G5 . B5 D6 G6 . D6 . | E6 . C6 E6 G6 . . . | D6 . B5 G5 B5 . D6 . | A5 . . B5 A5 . D5 . |
    G5 . B5 D6 G6 . F#6 . | E6 . B5 G5 E6 . . . | C6 . E6 . D6 . F#5 . | G5 . . . G6 . . . |
    B5 . B5 C6 D6 . F#6 . | G6 . E6 . B5 . . . | A5 . A5 B5 C6 . E6 . | F#6 . D6 . A5 . . . |
    G6 . F#6 G6 E6 . C6 . | D6 . C6 D6 B5 . G5 . | A5 . C6 . F#6 . D6 . | G6 . D6 . G5 . D5 . |
    """,
    "G C G D G Em D G Bm Em Am D C G D G",
    (0, None, 3, 4, 1, None, 3, None),
)

# A galop in D at 158 beats a minute, with short notes and drums, for the heats of Shooting Stars.
_ALL_AT_ONCE = Score(
    0.19,
    """
    D5 F#5 A5 D6 . A5 . F#5 | G5 . B5 D6 . B5 G5 . | F#5 A5 D6 F#6 . D6 . A5 | E6 . C#6 A5 . E5 . . |
    D5 F#5 A5 D6 . A5 . F#5 | B5 . D6 F#6 . D6 B5 . | G5 B5 E6 . A5 C#6 E6 . | D6 . A5 . D5 . . . |
    B5 B5 . B5 D6 . B5 . | A5 A5 . A5 D6 . F#5 . | G5 G5 . G5 B5 . E6 . | C#6 . B5 A5 . E5 F#5 A5 |
    B5 B5 . B5 D6 . G6 . | F#6 . D6 B5 . F#5 B5 D6 | E6 . B5 G5 . B5 D6 E6 | C#6 . E6 . A6 . . . |
    F#5 . . B5 . . D6 . | D6 . . B5 . . G5 . | F#5 . . A5 . . D6 . | C#6 . . A5 . . E5 . |
    G5 A5 B5 . G5 A5 B5 . | A5 B5 D6 . A5 B5 D6 . | B5 D6 E6 . B5 D6 E6 G6 | E6 . C#6 . A5 G5 F#5 E5 |
    """,
    "D G D A D Bm A D G D Em A G Bm Em A Bm G D A G D Em A",
    (0, 3, 1, 3, 0, 3, 1, 4),
    drums="o-x-oox-",
    ring=0.26,
    compression=0.6,
)

PIECES = {"menu": _SETTING_OUT, "table": _YOUR_TURN, "podium": _TAKE_A_BOW, "heat": _ALL_AT_ONCE}
