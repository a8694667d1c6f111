import pytest

from game.core.words import _
from game.games.stroke_star.view.hud import corners
from game.ui import theme
from game.ui.text import language, typesetting


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_the_figures_of_the_stardust_count_stay_on_one_line(robot, code):
    language.speak(code)
    words = _("Stardust: {number} of {count}", number=1, count=3)
    assert "1" in typesetting.wrapped(words, theme.LABEL, corners.WIDTH)[-1]
