from game.core import thinking


def test_work_is_left_unfinished_when_its_slice_is_up(monkeypatch):
    def work():
        yield
        yield
        return "done"

    monkeypatch.setattr(thinking, "_SLICE_SECONDS", -1)
    begun = work()
    assert [thinking.advance(begun) for _ in range(3)] == [None, None, "done"]
