import pytest


@pytest.mark.parametrize("added", [0, 1])
def test_the_coin_names_whoever_flicks_first(robot, added):
    robot.click("stroke-star", *["add-a-player"] * added, "start")
    named = robot.app.scene.tosses[0].players[0]
    robot.until(lambda: hasattr(robot.app.scene, "match"))
    assert robot.app.scene.match.players[0 if added else 1].name == named.name
