import json

from game.core.records.record import Series
from tests.support.records import race, showing, sit_down


def test_continue_resumes_at_the_exact_step(launch):
    robot = launch()
    table = sit_down(robot, race())
    robot.wait(1)
    robot.drag((900, 600), (700, 600))  # Killed while the stroke is still being drawn.
    assert table.timeline.current

    again = launch()
    again.click("continue")
    assert again.app.scene.match.state == table.match.state
    assert len(table.match.record.log) == 2


def test_starting_another_game_keeps_the_unfinished_one(robot, home):
    sit_down(robot, race("pass"))
    robot.click(
        "pause",
        "main-menu",
        "stroke-star",
        "house-rules",
        "player-1:0",
        "done",
        "start",
        "pause",
        "main-menu",
    )
    logs = sorted(json.loads(path.read_bytes())["log"] for path in home.glob("saves/*.json"))
    assert logs == [[], ["pass"]]


def test_discarding_asks_first(robot, home):
    sit_down(robot, race("pass"))
    robot.click("pause", "main-menu", "replays", "games:false", "discard-1", "no")
    assert len(list(home.glob("saves/*"))) == 1
    robot.click("discard-1", "yes")
    assert (showing(robot), list(home.glob("saves/*")), robot.find("continue")) == ("Menu", [], None)


def test_a_series_resumes_between_its_games(launch, home):
    robot = launch()
    sit_down(robot, race(series=Series(3)))
    robot.click("pause", "resign", "yes")
    robot.until(lambda: showing(robot) == "Results")
    assert robot.app.scene.headline == "Ada wins game 1"

    again = launch()
    again.click("continue")
    match = again.app.scene.match
    assert ([player.name for player in match.players], match.wins) == (["Ben", "Ada"], (0, 1))
    assert len(list(home.glob("records/*.json"))) == 1


def test_a_save_with_an_illegal_log_is_set_aside_when_it_is_continued(launch, home):
    sit_down(launch(), race("pass"))
    [save] = home.glob("saves/*.json")
    save.write_text(save.read_text().replace('"pass"', '"snap"'))
    robot = launch()
    robot.click("continue")
    robot.step()
    assert (showing(robot), robot.find("continue")) == ("Menu", None)
    assert "damaged (log entry 1" in robot.app.notices.showing
    assert '"snap"' in next(home.glob("saves/*.damaged-*")).read_text()


def test_an_unwritable_folder_warns_and_play_goes_on(launch, home):
    home.write_text("a file where the folder should be")
    robot = launch()
    table = sit_down(robot, race())
    robot.drag((900, 600), (700, 600))
    robot.until(lambda: len(table.match.record.log) == 2)
    assert "Nothing can be saved" in robot.app.notices.showing
