import pytest

from game.core.errors import IllegalError
from game.core.records.record import Series
from tests.support.records import match_of, race


def test_a_refused_entry_changes_nothing():
    match = match_of(race())
    match.play("pass")
    state = match.state
    with pytest.raises(IllegalError):
        match.play("pass")
    assert match.state is state
    assert match.record.log == ("pass",)


def test_nothing_follows_the_end():
    with pytest.raises(IllegalError, match="log entry 2: The game is already over"):
        match_of(race("resign", "pass"))


def test_a_series_swaps_seats_while_wins_and_colours_follow_the_players():
    first = match_of(race("resign", series=Series(3)))
    assert (first.wins, first.series_over) == ((0, 1), False)

    second = match_of(first.sequel())
    assert [(player.name, player.colour) for player in second.players] == [("Ben", 1), ("Ada", 0)]
    assert second.series == Series(3, 2, (1, 0), (0, 0), (0, 0))
    second.play("resign")
    assert (second.wins, second.series_over) == ((1, 1), False)

    third = match_of(second.sequel())
    third.play("resign")
    assert (third.players[1].name, third.wins, third.series_over) == ("Ben", (1, 2), True)
    assert match_of(third.sequel()).series == Series(3, 1, (0, 0), (0, 0), (1, 0))


def test_a_series_ends_as_soon_as_it_is_decided():
    assert match_of(race("resign", series=Series(5, 3, (0, 2)))).series_over
