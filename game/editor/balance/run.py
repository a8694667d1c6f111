"""Running the balance worker in a process of its own, so that its games cost the editor no frames."""

from functools import partial
from queue import SimpleQueue
from threading import Thread

import msgspec
from msgspec.structs import replace

from game.editor.balance import worker
from game.editor.balance.tally import Sample, Tally
from game.sky.model import TINTS, Sky
from game.storage.child_process import Child


def without_looks(sky: Sky) -> Sky:
    """Return the sky without anything that makes no difference to a race."""
    return replace(
        sky, name="", name_typed=False, idea="", maker="", tint=TINTS[0], doodles=(), paints=(), picture=None
    )


class BalanceRun:
    """A balance test of one sky: the worker's process, and the tally of its games so far."""

    def __init__(self, sky: Sky, players: int = 2) -> None:
        self.course = without_looks(sky)
        self.tally = Tally(self.course, players)
        self._news: SimpleQueue[Sample] = SimpleQueue()
        self.child = Child(partial(worker.samples, msgspec.json.encode(self.course), players))
        self.listener = Thread(target=self._listen, daemon=True)
        self.listener.start()

    @property
    def running(self) -> bool:
        return not self.child.stopped and (self.listener.is_alive() or not self._news.empty())

    def update(self) -> bool:
        """Add the next finished game to the tally, and return whether there was one."""
        if news := not self._news.empty():
            self.tally.add(self._news.get())
        return news

    def stop(self) -> None:
        self.child.stop()

    def _listen(self) -> None:
        for sample in self.child.results():
            self._news.put(sample)
