from dataclasses import replace

import pytest
from msgspec import structs

from game.core.records.record import Player
from game.storage import people
from game.storage.home import Home
from game.voyage import chapters
from game.voyage.chapters import Stop
from game.voyage.golf import course_records
from game.voyage.golf.course import Course
from game.voyage.golf.round import Round, finished
from game.voyage.journeys.journeys import Play

ADA, BEN = Player("Ada", person="a"), Player("Ben", person="b")
HOLES = Course.of_the_voyage(chapters.voyage()[0]).holes[:2]  # Their pars are 3 and 4.


def after(*flicks, holes=HOLES, golfers=(ADA, BEN)):
    played = Round(holes, golfers)
    for each in flicks:
        played = played.noted(*played.up, finished(played.up[0], Play(log=("a flick",)), each))
    return played


def with_a_par(par):
    return Stop(HOLES[0].key, structs.replace(HOLES[0].page, par=par)), HOLES[1]


def record_in(home, holes=HOLES):
    record = course_records.standing(Home(home), holes)
    return record and (record.flicks, [holder.name for holder in record.holders])


def test_a_round_goes_hole_by_hole_and_caps_a_bad_score():
    assert after(3, 40, None).up == (HOLES[1], BEN)
    played = after(3, 40, None, 3)
    assert (played.up, played.to_par(ADA), played.to_par(BEN), played.leaders) == (None, 5, 4, [BEN])
    assert (played.total(ADA), played.place(ADA)) == (12, 2)


def test_only_the_latest_hole_keeps_its_lines():
    played = after(3, 3, 4)
    assert [len(played.play(hole, ADA).log) for hole in HOLES] == [0, 1]


def test_a_record_falls_only_to_a_better_finished_round(home):
    store = Home(home)
    rounds = after(1, 1, 1), after(3, 4, 4, 3), after(3, 9, 4, 9), after(9, 2, 9, 4)
    seen = [(course_records.offer(store, each), record_in(home)) for each in rounds]
    shared = 7, ["Ada", "Ben"]
    assert seen == [(False, None), (True, shared), (False, shared), (True, (6, ["Ben"]))]


@pytest.mark.parametrize(
    ("holes", "kept"), [(HOLES[::-1], True), (HOLES[:1], False), (HOLES * 2, False), (with_a_par(5), False)]
)
def test_a_record_belongs_to_the_holes_and_their_pars(home, holes, kept):
    course_records.offer(Home(home), after(3, 4, 4, 4))
    assert record_in(home, holes) == ((7, ["Ada"]) if kept else None)


def test_giving_up_under_a_lower_par_sets_no_record(home):
    assert not course_records.offer(Home(home), replace(after(None, None, 4, 4), holes=with_a_par(20)))


def test_a_record_follows_its_holders_new_name(home):
    store = Home(home)
    id = people.save(store, "Ada", 0, 0)
    ada = people.roster(store)[id]
    course_records.offer(store, after(3, 4, golfers=(ada.player(id),)))
    store.store(people.file_of(id), structs.replace(ada, name="Adele"))
    assert record_in(home) == (7, ["Adele"])
