import pytest


@pytest.fixture
def editor(robot):
    robot.click("sky-editor")
    robot.wait(0.2)
    return robot.app.scene
