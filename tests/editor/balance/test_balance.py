import math
import subprocess
import sys
import time
from random import Random

import pytest

from game.editor.balance import worker
from game.editor.balance.tally import Rate, Sample, Tally, fairer
from game.editor.edits import with_dot
from game.sky.model import read_sky
from tests.games.stroke_star.races import box, sky
from tools.drive.tours.editor import draw

LOPSIDED = read_sky(
    sky(outline=box(10, 60, 200, 150), starts=[[150, 85], [30, 125]], star={"at": [185, 105]})
)


def wait_for(robot, done):
    while not done():
        assert robot.app.scene.workspace.balance.run is None or robot.app.scene.workspace.balance.run.running
        time.sleep(0.01)
        robot.step()


def test_the_margin_is_wilsons():
    assert Rate.of([True] * 50 + [False] * 50)[:2] == pytest.approx((0.5, 0.0962), abs=1e-4)
    assert Rate.of([True] * 10)[:2] == pytest.approx((1, 0.2775), abs=1e-4)


def test_dots_and_roles_are_counted_apart():
    tally = Tally(LOPSIDED)
    for number in range(6):
        tally.add(worker.play(LOPSIDED, [worker.MEDIUM] * 2, Random(number), swapped=number % 2 == 1))
    assert (tally.by_dot[0].share, tally.by_seat[0].share) == (1, 0.5)
    assert tally.heat[:, :25].sum() == 0 < tally.heat.sum()


def test_a_fairer_dot_is_about_as_far_from_the_star_as_the_other():
    dot, to = fairer(LOPSIDED, [Rate(1, 0.1), Rate(0, 0.1)])
    near, far = (math.dist(start, LOPSIDED.star.at) for start in with_dot(LOPSIDED, dot, to).starts)
    assert near == pytest.approx(far, abs=20)


def test_an_edge_from_the_order_of_play_is_not_called_fair(robot):
    robot.app.navigator.edit_sky(LOPSIDED)
    balance, told = robot.app.scene.workspace.balance, []
    balance._tell = told.append
    balance.start()
    balance.stop()
    for number in range(40):
        balance.run.tally.add(Sample(number % 2 == 1, 0, 5, 0, [(50, 100)]))
    robot.click("make-it-fair")
    assert told == ["The dots are even. The edge comes from the order of play, which a series swaps."]


@pytest.mark.parametrize("ending", ["pass", "os._exit(0)"])
def test_the_worker_ends_with_the_program_however_that_ends(ending):
    program = f"""
import os, time
from game.storage.child_process import Child
from functools import partial
results = Child(partial(map, time.sleep, [0, 600])).results()
next(results)
{ending}
"""
    # Its children share its stdout, so this returns only when they have all gone.
    subprocess.run([sys.executable, "-c", program], stdout=subprocess.PIPE, timeout=60, check=True)


def test_the_worker_plays_while_editing_goes_on_and_follows_the_changes(robot):
    robot.app.navigator.edit_sky(LOPSIDED)
    editor, balance = robot.app.scene, robot.app.scene.workspace.balance
    robot.click("test-the-balance", "doodle")
    first = balance.run
    draw(robot, [(50, 20), (90, 30)])
    wait_for(robot, lambda: len(first.tally.games) >= 20)
    assert (balance.run, first.tally.by_dot[0].lopsided, bool(balance.heat[0])) == (first, True, True)
    robot.click("make-it-fair", "move-dot")
    wait_for(robot, lambda: balance.run not in (None, first))
    second = balance.run
    assert second.course.starts == editor.file.sky.starts != LOPSIDED.starts
    robot.click("stop")
    for run in (first, second):
        run.listener.join()
        assert len(run.tally.games) < 200
