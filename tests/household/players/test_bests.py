from random import Random

from game.core.records.record import Player
from game.core.tasks import finish
from game.household.players.statistics import add_up
from game.storage.home import Home
from game.storage.saves import Save
from tests.support.records import match_of, record_of
from tools.measure.time_fortune import quick_entry


def a_whitewash():
    for seed in range(100):
        players, luck = (Player("Ada", person="a"), Player("Ben", person="b")), Random(seed)
        match = match_of(record_of("life-and-fortune", players, sets_to_win=1))
        while not match.over:
            match.play(quick_entry(match, luck))
        if not any(each.sum(1) for each in match.state.sets):
            return match
    raise LookupError


def test_scoring_nothing_is_no_personal_best(home):
    match = a_whitewash()
    Save(Home(home)).file(match.record, match.result)
    careers = finish(add_up(Home(home))).careers
    bests = [careers[key].by_game["life-and-fortune"].best for key in "ab"]
    assert bests == [match.state.sets[0].sum(0), None]
