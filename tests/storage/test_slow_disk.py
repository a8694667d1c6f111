"""A disk that takes its time holds up no frame, and loses no order."""

import threading
from random import Random

import pytest

from game.core.play.host import Host
from game.core.play.moves import Intent
from game.core.records.record import Record
from game.storage import files
from game.storage.home import Home
from game.storage.saves import Save
from game.storage.settings import Settings
from game.storage.writer import flush
from tests.support.records import match_of, record_of


class SlowDisk:
    """A disk on which the first write does not end until it is let go."""

    def __init__(self, write):
        self.write, self.written = write, []
        self.busy, self.free = threading.Event(), threading.Event()

    def __call__(self, path, data):
        self.busy.set()
        assert self.free.wait(10), "something waited for the disk"
        self.written.append(path.name)
        self.write(path, data)

    def let_go(self):
        self.free.set()
        flush()


@pytest.fixture
def disk(monkeypatch):
    flush()
    monkeypatch.setattr(files, "write_bytes", slow := SlowDisk(files.write_bytes))
    yield slow
    slow.let_go()


def test_changes_made_during_a_write_do_not_wait_and_only_the_newest_is_written(home, disk):
    save, match = Save(Home(home)), match_of(record_of("tic-tac-toe", 2))
    save.store(match.record)
    disk.busy.wait()
    for box in ("a1", "b2", "c3"):
        match.play(f"mark {box}")
        save.store(match.record)
    assert save.home.load("settings.json", Settings) is None
    assert not disk.written
    disk.let_go()
    assert len(disk.written) == 2
    assert Home(home).load(save.name, Record).log == ("mark a1", "mark b2", "mark c3")


def test_writes_to_different_files_keep_their_order(home, disk):
    folder = Home(home)
    for name in ("a.json", "b.json", "a.json", "c.json"):
        folder.store(name, Settings())
    disk.let_go()
    assert disk.written == ["a.json", "b.json", "a.json", "c.json"]


def test_a_turn_is_not_played_until_the_one_before_is_on_the_disk(home, disk):
    save, host = Save(Home(home)), Host(match_of(record_of("tic-tac-toe", 2)), Random(1))
    host.savers.append(lambda match: save.store(match.record))
    host.saving = lambda: save.home.is_writing(save.name)
    host.play("mark a1")
    host.send(Intent(1, "mark b2"))
    assert not host.work()
    disk.let_go()
    assert host.work()
    assert host.match.record.log == ("mark a1", "mark b2")
