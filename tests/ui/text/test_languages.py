import io
from datetime import date
from gettext import GNUTranslations
from string import Formatter

import pygame.system
import pypdfium2
import pytest

from game.cli import main
from game.core.words import _, joined, listed, named, number
from game.scenes import parts, stargazing
from game.storage import languages
from game.storage.home import Home
from game.storage.settings import SETTINGS_FILE, Settings
from game.storage.writer import flush
from tests.support.records import showing
from tools import translations
from tools.translations import CODES, forms


@pytest.fixture(scope="module")
def template():
    return translations.template()


def placeholders(words):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(words) if name is not None}


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_the_same_placeholders(template, code):
    catalogue = translations.read(code)
    assert len(catalogue) == len(template), "run tools/translations.py"
    for message in filter(lambda each: each.id, template):
        english, found = forms(message.id), catalogue.get(forms(message.id)[0], message.context)
        assert found and not found.fuzzy, english  # noqa: PT018
        assert all(forms(found.string)), english
        assert len(forms(found.string)) == (catalogue.num_plurals if len(english) > 1 else 1), english
        assert placeholders(forms(found.string)[-1]) == placeholders(english[-1]), english
        assert placeholders(forms(found.string)[0]) | {("n", "")} == placeholders(english[0]) | {("n", "")}, (
            english
        )


@pytest.mark.parametrize("code", CODES)
def test_what_the_game_reads_is_compiled_from_what_is_edited(code):
    stored, fresh = (
        (languages.FOLDER / f"{code}.mo").read_bytes(),
        translations.compiled(translations.read(code)),
    )
    stored, fresh = (GNUTranslations(io.BytesIO(data))._catalog | {"": ""} for data in (stored, fresh))
    assert stored == fresh


@pytest.mark.parametrize(
    ("code", "day", "figure", "share"),
    [
        ("en", "5 March 2026", "1,234.5", "25%"),
        ("de", "5.\u00a0März 2026", "1.234,5", "25\u00a0%"),
        ("fr", "5 mars 2026", "1\u00a0234,5", "25\u00a0%"),
        ("es", "5 de marzo de 2026", "1\u00a0234,5", "25\u00a0%"),
    ],
)
def test_dates_and_numbers_are_local(code, day, figure, share):
    languages.speak([code])
    assert (parts.day(date(2026, 3, 5)), number(1234.5, ",.1f"), number(0.25, ".0%")) == (day, figure, share)


def test_names_that_the_game_gave_are_translated_and_others_are_not():
    languages.speak(["de"])
    assert (named("The Whale"), named(joined(["Red", "Ada"])), listed(["Blue", "Whale"])) == (
        "Der Wal",
        "Rot & Ada",
        "Blau und Whale",
    )


def test_a_latin_name_stays_latin_and_so_does_a_player_called_leo():
    languages.speak(["de"])
    assert (named("Leo"), stargazing.title(stargazing.real_figure("Leo"))) == ("Leo", "Leo, der Löwe")


def test_the_first_of_the_systems_languages_that_we_have_is_spoken(launch, monkeypatch):
    monkeypatch.setattr(
        pygame.system, "get_pref_locales", lambda: [{"language": each} for each in ("it", "fr", "en")]
    )
    launch(language="")
    assert _("Back") == "Retour"


def test_a_choice_applies_at_once_and_is_kept(robot, launch):
    robot.click("tic-tac-toe", "start", "pause", "settings", "language:de", "done")
    assert (showing(robot), robot.find("rules").label) == ("Pause", "Regeln")
    launch(language="es")
    assert _("Rules") == "Regeln"


def test_records_are_the_same_in_every_language(launch):
    records = []
    for code in languages.LANGUAGES:
        robot = launch(language=code)
        first_time = ("add-a-player", "round-1") * (not records)
        robot.click("game-night", *first_time, "start", "play")
        record = robot.app.scene.match.record
        records.append((record.players, record.options, record.progress))
        robot.click("pause", "standings", "host", "end-the-night", "yes")
    assert records == records[:1] * 4


def test_a_print_follows_the_setting(home, tmp_path):
    Home(home).store(SETTINGS_FILE, Settings(language="de"))
    flush()
    assert main(["print", "whale", "-o", str(tmp_path / "wal.pdf")]) == 0
    words = " ".join(
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "wal.pdf")
    )
    assert ("Der Wal" in words, "pencil" in words) == (True, False)
