"""The main menu, under the household's own constellations."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.menu.saved import SavedGame
from game.scenes import parts
from game.scenes.kit import Game
from game.storage import constellations, nights, saves
from game.storage.constellations import Constellation
from game.storage.nights import Night
from game.ui import backdrops, shapes, theme
from game.ui.app import App
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.icons import IconChip
from game.ui.layout import centred, columns, fit_lines, grid
from game.ui.scene import Scene
from game.ui.widgets import Action, Button, Patch, Tile, Widget

_SHELF = FRect(120, 300, 1680, 620)
_HEAVENS = FRect(860, 36, 940, 232)
_SHINING = 3
_PLACES = columns(_HEAVENS, _SHINING, 40)[::-1]
_GAP = 12


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.latest: SavedGame | None = None
        self.unfinished = 0
        self.night: tuple[str, Night] | None = None
        self.constellations: dict[str, Constellation] = {}

    def enter(self) -> None:
        """This reads no more files than it shows, however many there are."""
        home = self.app.home
        waiting = saves.unfinished(home)
        self.latest, self.unfinished = next(filter(None, map(SavedGame.of, waiting)), None), len(waiting)
        waiting_nights = nights.under_way(home)
        self.night = next(waiting_nights, None)
        self.unfinished += bool(self.night) + sum(1 for _ in waiting_nights)
        self.constellations = constellations.newest(home, _SHINING)

    def back(self) -> None:
        """There is nowhere further back, and Esc pressed once too often must not quit."""

    def widgets(self) -> Iterator[Widget]:
        app, row = self.app, FRect(_SHELF.x, parts.FOOT - 12, 0, parts.BUTTON_HEIGHT)
        across = min(len(GAMES), 3)
        for rect, game in zip(
            grid(_SHELF, across, math.ceil(len(GAMES) / across), 30), GAMES.values(), strict=False
        ):
            yield Tile(game.id, game.title, partial(self._set_up, game), partial(_draw_card, game), rect=rect)
        buttons: list[tuple[str, float, Action]] = [
            ("Game night", 190, self._open_night),
            ("Sky editor", 176, app.navigator.edit_sky),
            ("Our sky", 150, self._open_our_sky),
            ("Players", 144, self._open_players),
            ("Replays", 150, partial(self._open_list, finished=True)),
            ("Settings", 156, self._open_settings),
            ("Quit", 110, app.quit),
        ]
        x = _SHELF.right - sum(width + _GAP for _, width, _ in buttons) + _GAP
        x = x if self.latest or self.night else (x + _SHELF.x) / 2
        first = row.move_to(w=x - _GAP - row.x - (84 + _GAP) * self._has_list)
        if self.night:
            yield Button(
                "continue-game-night", "Continue game night", self._open_night, rect=first, main=True
            )
        elif self.latest:
            title, tip = GAMES[self.latest.record.game].title, f"{self.latest.title}: {self.latest.players}"
            yield Button(
                f"continue-{title}",
                f"Continue {title}",
                partial(self._resume, self.latest),
                rect=first,
                main=True,
                tip=tip,
            )
        if self._has_list:
            listing, tip = (
                partial(self._open_list, finished=False),
                f"All unfinished games ({self.unfinished})",
            )
            yield IconChip(
                "unfinished-games",
                "Unfinished games",
                listing,
                rect=row.move_to(x=first.right + _GAP, w=84),
                icon="list",
                tip=tip,
            )
        for label, width, action in buttons:
            yield Button(label, label, action, rect=row.move_to(x=x, w=width))
            x += width + _GAP
        for rect, name in zip(_PLACES, self.constellations, strict=False):
            yield Patch(name, name, partial(self._open_our_sky, name), rect=rect)

    @property
    def _has_list(self) -> bool:
        return self.latest is not None or self.unfinished > 1

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("menu", *self.constellations.values()), self._paint)

    # Each screen is loaded when it is first opened, so that the menu comes up at once.

    def _set_up(self, game: Game) -> None:
        from game.scenes.modes import lesson

        lesson.offer_first(self.app, game, lambda: self.app.push(game.screens().setup(self.app, game)))

    def _open_night(self) -> None:
        from game.menu.night.setup import NightSetup
        from game.menu.night.standings import resume

        if not (self.night and resume(self.app, *self.night)):
            self.app.push(NightSetup(self.app))

    def _open_our_sky(self, name: str = "") -> None:
        from game.menu.our_sky.screen import OurSky

        self.app.push(OurSky(self.app, name))

    def _open_players(self) -> None:
        from game.menu.players.roster import Players

        self.app.push(Players(self.app))

    def _open_list(self, *, finished: bool) -> None:
        from game.menu.lists import GameList

        self.app.push(GameList(self.app, finished=finished))

    def _open_settings(self) -> None:
        from game.scenes.settings import SettingsScreen

        self.app.push(SettingsScreen(self.app))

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
        for rect, figure in zip(_PLACES, self.constellations.values(), strict=False):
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
        layer.text(
            str(game.tagline),
            (rect.x + 36, rect.bottom - 36),
            theme.exactly(theme.BODY),
            theme.FAINT_INK,
            width=rect.w - 210,
        )
        layer.text(
            game.for_whom,
            (rect.right - 36, rect.bottom - 36),
            theme.exactly(theme.SMALL),
            theme.FAINT_INK,
            "midright",
        )

    canvas.layer(("card", game.id), paint, centred(rect.center, rect.w + 60, rect.h + 80))
