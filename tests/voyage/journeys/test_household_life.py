"""Whatever a household does, in whatever order, nobody loses anything that they have earned."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from tests.voyage import playing
from tests.voyage.playing import page, shelve

PAGES = (page(0, par=2), page(1, par=3), page(0, par=4))  # The test tells them apart by their pars.


@dataclass
class Earned:
    """What the test has seen one party do, by each page's par."""

    best: dict = field(default_factory=dict)
    under_way: dict = field(default_factory=dict)
    golf: dict = field(default_factory=dict)  # The flicks that each golfer has made on each hole.


class Household:
    def __init__(self, launch, luck):
        self.launch, self.luck, self.robot = launch, luck, launch(frame_rate=10)
        self.ledger, self.names = defaultdict(Earned), (f"Name {number}" for number in count())
        playing.open_book(self.robot)

    @property
    def party(self):
        return self.robot.app.scene.trip.logbook.party

    @property
    def earned(self):
        return self.ledger[frozenset(member.person for member in self.party)]

    def check(self):
        star_map, earned = self.robot.app.scene, self.earned
        for stop, visit in zip(star_map.chapter.stops, playing.visits(self.robot), strict=True):
            best, par = earned.best.get(stop.page.par, 0), stop.page.par
            medals = ("star", "par") if best <= par else ("star",)
            assert (visit.flicks, visit.medals) == (best, medals if best else ())
            begun = star_map.trip.logbook.under_way(stop)
            assert (len(begun.log) if begun else 0) == earned.under_way.get(par, 0)

    def play_a_stop(self):
        robot, earned, stops = self.robot, self.earned, self.robot.app.scene.chapter.stops
        number = self.luck.randrange(2)
        par = stops[number].page.par
        playing.open_stop(robot, number + 1)
        assert playing.flicks_so_far(robot) == earned.under_way.get(par, 0)
        playing.waste(robot, self.luck.randrange(2))
        earned.under_way[par] = playing.flicks_so_far(robot)
        if self.luck.random() < 0.5:
            flicks, earned.under_way[par] = playing.finish(robot), 0
            earned.best[par] = min(flicks, earned.best.get(par, flicks))

    def play_golf(self):
        robot = self.robot
        robot.click("golf")
        played = robot.app.scene.round
        flicks = self.ledger[frozenset(golfer.person for golfer in played.golfers)].golf
        for hole in played.holes:
            for golfer in played.golfers:
                play = played.play(hole, golfer)
                assert (play.score or len(play.log)) == flicks.get((hole.page.par, golfer.person), 0)
        if played.up:
            hole, golfer = played.up
            robot.click("play")
            made = playing.flicks_so_far(robot) + 1
            if self.luck.random() < 0.5:
                playing.waste(robot)
            else:
                made = playing.finish(robot)
            flicks[hole.page.par, golfer.person] = made

    def type_a_name(self):
        if guests := [seat for seat, member in enumerate(self.party, 1) if not self._is_saved(member)]:
            self.robot.click("who-plays")
            playing.type_a_name(self.robot, self.luck.choice(guests), next(self.names))

    def save_a_name(self):
        if guests := [member for member in self.party if not self._is_saved(member)]:
            self.robot.click("who-plays")
            playing.save_a_name(self.robot, next(self.names) if guests[0].nameless else guests[0].name)

    def rename(self):
        if saved := list(filter(self._is_saved, self.party)):
            playing.rename(self.robot, self.luck.choice(saved).name, next(self.names))

    def recolour(self):
        if saved := list(filter(self._is_saved, self.party)):
            playing.under_players(
                self.robot, self.luck.choice(saved).name, f"colour:{self.luck.randint(1, 3)}"
            )

    def move_a_page(self):
        self.robot.click("back", "binding:true", "books/", f"page-{self.luck.randint(1, 2)}", "later")

    def restart(self):
        self.robot = self.launch(frame_rate=10)

    def change_seats(self):
        self.robot.click("who-plays")
        offers = [
            widget.id
            for widget in self.robot.app.scene.offered()
            if widget.id.startswith(("add-a-player", "person-")) or widget.id.endswith(":remove")
        ]
        self.robot.click(self.luck.choice(offers))

    def _is_saved(self, member):
        return (self.robot.app.home.folder / f"people/{member.person}.json").exists()


@pytest.mark.parametrize("seed", range(3))
def test_a_household_never_loses_a_medal_or_a_flick(launch, home, seed):
    shelve(home, *PAGES)
    luck = Random(seed)
    house = Household(launch, luck)
    doings = ["type_a_name", "save_a_name", "rename", "recolour", "move_a_page", "restart", "change_seats"]
    doings = [*doings, "play_a_stop", "play_a_stop", "play_a_stop", "play_golf", "play_golf"]
    for doing in luck.sample(doings * 2, 2 * len(doings)):
        before = house.earned
        getattr(house, doing)()
        playing.open_book(house.robot)
        assert doing == "change_seats" or house.earned is before, doing
        house.check()
    unseen = {party for party, earned in house.ledger.items() if earned.best or earned.under_way}
    assert unseen
    for number in count(1):
        house.robot.click("who-plays", "journeys")
        if not house.robot.find(f"pick-{number}"):
            break
        house.robot.click(f"pick-{number}")
        house.check()
        unseen.discard(frozenset(member.person for member in house.party))
    assert not unseen
