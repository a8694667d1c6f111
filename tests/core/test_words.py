import ast
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

import game
from game.core.words import N_, listed, ngettext
from game.games.stargame.progress_units import GAME_AND_TURN
from tools.drive import pseudo
from tools.translations import KEYWORDS

SOURCE = Path(game.__file__).parent
FILES = sorted(SOURCE.rglob("*.py"))
MESSAGES_IN = {
    "_": slice(1),
    "N_": slice(1),
    "ngettext": slice(2),
    "pgettext": slice(1, 2),
    "NP_": slice(1, 2),
}


def calls():
    for path in FILES:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MESSAGES_IN:
                yield f"{path.relative_to(SOURCE)}:{node.lineno}", node


def test_babel_extracts_every_message():
    extracted = set()
    for _, _, message, *_ in extract_from_dir(SOURCE, keywords=KEYWORDS):
        extracted.update([message] if isinstance(message, str) else message)
    for place, call in calls():
        for message in call.args[MESSAGES_IN[call.func.id]]:
            assert getattr(message, "value", None) in extracted, place


def test_every_placeholder_has_a_name_and_a_value():
    for place, call in calls():
        given = {each.arg for each in call.keywords} | ({"n"} if call.func.id == "ngettext" else set())
        for message in call.args[MESSAGES_IN[call.func.id]]:
            wanted = {name for _, name, *_ in Formatter().parse(message.value) if name is not None}
            assert all(name.isidentifier() for name in wanted), place
            assert wanted <= given or call.func.id == "N_", place


def test_no_function_hides_gettext_behind_a_throwaway_name():
    for path in FILES:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.FunctionDef) and any(
                isinstance(call, ast.Call) and getattr(call.func, "id", "") == "_" for call in ast.walk(node)
            ):
                names = [name for name in ast.walk(node) if isinstance(name, ast.Name) and name.id == "_"]
                assert not any(isinstance(name.ctx, ast.Store) for name in names), (path, node.name)


def test_a_phrase_follows_the_language_and_its_values_stay_as_they_are():
    phrase = N_("Hello, {name}", name="{Ada}")
    with pseudo.spoken():
        assert pseudo.untranslated(str(phrase), ["{Ada}"]) == []
    assert str(phrase) == "Hello, {Ada}"


def test_the_pseudo_language_is_40_percent_longer():
    sentence = "Every move is saved as you play, and nothing is ever lost"
    assert len(pseudo.Pseudo().gettext(sentence)) / len(sentence) == pytest.approx(1.4, abs=0.02)


def test_plurals_and_lists():
    assert [ngettext("{n} die", "{n} dice", count) for count in (1, 2)] == ["1 die", "2 dice"]
    assert [listed("ABC"[:count]) for count in (1, 2, 3)] == ["A", "A and B", "A, B and C"]


def test_a_record_holds_its_progress_in_english_in_any_language():
    with pseudo.spoken():
        assert GAME_AND_TURN.at(number=3, last=13, game=2, games=6).english == "game 2 of 6, turn 3 of 13"
