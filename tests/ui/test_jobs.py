from concurrent.futures import wait
from threading import Event

from game.ui import jobs


def test_stopping_finishes_the_job_under_way_and_drops_those_that_wait():
    begun, may_end = Event(), Event()
    running = jobs.begin(lambda: begun.set() or may_end.wait())
    waiting = jobs.begin(list)
    waiting.add_done_callback(lambda _: may_end.set())
    begun.wait()
    jobs.stop()
    assert (running.done(), running.result(), waiting.cancelled()) == (True, True, True)


def test_a_job_that_a_frame_begins_starts_only_when_the_frame_is_drawn(robot, monkeypatch):
    steps, begun = [], []
    monkeypatch.setattr(jobs, "_LONGEST_WAIT", 60)
    monkeypatch.setattr(jobs, "_LEAST_TURN", 0)

    def draw(canvas):
        begun.append(jobs.begin(lambda: steps.append("job")))
        wait(begun, 0.02)
        canvas.fill("red")
        steps.append("drawn")

    def present():
        wait(begun, 10)
        steps.append("presented")

    monkeypatch.setattr(robot.app.scene, "draw", draw)
    monkeypatch.setattr(robot.app.window, "present", present)
    robot.move((1, 1))
    assert steps == ["drawn", "job", "presented"]


def test_a_frame_that_needs_a_jobs_answer_gets_it():
    with jobs.held_back():
        assert jobs.begin(lambda: jobs.give_way() or "done").result(60) == "done"
