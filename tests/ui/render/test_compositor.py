from dataclasses import replace
from itertools import islice
from random import Random
from unittest.mock import Mock

import pygame
import pytest
from pygame import FRect, Rect

from game.flicking.pencils import Aim
from game.games.stroke_star.view.hud import corners
from game.ui import crossfade, theme
from game.ui.render.canvas import Canvas
from game.ui.render.compositor import Compositor
from game.ui.scene import Scene
from tests.support.records import race, sit_down
from tools.drive.tours import TOURS
from tools.drive.tours.racing import flick

UNPAINTED = "#FF00FF"
CLOSE_FIGHT = ("pass", "stroke 120,110", "stroke 120,100", "pass", "pass")


def are_alike(screen, picture, jolt):
    """Whether the screen shows the picture, moved by a jolt."""
    moved = picture.copy()
    moved.fill(theme.NIGHT)
    moved.blit(picture, jolt)
    return pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(moved, "RGB")


@pytest.fixture
def frames(robot, monkeypatch):
    """The areas redrawn in each frame. Every frame is checked against the same draws made whole."""
    show, redrawn = Compositor.show, []

    def checked(compositor, frame, jolt=(0, 0)):
        areas, screen = show(compositor, frame, jolt), compositor.surface
        whole = screen.copy()
        whole.fill(UNPAINTED)
        for draw in frame:
            draw.onto(whole, Rect(draw.area))
        same = are_alike(screen, whole, jolt)
        assert same, f"frame {len(redrawn)}, in {type(robot.app.scene).__name__}"
        if compositor is robot.app.window.compositor:
            redrawn.append(areas)
        return areas

    robot.frame = 1 / 30
    robot.app.window.resize((640, 360))
    robot.step()
    monkeypatch.setattr(Compositor, "show", checked)
    return redrawn


def scribble(canvas, seed, sprites):
    luck = Random(seed)
    start, end = ((luck.uniform(-200, 2100), luck.uniform(-200, 1300)) for _ in "ab")
    room, colour = FRect(start, (luck.uniform(1, 900), luck.uniform(1, 600))), luck.choice(["red", "blue"])
    with canvas.within(FRect(200, 100, 1400, 800) if seed % 3 else FRect(0, 0, 1920, 1080)):
        match seed % 5:
            case 0:
                canvas.segment(start, end, colour, luck.uniform(1, 30))
            case 1:
                canvas.polygon([start, end, room.bottomright], colour)
            case 2:
                canvas.fill(colour, canvas.to_pixels(room))
            case 3:
                canvas.panel(room, 20, theme.PAPER, theme.INK, opacity=luck.choice([1, 0.5]))
            case _:
                canvas.put(luck.choice(sprites), canvas.to_pixel(start), luck.choice([1, 0.3]))


@pytest.mark.usefixtures("robot")
def test_draws_that_come_go_repeat_change_order_and_shake_look_as_if_drawn_straight_away():
    screen, straight = (Canvas.over(pygame.Surface((320, 180))) for _ in "ab")
    sprites = [pygame.Surface((90, 70)), pygame.Surface((70, 90), pygame.SRCALPHA)]
    for sprite in sprites:
        sprite.fill((20, 100, 45, 130))
    compositor, luck, seeds = Compositor(screen.surface), Random(1), list(range(12))
    for number in range(400):
        moved = seeds.pop(luck.randrange(12))
        seeds.insert(luck.randrange(12), luck.choice([moved, luck.choice(seeds), luck.randrange(999)]))
        noting = replace(screen, frame=[])
        for canvas in (noting, straight):
            canvas.fill(theme.NIGHT)
            for seed in seeds:
                scribble(canvas, seed, sprites)
        jolt = luck.choice([(0, 0), (luck.randint(-20, 20), luck.randint(-20, 20))])
        compositor.show(noting.frame, jolt)
        same = are_alike(screen.surface, straight.surface, jolt)
        assert same, number


