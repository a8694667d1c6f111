"""The main menu, under the household's own constellations."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.menu.unfinished import SavedGame, Unfinished, saved_games
from game.scenes import parts
from game.scenes.kit import Game
from game.scenes.settings import SettingsScreen
from game.storage import constellations
from game.storage.constellations import Constellation
from game.ui import backdrops, shapes, theme
from game.ui.app import App
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns, fit_lines, grid
from game.ui.scene import Scene
from game.ui.text import width_of
from game.ui.widgets import Button, Tile, Widget

_SHELF = FRect(120, 300, 1680, 620)
_HEAVENS = FRect(860, 36, 940, 232)
_SHINING = 3


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved: list[SavedGame] = []
        self.constellations: tuple[Constellation, ...] = ()

    def enter(self) -> None:
        self.saved = saved_games(self.app.home)
        self.constellations = tuple(constellations.newest(self.app.home, _SHINING))

    def back(self) -> None:
        """There is nowhere further back, and Esc pressed once too often must not quit."""

    def widgets(self) -> Iterator[Widget]:
        app, row = self.app, FRect(_SHELF.x, parts.FOOT - 12, 190, parts.BUTTON_HEIGHT)
        if self.saved:
            latest = self.saved[0]
            label = f"Continue {latest.title}"
            first = FRect(row.topleft, (min(width_of(label, theme.LABEL) + 100, 680), row.h))
            yield Button(first, label, partial(self._resume, latest), main=True, tip=latest.players)
            listing = f"Unfinished games ({len(self.saved)})"
            yield Button(
                FRect(first.right + 20, row.y, 350, row.h), listing, lambda: app.push(Unfinished(app))
            )
        across = min(len(GAMES), 3)
        for rect, game in zip(
            grid(_SHELF, across, math.ceil(len(GAMES) / across), 30), GAMES.values(), strict=False
        ):
            yield Tile(rect, game.title, partial(self._set_up, game), partial(_draw_card, game))
        yield Button(row.move_to(right=_SHELF.right - 420), "Sky editor", app.doors.edit_sky)
        yield Button(row.move_to(right=_SHELF.right - 210), "Settings", lambda: app.push(SettingsScreen(app)))
        yield Button(row.move_to(right=_SHELF.right), "Quit", app.quit)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("menu", self.constellations), self._paint)

    def _set_up(self, game: Game) -> None:
        self.app.push(game.screens().setup(self.app, game))

    def _resume(self, saved: SavedGame) -> None:
        if not saved.resume(self.app):
            self.enter()

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        logo = canvas.text("Paper Stars", (_SHELF.x, 138), theme.LOGO, theme.PAPER)
        star = shapes.gold_star(Art().glow((0, 0), 90, theme.GOLD, 0.55), (0, 0), 30)
        canvas.paint(star, (logo.right + 52, 92))
        canvas.text(
            "Pick a game. Play each other, or the computer.", (_SHELF.x + 4, 232), theme.ASIDE, theme.MIST
        )
        for rect, figure in zip(reversed(columns(_HEAVENS, _SHINING, 40)), self.constellations, strict=False):
            _draw_constellation(canvas, figure, rect)
        if not self.constellations:
            words = "The constellations you draw will shine here"
            canvas.text(words, (_HEAVENS.right, 232), theme.CAPTION, theme.MIST, "midright")


def _draw_constellation(canvas: Canvas, constellation: Constellation, rect: FRect) -> None:
    room = FRect(rect.x + 14, rect.y + 14, rect.w - 28, rect.h - 84)
    backdrops.constellation(canvas, fit_lines(constellation.figure, room), 3.6)
    canvas.text(
        constellation.name,
        (rect.centerx, rect.bottom - 36),
        theme.CAPTION,
        theme.MIST,
        "center",
        width=rect.w,
    )


def _draw_card(game: Game, canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        backdrops.paper(layer, rect, 14)
        layer.picture(game.id, FRect(rect.x + 28, rect.y + 16, rect.w - 56, rect.h - 122))
        layer.text(game.title, (rect.x + 36, rect.bottom - 80), theme.TITLE, theme.INK)
        layer.text(game.tagline, (rect.x + 36, rect.bottom - 36), theme.BODY, theme.FAINT_INK)
        layer.text(
            game.for_whom, (rect.right - 36, rect.bottom - 36), theme.SMALL, theme.FAINT_INK, "midright"
        )

    canvas.layer(("card", game.id), paint, centred(rect.center, rect.w + 60, rect.h + 80))
