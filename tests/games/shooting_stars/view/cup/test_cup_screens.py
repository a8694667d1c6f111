"""What happens round the heats of a cup. The heats are scripted, since other tests play real ones."""

import pygame
from msgspec.structs import replace

from game.catalog import GAMES
from game.core.records.record import Cup, HeatResult, Player, Record, Series
from game.core.tasks import finish
from game.games.shooting_stars import entries
from game.games.shooting_stars.entries import FlickEntry
from game.games.shooting_stars.view.aiming.devices import KEYS
from game.household.players import statistics
from game.scenes.modes.saved import saved_table
from game.sky.library import constellations
from game.storage.saves import RECORDS
from game.ui.input.devices import MOUSE, Pad
from tests.games.shooting_stars.heats import SHEET
from tests.support.records import showing
from tools.drive.crowd import Crowd, press
from tools.drive.tours.shooting_stars import heat_table

GAME = GAMES["shooting-stars"]
ADA, BEN = Player("Ada", person="guest-" + "a" * 16), Player("Ben", person="guest-" + "b" * 16)
ADA_WON = HeatResult((1, 2), (4, 2), (True, True))
BEN_HOME, ADA_HOME = (
    entries.write(FlickEntry(seat, time, ((265, 105),), ())) for seat, time in ((1, 9000), (0, 12500))
)


def after_a_heat(robot, earlier=(), to_come=0):
    """Open the standings after a heat in which Ben got home first."""
    for device, player in ((Pad(0), ADA), (KEYS[0], BEN)):
        robot.app.input_state.seats.join(device, player.person)
    press(robot, Pad(0))
    series, cup = Series(len(earlier) + 1 + to_come, len(earlier) + 1), Cup(earlier, (SHEET,) * to_come)
    record = Record(2, GAME.id, (ADA, BEN), (BEN_HOME, ADA_HOME), {"drying": 0}, series, sky=SHEET, cup=cup)
    robot.app.go(saved_table(robot.app, GAME, record))
    robot.until(lambda: showing(robot) == "Interval")
    return robot.app.scene


def podium(robot):
    after_a_heat(robot, (ADA_WON,))
    robot.until(lambda: robot.find("again"))
    return robot.app.scene


def test_points_land_and_the_next_heat_follows_whatever_is_pressed(robot):
    interval = after_a_heat(robot, to_come=1)
    assert (interval.headline, interval.ladder.landed(interval.age)) == ("Ben wins heat 1!", 0)
    for device in (Pad(0), KEYS[0], MOUSE) * 3:
        press(robot, device)
    robot.wait(3)
    assert robot.app.scene is interval
    assert [interval.ladder.landed(interval.age, seat) for seat in (0, 1)] == [2, 4]
    assert interval.ladder.order == [1, 0]
    assert interval.double_news == "The last heat counts double!"
    assert interval.delay_news == "Ben has the most points, and so starts a little later."
    robot.wait(3.5)
    assert robot.app.scene.host.heat.progress.words == "Heat 2 of 2"


def test_a_pause_holds_the_next_heat_back(robot):
    interval = after_a_heat(robot, to_come=2)
    robot.key(pygame.K_ESCAPE)
    robot.wait(10)
    robot.click("resume")
    assert (robot.app.scene, interval.double_news) == (interval, "")


def test_leaving_the_window_holds_it_back_too(robot):
    after_a_heat(robot, to_come=2)
    robot.post(pygame.WINDOWFOCUSLOST)
    robot.wait(10)
    assert showing(robot) == "Pause"


def test_a_heat_that_is_left_begins_again_with_the_points_so_far(robot, launch):
    after_a_heat(robot, to_come=2)
    Crowd(robot, (table := heat_table(robot)).aimers).wait(6)
    assert table.host.match.record.log
    again = launch()
    again.click("replays", "games:false")
    again.until(lambda: again.find("continue-1"))
    assert again.app.scene.shown[0].title == "Shooting Stars · Heat 2 of 3"
    again.click("continue-1")
    again.until(lambda: showing(again) == "Claiming")
    press(again, MOUSE)
    press(again, KEYS[0])
    again.click("go")
    resumed = heat_table(again).host
    assert (resumed.match.record.log, resumed.heat.sky) == ((), table.host.heat.sky)
    assert [result.points for result in resumed.match.record.cup.results] == [(2, 4)]


def test_the_double_heat_turns_the_cup_and_everything_is_counted(robot):
    finale = podium(robot)
    assert finale.headline == "Ben wins the cup!"
    assert [step.side[0].note for step, _column in finale.steps] == ["10 points", "8 points"]
    assert sorted(finale.awards) == [0, 1]
    robot.until(lambda: "Cup winner" in finale.ribbon.words)
    careers = finish(statistics.add_up(robot.app.home)).careers
    ada, ben = (careers[each.person].by_game[GAME.id] for each in (ADA, BEN))
    assert (ada.cups, ada.best, ben.cups, ben.won, ben.best) == (0, -12500, 1, 1, -9000)
    robot.click("main-menu")
    assert not robot.find("continue")
    robot.click("replays")
    robot.until(lambda: robot.find("heats-1"))
    assert robot.app.scene.shown[0].title == "Ben won the cup"


def test_the_constellations_are_kept_unasked_and_can_be_renamed(robot):
    podium(robot)
    home = robot.app.home
    ((name, kept),) = constellations.newest(home, 9).items()
    assert name.replace(constellations.FOLDER, RECORDS) in home.names(RECORDS)
    assert kept.figure == (((30, 60), (265, 105)), ((30, 90), (265, 105)))
    robot.click("constellation-1")
    robot.type("The Wishbone")
    robot.click("done")
    assert constellations.newest(home, 9) == {name: replace(kept, name="The Wishbone")}


def test_again_keeps_everybody_on_their_own_device(robot):
    podium(robot)
    robot.hesitate()
    press(robot, Pad(0))
    table = heat_table(robot)
    assert (table.host.match.players, table.host.heat.progress.words) == ((ADA, BEN), "Heat 1 of 5")
    assert [table.aimers.device(seat) for seat in (0, 1)] == [Pad(0), KEYS[0]]


def test_a_cup_is_one_row_of_the_replays_which_unfolds_into_its_heats(robot):
    record = after_a_heat(robot, (ADA_WON,)).match.record
    home = robot.app.home
    (last,) = home.names(RECORDS)
    home.store(last.replace("-2.json", "-1.json"), replace(record, series=Series(2), cup=Cup((), (SHEET,))))
    robot.app.go()
    robot.click("replays")
    robot.until(lambda: robot.find("heats-1"))
    (cup,) = robot.app.scene.shown
    assert (cup.title, cup.winners, "2 heats" in cup.detail) == ("Ben won the cup", (1,), True)
    robot.click("heats-1")
    robot.until(lambda: robot.find("watch-3"))
    assert [row.detail.split(" · ")[1] for row in robot.app.scene.shown[1:]] == ["Heat 1 of 2", "Heat 2 of 2"]
    robot.click("heats-1")
    assert robot.app.scene.shown == [cup]