def test_every_frame_of_a_race_with_a_zoom_and_a_shake_equals_one_drawn_whole(robot, frames):
    table = sit_down(robot, race(*CLOSE_FIGHT))
    robot.until(lambda: table.camera.close and table.sheet != table.camera.whole and not table.camera.gliding)
    flick(robot, table, Aim(0, 0.5))
    robot.app.shake(20)
    robot.wait(2)
    assert table.sheet == table.camera.whole
    assert any(0 < sum(area.w * area.h for area in areas) < 640 * 360 / 10 for areas in frames)


@pytest.mark.parametrize(("tour", "stops"), [("stargame", 6), ("editor", 2)])
def test_every_frame_of_a_throw_and_of_an_edit_equals_one_drawn_whole(robot, frames, tour, stops):
    assert len(list(islice(TOURS[tour](robot), stops))) == stops
    assert len(frames) > 30


def test_a_window_that_is_uncovered_or_resized_is_drawn_whole(robot, frames):
    robot.wait(1)
    robot.app.window.canvas.surface.fill(UNPAINTED)
    robot.post(pygame.WINDOWEXPOSED)
    robot.step()
    assert frames[-1] == [Rect(0, 0, 640, 360)]
    robot.app.window.resize((803, 611))
    robot.step()
    assert frames[-1] == [Rect(0, 0, 803, 611)]


def test_a_resized_window_has_its_faces_in_its_first_frame(robot):
    sit_down(robot, race("pass"))
    robot.wait(1)
    robot.app.window.resize((960, 540))
    robot.step()
    first = robot.app.window.canvas.surface.copy()
    robot.wait(0.1)
    face = robot.app.window.canvas.to_pixels(corners.corner(1, 2).move_to(h=170))
    assert are_alike(first.subsurface(face), robot.app.window.canvas.surface.subsurface(face), (0, 0))


class Page(Scene):
    number = 1

    def draw(self, canvas):
        canvas.fill(theme.NIGHT)
        canvas.text(str(self.number), (900, 500), theme.TITLE, theme.PAPER)


def test_a_frame_like_the_last_is_not_presented(robot, frames, monkeypatch):
    robot.app.push(Page(robot.app))
    robot.wait(1)
    monkeypatch.setattr(robot.app.window, "present", pytest.fail)
    robot.loop.draw()
    assert frames[-1] == []


@pytest.mark.usefixtures("frames")
def test_a_crossfade_blends_only_where_its_two_pictures_differ(robot, monkeypatch):
    robot.app.push(page := Page(robot.app))
    robot.wait(1)
    monkeypatch.setattr(crossfade, "_blend", spy := Mock(wraps=crossfade._blend))
    robot.app.crossfade()
    page.number = 2
    robot.wait(1)
    blended = [area for call in spy.call_args_list for area in call.args[2]]
    assert len(blended) > 2
    assert all(map(Rect(280, 130, 60, 70).contains, blended))


@pytest.mark.usefixtures("frames")
def test_a_crossfade_goes_smoothly_from_one_picture_to_the_other(robot):
    robot.app.push(page := Page(robot.app))
    page.draw = lambda canvas: canvas.fill("#C80000")
    robot.wait(1)
    robot.app.crossfade()
    page.draw, seen = lambda canvas: canvas.fill("#0000C8"), []
    for _ in range(12):
        robot.step()
        seen.append(robot.app.window.canvas.surface.get_at((320, 100)))
    reds = [colour.r for colour in seen]
    assert (reds[0], reds[-1]) == (200, 0)
    assert reds == sorted(reds, reverse=True)
    assert len(set(reds)) > 6
    assert all(colour.r + colour.b == pytest.approx(200, abs=2) for colour in seen)


def test_a_frame_is_drawn_whole_when_its_backdrop_moves_and_not_at_all_when_it_stays():
    screen, backdrop = pygame.Surface((200, 100)), pygame.Surface((200, 100))
    compositor = Compositor(screen)

    def show(pixel):
        canvas = replace(Canvas.over(screen), frame=[])
        canvas.put(backdrop, pixel)
        return compositor.show(canvas.frame)

    show((0, 0))
    assert show((4, 4)) == [screen.get_rect()]
    assert show((4, 4)) == []
