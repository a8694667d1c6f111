"""The animations of a shot: the shell, and then a splash, a hit or a sinking."""

import math
from collections.abc import Iterator
from functools import partial

from game.core.plane import Point, between
from game.core.words import _
from game.games.battleship.rules import Shot
from game.games.battleship.ships import Ship, name
from game.games.battleship.view.grid import SEA, WATER, GridView, cross, draw_ship, miss
from game.games.battleship.view.words import KINDS
from game.scenes.table import callouts
from game.ui import particles, theme
from game.ui.app import App
from game.ui.motion import Beat, Timeline, ease_in_out, ease_out, overshoot, part
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_FIRE = ("#F08A24", "#FFD27A", theme.ALARM)


def shot_beats(
    app: App, timeline: Timeline, shot: Shot, grid: GridView, gun: Point, shooter: str, hull: str
) -> Iterator[Beat]:
    at, box_name = grid.cell(shot.box).center, name(shot.box)

    def fly(canvas: Canvas, share: float) -> None:
        (x, y), height = between(gun, at, share), math.sin(math.pi * share)
        canvas.paint(Art().disc((0, 0), 9, theme.INK, opacity=0.18), (x, y))
        canvas.paint(Art().disc((0, 0), round(8 + 8 * height), theme.INK), (x, y - 190 * height))
        canvas.panel(grid.cell(shot.box), 8, None, theme.ALARM, 4)

    def splash(canvas: Canvas, share: float) -> None:
        rings = Art()
        for delay in (0, 0.2, 0.4):
            if 0 < (spread := part(share, delay, delay + 0.6)) < 1:
                rings.disc(at, grid.size * ease_out(spread), None, SEA, 4, opacity=1 - spread)
        canvas.paint(rings)
        canvas.paint(miss(grid.size), at, share * 2)

    def blast(canvas: Canvas, share: float) -> None:
        canvas.paint(Art().glow((0, 0), grid.size * 1.5, _FIRE[0]), at, 1 - share)
        canvas.paint(cross(round(grid.size * max(overshoot(share * 2.5), 0.1)), burning=True), at)

    def sink(ship: Ship, canvas: Canvas, share: float) -> None:
        down, (x, y) = ease_in_out(part(share, 0.35, 1)), grid.cell((0, 0)).center
        rocking = x + 5 * math.sin(share * 18) * (1 - share), y + 10 * math.sin(math.pi * down)
        draw_ship(canvas, ship, rocking, grid.size, hull, min(share * 6, 1 - down))

    def land() -> None:
        app.sound.play("boom" if shot.hit else "splash", at=at)
        app.shake(7 if shot.hit else 0)
        timeline.linger(
            particles.crumbs(at, _FIRE if shot.hit else (SEA, "#8CC4EA"), 22, 90 if shot.hit else 56)
        )

    def go_down(ship: Ship) -> None:
        app.sound.play("sink", at=at)
        app.shake(12)
        for box in ship:
            timeline.linger(particles.sparks(grid.cell(box).center, (*_FIRE, WATER), 9, 150, 1.1))
        words = str(KINDS[len(ship)].sunk)
        timeline.linger(
            callouts.exclamation(words, (at[0], at[1] - 90), theme.ALARM, grid.rect.inflate(60, 60)), "sunk"
        )

    caption = _("{name} fires at {box}", name=shooter, box=box_name)
    yield Beat(0.38, fly, partial(app.sound.play, "gun", at=gun), caption=caption, dizzy=True)
    if shot.hit:
        yield Beat(0.55, blast, land, caption=_("{name} fires at {box}: a hit!", name=shooter, box=box_name))
    else:
        yield Beat(0.55, splash, land, caption=_("{name} fires at {box}: a miss", name=shooter, box=box_name))
    if ship := shot.sunk:
        caption = KINDS[len(ship)].sinks.filled(name=shooter)
        yield Beat(1.1, partial(sink, ship), partial(go_down, ship), caption=caption)
