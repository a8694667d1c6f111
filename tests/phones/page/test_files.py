import re

from game.phones import page_words
from game.storage.bundled import ASSETS

PAGE = ASSETS / "phone"


def scripts():
    return "\n".join(path.read_text(encoding="utf-8") for path in PAGE.glob("*.js"))


def test_the_whole_page_is_at_most_150_kb():
    assert sum(path.stat().st_size for path in PAGE.iterdir()) <= 150_000


def test_no_script_can_turn_text_into_markup():
    assert not re.findall(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser", scripts())


def test_the_scripts_ask_for_exactly_the_words_that_the_game_has():
    lines = re.findall(r"\bsay\((?:\w+|\w+\([^)]*\)), ([^)]*)\)", scripts())
    assert set(re.findall(r'"(\w+)"', " ".join(lines))) == set(page_words.words().words)
