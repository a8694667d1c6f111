from random import Random

import pytest

from game.phones.server.clock import OLDEST, PageClock

PAGE_AHEAD = 12345.678


def ping(clock, luck, times, ahead=PAGE_AHEAD):
    """Ping at these times over a network that delays each message by 40 to 160 ms."""
    for sent in times:
        answered = sent + luck.uniform(0.04, 0.16)
        clock.note(sent, answered + ahead, answered + luck.uniform(0.04, 0.16))


def error(clock, luck, lifted, ahead=PAGE_AHEAD):
    return abs(clock.ours(lifted + ahead, lifted + luck.uniform(0.04, 0.16)) - lifted)


@pytest.mark.parametrize(("pings", "within"), [(30, 0.02), (120, 0.006)])
def test_a_release_is_timed_closely_in_spite_of_uneven_delays(pings, within):
    for seed in range(200):
        clock, luck = PageClock(), Random(seed)
        ping(clock, luck, range(pings))
        assert error(clock, luck, pings) < within


@pytest.mark.parametrize("jump", [-3, 3])
def test_the_estimate_starts_afresh_when_the_pages_clock_jumps(jump):
    clock, luck = PageClock(), Random(1)
    ping(clock, luck, range(60))
    ping(clock, luck, range(60, 90), PAGE_AHEAD + jump)
    assert error(clock, luck, 90, PAGE_AHEAD + jump) < 0.02


def test_a_page_is_believed_only_within_bounds():
    clock = PageClock()
    assert clock.ours(5, 100) == 100
    clock.note(0, 0.05, 0.1)
    assert [clock.ours(claimed, 100) for claimed in (-1e308, 99.9, 1e308)] == [100 - OLDEST, 99.9, 100]
