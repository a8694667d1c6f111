"""A name that a player gave a sky is never translated, even if one of the game's skies has it too."""

import pytest
from msgspec.structs import replace

from game.core import documents
from game.core.records.record import Player, Record
from game.core.words import named
from game.household.archive import sky_name_of
from game.sky.generate import seeds
from game.sky.library import skies
from game.sky.model import read_sky
from game.storage.home import Home
from game.ui.text import language


@pytest.fixture
def german(home):
    language.speak("de")
    return Home(home)


def test_a_typed_name_stays_as_typed_in_files_drafts_and_records(german):
    whale, own = skies.bundled()[0].sky, seeds.blank().called("The Whale")
    assert named(whale.called("The Whale").name) == "Der Wal"
    skies.keep(german, own)
    stored, drafted = skies.own(german)[0].sky, read_sky(documents.parse(documents.compact(own)))
    record = Record(2, "stroke-star", (Player("Ada"),), (), sky=own.document())
    assert [named(name) for name in (stored.name, drafted.name, sky_name_of(record))] == ["The Whale"] * 3


def test_an_older_file_with_a_bundled_name_is_the_players_own_if_it_is_drawn_differently(german):
    skies.keep(german, replace(seeds.blank(), name="The Whale"))
    assert named(skies.own(german)[0].sky.name) == "The Whale"
