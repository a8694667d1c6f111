import pytest

from game.core.records.record import Player
from tests.support.records import record_of, sit_down
from tests.support.served import Served


@pytest.fixture
def served(robot):
    served = Served(robot)
    yield served
    served.close()


class StarGame:
    """A game in which Ada, on her phone, has thrown a full house and Ben waits."""

    def __init__(self, served):
        self.players = Player("Ada", person="ada"), Player("Ben", person="ben")
        self._served = served
        self.table = sit_down(served.robot, record_of("stargame", self.players, "roll 2 2 5 5 5"))
        self.ada = served.seat(self.players[0])

    @property
    def log(self):
        return self.table.match.record.log

    def ben(self):
        return self._served.seat(self.players[1])

    def plays_on(self):
        """Whether nothing has happened to the game or to Ada's socket, and her next throw is made."""
        untouched = len(self.log) == 1
        self.ada.gesture("pulling", x=0, y=0.5)
        self.ada.gesture("loose", x=0, y=1)
        self._served.until(lambda: len(self.log) > 1 or self.ada.closed or self.ada.all("refused"))
        return untouched and len(self.log) > 1 and not self.ada.closed


@pytest.fixture
def game(served):
    return StarGame(served)
