"""The sample files, and the kind of document that each is."""

import re

from game.core.records.night import Night
from game.core.records.record import Record
from game.editor.drafts import Draft
from game.games.shooting_stars.view.lobby.lineup import CupLineup
from game.games.stroke_star.view.setup.lineup import RaceLineup
from game.night.view.setup import NightLineup
from game.scenes.seats.company import Company
from game.scenes.setup.party import PartyLineup
from game.sky.library.bests import Best
from game.sky.library.books import Book
from game.sky.library.constellations import Constellation
from game.sky.model import Sky
from game.storage.home import Strays
from game.storage.people import Guest, Person
from game.storage.recent import Recent
from game.storage.settings import Settings
from game.voyage.golf.course_records import CourseRecord
from game.voyage.journeys.journeys import GolfCard, Journey
from game.voyage.journeys.party import Party
from game.voyage.upgrade import NamedJourney
from tests.support.records import SAMPLES

FILES = {
    path.relative_to(SAMPLES).as_posix(): path.relative_to(folder).as_posix()
    for folder in sorted(SAMPLES.iterdir())
    for path in sorted(folder.rglob("*.json"))
    if path.parent.name != "cache"
}
"""Each sample's path under tests/samples, and its name in a players' folder."""

KINDS = {
    "recent.json": Recent,
    "strays.json": Strays,
    "setups/company.json": Company,
    "settings.json": Settings,
    "setups/stroke-star.json": RaceLineup,
    "setups/shooting-stars.json": CupLineup,
    "setups": PartyLineup,
    "saves": Record,
    "records": Record,
    "constellations": Constellation,
    "skies": Sky,
    "drafts": Draft,
    "people": Person,
    "guests": Guest,
    "practice": Best,
    "books": Book,
    "course-records": CourseRecord,
    "journeys": NamedJourney,
    "setups/voyage.json": Party,
    "setups/books.json": Party,
    "setups/golf.json": Party,
    "nights": Night,
    "nights/games": Record,
    "setups/game-night.json": NightLineup,
}


def kind_of(name):
    name = name.removeprefix("deleted/")
    if re.fullmatch(r"journeys/party-\w+(/spare)?\.json", name):
        return Journey
    if name.startswith("journeys/") and "/golf-" in name:
        return GolfCard
    return KINDS.get(name) or KINDS.get(
        name.rpartition("/")[0], Record
    )  # A party’s runs lie in its own folder.
