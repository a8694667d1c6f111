from game.core.records.record import Player
from game.core.tasks import finish
from game.games.stroke_star.records import race_record
from game.household.players.statistics import GUESTS, add_up, guests_as_one
from game.sky.model import read_sky
from game.storage.home import Home
from game.storage.saves import Save
from tests.support.records import OPEN_SHEET, match_of, record_of

ADA, BEN, CY, DI = (Player(name, person=name.lower()) for name in ("Ada", "Ben", "Cy", "Di"))
DRAWN = [f"mark {box}" for box in ("b2", "a1", "c1", "a3", "a2", "c2", "b1", "b3", "c3")]


def race_for(players, **options):
    """A race in which everyone gives up as their turn comes."""
    match = match_of(race_record(read_sky(OPEN_SHEET), players, {"obstacles": 0, **options}))
    while not match.over:
        match.play("resign")
    return match.record


def career_after(home, *records):
    for record in records:
        Save(Home(home)).file(record, match_of(record).result)
    return finish(add_up(Home(home))).careers["ada"]


def test_the_average_place_counts_team_races_too(home):
    won = race_for((BEN, CY, ADA))
    lost = race_for((ADA, BEN, CY, DI), teams=True)
    score = career_after(home, won, lost).by_game["stroke-star"]
    assert (score.played, score.won, sorted(score.places)) == (2, 1, [1, 2])


def test_a_draw_is_not_averaged_as_a_first_place(home):
    score = career_after(home, record_of("tic-tac-toe", (ADA, BEN), *DRAWN)).by_game["tic-tac-toe"]
    assert (score.played, score.won, score.places) == (1, 0, [1.5])


def test_rivals_who_are_not_saved_are_added_up_as_guests(home):
    career = career_after(home, *(record_of("tic-tac-toe", (ADA, rival), *DRAWN) for rival in (BEN, CY, DI)))
    drawn = {who: score.drawn for who, score in guests_as_one(career.against, roster={"ada", "ben"}).items()}
    assert drawn == {"ben": 1, GUESTS: 2}
