"""The clock of a heat, people's releases, and the computers."""

from itertools import pairwise
from random import Random

import pytest

from game.core.errors import IllegalError
from game.core.play.match import Match, up_to
from game.core.play.moves import Intent
from game.core.tasks import finish
from game.flicking.pencils import Aim
from game.games.shooting_stars import entries
from game.games.shooting_stars.engine import ENGINE
from game.games.shooting_stars.host import HeatHost
from game.sky.field import with_dots_for
from game.sky.model import read_sky
from tests.games.shooting_stars.heats import SHEET, match
from tests.support.records import EVERYTHING

AHEAD = Aim(0, 0.3)


def hosting(*log, **more):
    return HeatHost(match(*log, **more), Random(1))


def flicks(host):
    return [flick for flick in map(entries.read, host.match.record.log) if flick]


def times(host, seat):
    return [flick.time for flick in flicks(host) if flick.seat == seat]


def run(host, seconds):
    for _frame in range(round(seconds * 50)):
        host.advance(0.02)


def for_eight(sky):
    return with_dots_for(read_sky(sky), 8).document()


def test_a_release_is_played_in_the_next_frame_and_saved_before_it_is_told():
    host, heard = hosting(), []
    host.savers.append(lambda latest: heard.append("saved"))
    host.listeners.append(lambda played: heard.append((played.seat, played.by_hand)))
    host.send(Intent(1, AHEAD))
    host.advance(0.02)
    assert (heard, times(host, 1)) == (["saved", (1, True)], [20])


def test_eight_releases_at_once_take_two_frames():
    host = hosting(levels=(None,) * 8, sky=for_eight(SHEET))
    host.send(*(Intent(seat, AHEAD) for seat in range(8)))
    run(host, 0.04)
    assert len(flicks(host)) == 8


def test_an_early_release_waits_for_go_and_for_the_pencil():
    host = hosting()
    host.count_down(1)
    host.send(Intent(0, AHEAD))
    run(host, 1.5)
    host.send(Intent(0, Aim(3, 0.1)), Intent(0, AHEAD))
    assert host.aim_of(0) == AHEAD
    run(host, 5)
    assert times(host, 0) == [0, 2000]
    assert host.heat.dots[0][0] > 60


def test_time_runs_out_ten_seconds_after_the_first_arrival_and_a_last_release_counts():
    host = hosting("flick 1 900 262,107")
    run(host, 9.98)
    host.send(Intent(0, AHEAD))
    assert not host.heat.over
    host.advance(0.05)
    assert (times(host, 0), host.match.record.log[-1]) == ([10_900], "end")


def test_nobody_flicks_a_computers_pencil():
    with pytest.raises(IllegalError):
        hosting(levels=(None, "easy")).send(Intent(1, AHEAD))


def test_a_computer_knows_nothing_of_a_release_that_waits():
    strokes = []
    for waiting in ([], [Intent(0, Aim(1.2, 1))]):
        host = hosting(levels=(None, "hard"), delays=[89_000, 0])
        host.send(*waiting)
        finish(host.play_out())
        strokes.append(flicks(host))
    assert strokes[0] == strokes[1] != []


def test_a_computer_that_is_cut_takes_time_to_aim_again():
    host = hosting("flick 1 0 100,90", levels=(None, "hard"))
    while host.now < 1980:
        host.advance(0.02)
    host.send(Intent(0, Aim(1.1, 0.7)))
    while len(times(host, 1)) < 2:
        host.advance(0.02)
    assert times(host, 1)[1] > times(host, 0)[0] + 400
    assert host.heat.paths[1].strokes[0][-1][0] < 60


def test_harder_computers_think_faster():
    host = hosting(levels=("easy", "medium", "hard"), sheltered=[0, 1, 2])
    finish(host.play_out())
    gaps = [[later - time for time, later in pairwise(times(host, seat))] for seat in range(3)]
    easy, medium, hard = (sum(each) / len(each) for each in gaps)
    assert easy > medium > hard >= 2000


def test_eight_computers_among_every_thing_flick_one_to_a_frame_and_their_replay_matches():
    host = hosting(levels=("easy", "medium", "hard", "hard") * 2, sky=for_eight(EVERYTHING))
    while not host.heat.over:
        before = len(flicks(host)) if host.now < 6000 else None
        host.advance(0.02)
        assert before is None or len(flicks(host)) <= before + 1
    record, heard = host.match.record, []
    assert len(host.heat.home) > 2
    replay = HeatHost(Match(ENGINE, up_to(record, 0)), Random(2), script=record)
    replay.listeners.append(lambda played: heard.append(replay.now - played.after.time))
    run(replay, 91)
    assert replay.heat == host.heat
    assert all(0 <= late <= 20 for late in heard[:-1])


def test_the_same_seed_simulates_the_same_heat():
    one, other = (hosting(levels=("medium", "hard")) for _ in range(2))
    finish(one.play_out())
    finish(other.play_out())
    assert one.match.record == other.match.record
    assert one.heat.winners
