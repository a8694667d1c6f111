"""The main menu, under the household's own constellations."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.core.words import _
from game.menu.saved import SavedGame
from game.scenes import parts
from game.scenes.kit import Game
from game.storage import constellations, nights, recent, saves
from game.storage.constellations import Constellation
from game.storage.nights import Night
from game.ui import backdrops, flow, shapes, theme
from game.ui.app import App
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.icons import IconChip
from game.ui.layout import centred, columns, fit_lines, grid
from game.ui.scene import Scene
from game.ui.text import width_of
from game.ui.widgets import Button, Patch, Tile, Widget

_SHELF = FRect(120, 300, 1680, 620)
_TOP = FRect(_SHELF.x - 20, 0, _SHELF.w + 40, _SHELF.y - 20)
_HEAVENS = FRect(860, 36, 940, 232)
_SHINING = 3
_PLACES = columns(_HEAVENS, _SHINING, 40)[::-1]
_FOOT = FRect(_SHELF.x, parts.FOOT - 12, _SHELF.w, parts.BUTTON_HEIGHT)


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.latest: SavedGame | None = None
        self.unfinished = 0
        self.night: tuple[str, Night] | None = None
        self._game_is_latest = False  # Or else the night is.
        self.constellations: dict[str, Constellation] = {}

    def enter(self) -> None:
        """This reads no more files than it shows, however many there are."""
        home = self.app.home
        waiting = saves.unfinished(home)
        self.latest, self.unfinished = next(filter(None, map(SavedGame.of, waiting)), None), len(waiting)
        waiting_nights = nights.under_way(home)
        self.night = next(waiting_nights, None)
        self.unfinished += bool(self.night) + len(list(waiting_nights))
        self._game_is_latest = self.latest is not None and self.latest.save.name == recent.latest(home)
        self.constellations = constellations.newest(home, _SHINING)

    def back(self) -> None:
        """There is nowhere further back, and Esc pressed once too often must not quit."""

    def widgets(self) -> Iterator[Widget]:
        across = min(len(GAMES), 3)
        for rect, game in zip(
            grid(_SHELF, across, math.ceil(len(GAMES) / across), 30), GAMES.values(), strict=False
        ):
            yield Tile(game.id, game.title, partial(self._set_up, game), partial(_draw_card, game), rect=rect)
        yield from flow.row(self._buttons(), _FOOT, "centre")
        for number, (rect, name) in enumerate(zip(_PLACES, self.constellations, strict=False), 1):
            label, show = self.constellations[name].name, partial(self._open_our_sky, name)
            yield Patch(f"constellation-{number}", label, show, rect=rect)

    def _buttons(self) -> list[Button]:
        slim = partial(Button, least=0, padding=44)
        buttons = [
            slim("game-night", _("Game night"), self._open_night),
            slim("sky-editor", _("Sky editor"), self.app.navigator.edit_sky),
            slim("our-sky", _("Our sky"), self._open_our_sky),
            slim("players", _("Players"), self._open_players),
            slim("replays", _("Replays"), partial(self._open_list, finished=True)),
            slim("settings", _("Settings"), self._open_settings),
            slim("quit", _("Quit"), self.app.quit),
        ]
        if self.latest or self.unfinished > 1:
            show = partial(self._open_list, finished=False)
            tip = _("All unfinished games ({count})", count=self.unfinished)
            buttons.insert(0, IconChip("unfinished-games", _("Unfinished games"), show, icon="list", tip=tip))
        if first := self._continue_button():
            first.least = _FOOT.w - flow.span(buttons) - flow.GAP
            if first.natural_width > first.least:
                first.label = _("Continue")
            buttons.insert(0, first)
        return buttons

    def _continue_button(self) -> Button | None:
        if self.night and not self._game_is_latest:
            return Button("continue-game-night", _("Continue game night"), self._open_night, main=True)
        if not (saved := self.latest):
            return None
        label = _("Continue {game}", game=GAMES[saved.record.game].title)
        tip = _("{game}: {players}", game=saved.title, players=saved.players)
        return Button("continue", label, partial(self._resume, saved), main=True, tip=tip, padding=32)

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        canvas.layer(("menu", *self.constellations.values()), self._paint, _TOP)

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
        from game.menu.players.screen import Players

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
        logo = canvas.text("Paper Stars", (_SHELF.x, 138), theme.LOGO, theme.PAPER)
        star = shapes.gold_star(Art().glow((0, 0), 90, theme.GOLD, 0.55), (0, 0), 30)
        canvas.paint(star, (logo.right + 52, 92))
        invitation = _("Pick a game. Play each other, or the computer.")
        width = _PLACES[len(self.constellations) - 1].x - _SHELF.x if self.constellations else _SHELF.w * 0.56
        right = canvas.text(invitation, (_SHELF.x + 4, 232), theme.ASIDE, theme.MIST, width=width - 20).right
        for rect, figure in zip(_PLACES, self.constellations.values(), strict=False):
            _draw_constellation(canvas, figure, rect)
        if not self.constellations:
            words = _("The constellations you draw will shine here")
            canvas.text(
                words,
                (_HEAVENS.right, 232),
                theme.CAPTION,
                theme.MIST,
                "midright",
                width=_HEAVENS.right - right - 30,
            )


def _draw_constellation(canvas: Canvas, constellation: Constellation, rect: FRect) -> None:
    room = FRect(rect.x + 14, rect.y + 14, rect.w - 28, rect.h - 84)
    backdrops.constellation(canvas, fit_lines(constellation.figure, room), 3.6)
    at = rect.centerx, rect.bottom - 36
    canvas.text(constellation.name, at, theme.CAPTION, theme.MIST, "center", width=rect.w)


def _draw_card(game: Game, canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        backdrops.paper(layer, rect, 14)
        left, width, foot = rect.x + 36, rect.w - 72, rect.bottom - 36
        body, small = theme.exactly(theme.BODY), theme.exactly(theme.SMALL)
        longest = max(
            width_of(str(each.tagline), body) + width_of(each.for_whom, small) for each in GAMES.values()
        )
        y = foot - 32 if longest > width else foot  # The number of players then has a line to itself.
        layer.picture(game.id, FRect(rect.x + 28, rect.y + 16, rect.w - 56, y - rect.y - 86))
        layer.text(game.title, (left, y - 44), theme.TITLE, theme.INK, width=width)
        layer.text(str(game.tagline), (left, y), body, theme.FAINT_INK, width=width + 16)
        layer.text(game.for_whom, (left + width, foot), small, theme.FAINT_INK, "midright")

    canvas.layer(("card", game.id), paint, centred(rect.center, rect.w + 60, rect.h + 80))
