"""Cut the game's type down to the letters of its languages, into assets/phone.

A phone sets any other letter in its own font. The fonts' licence reserves their names for the whole fonts,
so the cuts have names of their own.
"""

import font_source_sans_pro
import font_source_serif_pro
from fontTools import subset
from fontTools.ttLib import TTFont

from game.storage.bundled import ASSETS
from game.ui import theme

_FILES = font_source_sans_pro.font_files_ttf | font_source_serif_pro.font_files_ttf
_CUTS = {"sans": theme.LABEL, "serif": theme.TITLE, "italic": theme.CAPTION}
_LETTERS = "20-7E, A0-FF, 152-153, 178, 2013-2014, 2018-201E, 2026, 202F, 2039-203A, 2212"
_COPYRIGHT, _FAMILY, _STYLE, _FULL_NAME, _POSTSCRIPT_NAME, _LICENCE, _LICENCE_URL = 0, 1, 2, 4, 6, 13, 14


def main() -> None:
    options = subset.Options(
        hinting=False,
        layout_features=["kern"],
        name_IDs=[_COPYRIGHT, _FAMILY, _STYLE, _FULL_NAME, _POSTSCRIPT_NAME, _LICENCE, _LICENCE_URL],
    )
    for cut, style in _CUTS.items():
        font = TTFont(_FILES[style.face], recalcTimestamp=False)
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=subset.parse_unicodes(_LETTERS))
        subsetter.subset(font)
        for record in font["name"].names:
            if record.nameID in (_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME):
                record.string = f"PaperStars{cut.title()}"
        font.flavor = "woff2"
        font.save(ASSETS / "phone" / f"{cut}.woff2")


if __name__ == "__main__":
    main()
