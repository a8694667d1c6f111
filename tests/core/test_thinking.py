from game.core import rules


def test_work_is_left_unfinished_when_its_slice_is_up(monkeypatch):
    def work():
        yield
        yield
        return "done"

    monkeypatch.setattr(rules, "_SLICE_SECONDS", -1)
    thinking = work()
    assert [rules.advance(thinking) for _ in range(3)] == [None, None, "done"]
