import pytest

from game.scenes.dice.figures import chance
from tests.games.life_and_fortune.view.test_table import SEVEN_CARDS
from tests.support.records import record_of, sit_down


@pytest.mark.parametrize(
    ("share", "rough", "exact"),
    [
        (0, "never", "never"),
        (1 / 6**6, "rare", "<0.1%"),
        (1 / 36, "1 in 36", "2.8%"),
        (27 / 216, "1 in 8", "12.5%"),
        (6 / 36, "1 in 6", "16.7%"),
        (15 / 36, "2 in 5", "41.7%"),
        (3 / 6, "1 in 2", "50.0%"),
        (5 / 6, "5 in 6", "83.3%"),
        (35 / 36, "9 in 10", "97.2%"),
        (1, "sure", "100.0%"),
    ],
)
def test_a_chance_is_put_in_words_or_whole_numbers_unless_it_is_wanted_exactly(share, rough, exact):
    assert (chance(share, "rough"), chance(share, "exact")) == (rough, exact)
    assert chance(share, "none") == chance(share, "pictures") == ""


def test_one_button_gives_exact_figures_in_both_games_until_it_is_pressed_again(launch):
    robot = launch()
    sit_down(robot, record_of("stargame", 1, "roll 2 3 4 5 5"))
    robot.click("hint")
    assert not robot.find("advice-2")
    robot.click("figures")
    assert robot.find("advice-3").label.startswith("Averages ")
    again = launch()
    sit_down(again, SEVEN_CARDS)
    assert again.find("dice:6").chance == "9.3%"
    again.click("figures")
    assert again.find("dice:6").chance == "1 in 11"
