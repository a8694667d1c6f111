import shutil

import msgspec

from game.catalog import GAMES
from game.core.play.match import Match, up_to
from game.core.play.reel import Reel
from game.core.records.record import Player, Record, team_of
from game.storage.home import Home
from tests.support.records import SAMPLES

RUN = SAMPLES / "release-9719d9b/journeys/ad5113ba077b045a/f8521613b24f6ad3.json"


def test_a_jump_shows_the_team_member_whose_turn_it_was(home):
    home.mkdir(exist_ok=True)
    shutil.copy(RUN, home / "run.json")
    engine, team = GAMES["stroke-star"].engine(), team_of([Player("Ada"), Player("Kit")])
    record = msgspec.structs.replace(Home(home).load("run.json", Record), players=(team,))
    reel, match = Reel(engine, record), Match(engine, up_to(record, 0))
    for count, name in ((1, "Kit"), (0, "Ada"), (2, "Ada"), (1, "Kit")):
        match.restore(*reel.at(count))
        assert match.holders[0].name == name
