import json

import msgspec

from game.voyage import chapters
from game.voyage.journeys.journeys import Journey, Visit
from tests.support.records import SAMPLES

VOYAGE = chapters.voyage()
STOPS = chapters.stops_in(VOYAGE)
BUMPERS = VOYAGE[6].stops


def journey(stops, *medals):
    return Journey(visits={stop.key: Visit(True, medals) for stop in stops})


def test_the_next_two_stops_are_open_so_that_one_holds_nobody_up():
    assert chapters.open_stops(VOYAGE, Journey()) == STOPS[:2]
    assert chapters.open_stops(VOYAGE, journey(STOPS[1:7])) == [*STOPS[:8], BUMPERS[0]]


def test_the_bumpers_open_after_the_first_chapter_and_hold_nobody_back():
    first, second = VOYAGE[0].stops, VOYAGE[1].stops
    assert chapters.open_stops(VOYAGE, journey(first)) == [*first, *second[:2], *BUMPERS[:2]]
    assert chapters.up_next(VOYAGE, journey(first), first[-1]) is second[0]
    assert chapters.up_next(VOYAGE, journey([*first, BUMPERS[0]]), BUMPERS[0]) is BUMPERS[1]


def test_no_journey_has_fewer_medals_or_open_stops_than_it_had_with_six_chapters():
    stored = [json.loads(file.read_bytes()) for file in sorted(SAMPLES.glob("*/journeys/*.json"))]
    journeys = [Journey(visits=msgspec.convert(each["visits"], dict[str, Visit])) for each in stored]
    assert sum(chapters.medals_won(VOYAGE, each) > 0 for each in journeys) >= 3
    journeys += [journey(STOPS[:count], "star", "par") for count in range(46)]
    for each in journeys:
        assert chapters.medals_won(VOYAGE, each) == chapters.medals_won(VOYAGE[:6], each)
        kept = [stop for stop in chapters.open_stops(VOYAGE, each) if stop not in BUMPERS]
        assert kept == chapters.open_stops(VOYAGE[:6], each)


def test_the_voyage_can_be_finished_with_no_medal_but_the_extras_stay_shut():
    done = []
    while stop := chapters.up_next(VOYAGE, journey(done)):
        done.append(stop)
    assert len(done) == 49
    assert all(chapter.is_done(journey(done)) for chapter in VOYAGE)
    assert chapters.open_stops(VOYAGE, journey(done, "star", "par")) == STOPS
