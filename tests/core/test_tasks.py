from game.core import tasks


def test_work_is_left_unfinished_when_its_slice_is_up(monkeypatch):
    def work():
        yield
        yield
        return "done"

    monkeypatch.setattr(tasks, "_SLICE_SECONDS", -1)
    begun = work()
    assert [tasks.advance(begun) for _ in range(3)] == [None, None, "done"]
