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
