import pygame
import pytest

from game.ui import theme
from game.ui.text import fonts

SARAH, LEAH, ABD, ALLAH = "שרה", "לאה", "عبد", "الله"


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ([SARAH, "-", LEAH], [LEAH, "-", SARAH]),
        ([SARAH, " ", LEAH], [LEAH, " ", SARAH]),
        ([ABD, "-", ALLAH], [ALLAH, "-", ABD]),
        ([SARAH, " ", "12"], ["12", " ", SARAH]),
        (["12", SARAH], [SARAH, "12"]),
        ([ABD, " ", "١٢"], ["١٢", " ", ABD]),
        ([SARAH, "'", LEAH, "…"], ["…", LEAH, "'", SARAH]),
        ([SARAH, " (", LEAH, ")"], ["(", LEAH, ") ", SARAH]),
        (["It is ", SARAH, "-", LEAH, "’s turn"], ["It is ", LEAH, "-", SARAH, "’s turn"]),
        ([SARAH, " 2", " wins!"], ["2 ", SARAH, " wins!"]),
        ([SARAH, ", ", LEAH, " and Ben"], [SARAH, ", ", LEAH, " and Ben"]),
        ([SARAH, ": 12, not 9"], [SARAH, ": 12, not 9"]),
        (["Game 2 goes to ", SARAH, "."], ["Game 2 goes to ", SARAH, "."]),
    ],
)
def test_a_name_reads_from_the_right_and_its_sentence_from_the_left(typed, from_the_left):
    runs = fonts._runs("".join(typed), theme.NAME.face)
    assert "".join(run for _, run in runs) == "".join(from_the_left)


def test_the_first_half_of_a_name_is_drawn_on_the_right():
    pygame.font.init()
    if not pygame.font.match_font("dejavusans"):
        pytest.skip("needs a font with Hebrew")
    whole, half = (fonts.render(name, theme.NAME.face, 40, "#FFFFFF") for name in (f"{SARAH}-{LEAH}", LEAH))
    left = half.get_rect(w=half.width - 3)
    assert pygame.image.tobytes(whole.subsurface(left), "RGBA") == pygame.image.tobytes(
        half.subsurface(left), "RGBA"
    )
