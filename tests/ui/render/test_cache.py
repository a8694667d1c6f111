import math
from threading import Event

import pygame
import pytest

from game.ui import jobs, theme
from game.ui.render.sprites import NotReadyError, Sprites
from game.ui.scene import Scene
from tools.drive.stale import stale_area

AN_INSTANT = 1e-9


def sprite():
    return pygame.Surface((500, 500), pygame.SRCALPHA)


def test_over_its_budget_it_drops_what_has_gone_longest_unused():
    sprites = Sprites(2_500_000)
    for key in "abac":
        sprites.get(key, sprite)
    assert [key in sprites for key in "abc"] == [True, False, True]
    assert sprites.used <= sprites.budget


def test_a_sprite_that_only_one_frame_drew_goes_at_once():
    sprites, held = Sprites(10**7), []
    for drawn in ("ab", "a", ""):
        with sprites.frame():
            for key in drawn:
                sprites.get(key, sprite)
        held.append("".join(key for key in "ab" if key in sprites))
    assert held == ["ab", "a", "a"]


def test_the_last_picture_of_a_slot_stands_in_while_a_job_makes_the_next():
    sprites, shown, pictures = Sprites(10**7), [], {"a": sprite(), "b": sprite()}
    with sprites.frame():
        assert sprites.get_slow("in the first frame, nothing waits for a job", sprite)
    for key in "aabb":
        with sprites.frame():
            shown.append(sprites.get_slow(key, lambda key=key: pictures[key], "face"))
        jobs.wait_for_all()
        sprites.collect()
    assert shown == [None, pictures["a"], pictures["a"], pictures["b"]]


def test_a_picture_that_is_outdated_before_its_job_begins_is_never_made():
    sprites, free = Sprites(10**7), Event()
    jobs.begin(free.wait)
    for key in "abc":
        with sprites.frame():
            sprites.get_slow(key, sprite)
    free.set()
    jobs.wait_for_all()
    sprites.collect()
    assert [key for key in "abc" if key in sprites] == ["c"]


def test_a_large_picture_that_has_left_the_screen_goes_before_an_older_one_baked_ahead():
    sprites = Sprites(3_500_000)
    with sprites.rationed(math.inf):
        sprites.get("z", sprite)
    for key in "aabbcc":
        with sprites.frame():
            sprites.get(key, sprite)
    assert [key for key in "zabc" if key in sprites] == ["z", "b", "c"]


def test_each_rationed_frame_gets_further():
    sprites = Sprites(10**7)

    def draw():
        with sprites.rationed(AN_INSTANT):
            sprites.get("a", sprite)
            sprites.get_slow("b", sprite)

    for _ in "ab":
        with pytest.raises(NotReadyError):
            draw()
    jobs.wait_for_all()
    sprites.collect()
    draw()
    assert "b" in sprites


class Counter(Scene):
    count = 0

    def key(self):
        return "counter", self.count

    def draw(self, canvas):
        canvas.layer(self.key(), self.paint)

    def paint(self, canvas):
        canvas.surface.fill(theme.NIGHT)
        canvas.text(str(self.count), (900, 500), theme.TITLE, theme.PAPER)


class Forgetful(Counter):
    def key(self):
        return "forgetful"


@pytest.mark.parametrize(("kind", "stale"), [(Counter, False), (Forgetful, True)])
def test_a_key_that_leaves_something_out_is_found(robot, kind, stale):
    robot.app.push(kind(robot.app))
    robot.wait(0.5)
    robot.app.scene.count += 1
    assert bool(stale_area(robot.app)) == stale


def test_a_scene_is_shown_in_the_end_even_if_no_frame_has_time_for_it(robot):
    robot.loop.baking_seconds = 0
    robot.app.push(Counter(robot.app))
    for _ in range(20):
        robot.loop.step(0.05)
    assert robot.app.window.canvas.surface.get_at((5, 5)) == pygame.Color(theme.NIGHT)


def test_a_second_change_of_scene_fades_from_what_was_last_seen(robot):
    app = robot.app
    seen = pygame.image.tobytes(app.window.canvas.surface, "RGB")
    app.push(Counter(app))
    robot.loop.draw(AN_INSTANT)
    app.push(Forgetful(app))
    robot.loop.draw(math.inf)
    assert pygame.image.tobytes(app.window.canvas.surface, "RGB") == seen
