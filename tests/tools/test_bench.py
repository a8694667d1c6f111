import gc
from itertools import count

import pytest

from game.ui.render.art import Art
from game.ui.scene import Scene
from tools.bench import figures, report
from tools.bench.real_window import missed_refreshes
from tools.bench.sampler import GARBAGE, Sampler
from tools.bench.stopwatch import Frame, Stopwatch
from tools.drive.rasterising import heavy_frames

FRAMES = [
    Frame("Menu", 2, 2, held=False),
    Frame("Pause", 1, 1, held=True),
    Frame("Pause", 30, 30, held=True, causes={"baking": 30}),
    Frame("Pause", 20, 9, held=False, causes={"drawing": 20}),
    Frame("Pause", 4, 4, held=False),
]


def test_held_frames_are_counted_apart_from_visible_ones_and_both_are_in_their_row():
    row = figures.by_row(FRAMES)["Pause"]
    assert (row["frames"], row["median_ms"], row["worst_ms"], row["long"]) == (4, 12, 30, 2)
    assert row["visible"] == {"frames": 2, "long": 1, "median_ms": 12, "p99_ms": 19.84, "worst_ms": 20}
    assert (row["held"]["frames"], row["held"]["worst_ms"]) == (2, 30)
    assert figures.baking_waits(FRAMES) == {"median": 34, "worst": 34}


def test_every_long_frame_is_explained():
    explained = figures.explanations(FRAMES)
    assert [frame["causes_ms"] for frame in explained["long_frames"]] == [{"baking": 30}, {"drawing": 20}]
    assert explained["causes_ms"] == {"drawing": 20}


def test_ratios_are_given_for_the_rows_that_two_runs_share():
    earlier = {"Menu": {"median_ms": 4, "p99_ms": 8, "worst_ms": 20}, "Gone": {}}
    ratios = figures.ratios(figures.by_row(FRAMES), earlier)
    assert ratios == {"Menu": {"median_ms": 0.5, "p99_ms": 0.25, "worst_ms": 0.1}}


def test_the_report_counts_visible_and_held_frames():
    result = figures.visible_and_held(FRAMES) | figures.explanations(FRAMES)
    result |= {"clock": "wall", "run_seconds": 1, "full_screen_blit_ms": 1, "menu_ms": {}}
    result |= {"scenes": figures.by_row(FRAMES), "baking_ms": figures.baking_waits(FRAMES)}
    text = "\n".join(report.lines("4K", result))
    assert "Of 3 visible frames, 1 took over 16.7 ms.\nAnother 2 were spent behind a held picture." in text


@pytest.mark.parametrize(("ms", "missed"), [(2, 0), (16.7, 0), (17.5, 0), (20, 1), (33.4, 1), (100, 5)])
def test_a_late_frame_misses_every_refresh_that_it_overruns(ms, missed):
    assert missed_refreshes(ms / 1000, 60) == missed


def test_a_full_collection_is_charged_under_its_own_name():
    sampler = Sampler(count().__next__)  # This clock moves on a second whenever it is read.
    with sampler.installed():
        sampler.start()
        gc.collect()
        sampler.stop()
    assert sampler.causes()[GARBAGE] == 1000


def test_a_change_of_scene_is_timed_as_held_frames_and_then_visible_ones(robot):
    watch = Stopwatch(robot)
    with watch.timing():
        robot.click("settings")
        robot.wait(0.2)
    held = [frame.held for frame in watch.frames if frame.row == "SettingsScreen"]
    assert (held[0], held[-1]) == (True, False)


def test_a_scene_that_bakes_a_large_layer_in_every_frame_is_caught(robot):
    class Wasteful(Scene):
        def draw(self, canvas):
            canvas.layer(self.app.time, lambda layer: layer.fill("#FFFFFF"))

    robot.app.push(Wasteful(robot.app))
    with heavy_frames(robot, 0.25) as heavy:
        robot.wait(0.5)
    assert list(heavy.values()) == [1]


def test_a_scene_that_rasterises_a_large_picture_in_every_frame_is_caught(robot):
    class Wasteful(Scene):
        def draw(self, canvas):
            canvas.paint(Art().disc((960, 540), 500 + self.app.time / 10, "#FFFFFF"))

    robot.app.push(Wasteful(robot.app))
    with heavy_frames(robot, 0.25) as heavy:
        robot.wait(0.5)
    assert list(heavy.values()) == [pytest.approx(1000**2 / (1920 * 1080), abs=0.03)]
