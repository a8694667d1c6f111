"""The main menu, under the household's own constellations."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.core.records.night import Night
from game.core.records.record import Player
from game.core.words import _
from game.menu import cards
from game.menu.saved import SavedGame
from game.scenes import parts
from game.scenes.game_spec import Game
from game.scenes.navigator import navigator_of
from game.scenes.seats.phones import use_phones_button
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.storage import nights, recent, saves
from game.ui import theme
from game.ui.app import App
from game.ui.layout import columns
from game.ui.phone.panels import Choice, choice_for
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Patch, Tile, Widget
from game.ui.widgets.icons import IconChip
from game.voyage.journeys import journeys
from game.voyage.journeys.journeys import Journey
from game.voyage.journeys.party import party_at

_FEATURED = FRect(72, 286, 1176, 356)
_SHELF = FRect(_FEATURED.x, _FEATURED.bottom + 24, 1776, 280)
_VOYAGE = FRect(_FEATURED.right + 24, _FEATURED.y, 576, 184)
_NIGHT = _VOYAGE.move_to(y=_VOYAGE.bottom + 24, h=_FEATURED.bottom - _VOYAGE.bottom - 24)
_TOP = FRect(_SHELF.x - 20, 0, 1800, _FEATURED.y - 12)
_HEAVENS = FRect(820, 36, 800, 232)
_SHINING = 3
_PLACES = columns(_HEAVENS, _SHINING, 30)[::-1]
_FOOT = FRect(_SHELF.x, parts.FOOT - 6, _SHELF.w, parts.BUTTON_HEIGHT)
_CORNER = FRect(_HEAVENS.right + 24, 44, _SHELF.right - _HEAVENS.right - 24, 64)


class Menu(Scene):
    music = "menu"
    open_to_phones = offers_not_me = takes_photos = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.latest: SavedGame | None = None
        self.unfinished, self._any_finished = 0, False
        self.night: tuple[str, Night] | None = None
        self._game_is_latest = False  # False if the unfinished night is newer than the unfinished game.
        self.constellations: dict[str, Constellation] = {}
        self.journey = Journey()
        self._champions: tuple[Player, ...] = ()

    def enter(self) -> None:
        """Find the latest unfinished game and night, reading no more files than the menu shows."""
        home = self.app.home
        waiting = saves.unfinished(home, nights.stranded_games(home))
        self.latest, self.unfinished = next(filter(None, map(SavedGame.of, waiting)), None), len(waiting)
        waiting_nights = nights.under_way(home)
        self.night = next(waiting_nights, None)
        self.unfinished += bool(self.night) + len(list(waiting_nights))
        self._any_finished = bool(home.names(saves.RECORDS) or (home.names(nights.FOLDER) and not self.night))
        self._game_is_latest = self.latest is not None and self.latest.save.name == recent.latest(home)
        self.constellations = constellations.newest(home, _SHINING)
        self.journey = journeys.of(home, party_at(home))
        self._champions = nights.crowned(champions := nights.champions(home), champions)

    def back(self) -> None:
        """Do nothing, so that Esc pressed once too often does not quit."""

    def widgets(self) -> Iterator[Widget]:
        featured, *shelved = GAMES.values()
        # The featured game's own setup teaches it, so no lesson is offered on the way.
        paint = partial(cards.draw_featured, featured)
        yield Tile(featured.id, featured.title, partial(self._set_up, featured), paint, rect=_FEATURED)
        paint = partial(cards.draw_voyage, self.journey)
        yield Tile("voyage", _("The Voyage"), self._open_voyage, paint, rect=_VOYAGE)
        paint = partial(cards.draw_night, self._champions)
        yield Tile("game-night", _("Game night"), self._open_night, paint, rect=_NIGHT)
        for rect, game in zip(columns(_SHELF, len(shelved), 24), shelved, strict=True):
            paint = partial(cards.draw_game, game)
            yield Tile(game.id, game.title, partial(self._offer_lesson, game), paint, rect=rect)
        others = [
            Button("sky-editor", _("Sky editor"), navigator_of(self.app).edit_sky, for_phones=False),
            Button("players", _("Players"), self._open_players, for_phones=False),
        ]
        if self._any_finished or self.unfinished:
            tip = _("Replays, game nights and unfinished games")
            others.append(Button("replays", _("Our games"), self._open_list, tip=tip))
        ways_in = filter(None, (self._continue_button(), use_phones_button(self.app)))
        yield from flow.bar(ways_in, others, _FOOT)
        corner = [
            IconChip("settings", _("Settings"), self._open_settings, icon="settings", tip=_("Settings")),
            IconChip("quit", _("Quit"), self.app.quit, icon="quit", tip=_("Quit")),
        ]
        yield from (replace(chip, for_phones=False) for chip in flow.row(corner, _CORNER, "fill"))
        yield Button("our-sky", _("Our sky"), self._open_our_sky, rect=_CORNER.move(0, 150), for_phones=False)
        for number, (rect, name) in enumerate(zip(_PLACES, self.constellations, strict=False), 1):
            label, show = self.constellations[name].name, partial(self._open_our_sky, name)
            yield Patch(f"constellation-{number}", label, show, rect=rect, for_phones=False)

    def phone_prompt(self) -> str:
        return _("Pick a game")

    def phone_choices(self) -> Iterator[Choice]:
        """Return the way back into the last game, then the games, then the other buttons."""
        widgets = [each for each in self.controls.listed() if each.for_phones]
        return iter(sorted(map(choice_for, widgets), key=lambda choice: not choice.main))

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
        self.app.push(game.screens().setup(self.app, game))

    def _offer_lesson(self, game: Game) -> None:
        from game.scenes.modes import lesson

        lesson.offer_first(self.app, game, partial(self._set_up, game))

    def _open_voyage(self) -> None:
        from game.voyage.view.voyage_map import VoyageMap

        self.app.push(VoyageMap(self.app))

    def _open_night(self) -> None:
        from game.night.view.setup import NightSetup
        from game.night.view.standings import resume

        if not (self.night and resume(self.app, *self.night)):
            self.app.push(NightSetup(self.app))

    def _open_our_sky(self, name: str = "") -> None:
        from game.household.our_sky.screen import OurSky

        self.app.push(OurSky(self.app, name))

    def _open_players(self) -> None:
        from game.household.players.screen import Players

        self.app.push(Players(self.app))

    def _open_list(self) -> None:
        from game.menu.lists import GameList

        self.app.push(GameList(self.app, finished=self._any_finished))

    def _open_settings(self) -> None:
        from game.scenes.dialogs.settings import SettingsScreen

        self.app.push(SettingsScreen(self.app))

    def _resume(self, saved: SavedGame) -> None:
        if not saved.resume(self.app):
            self.enter()

    def _paint(self, canvas: Canvas) -> None:
        logo = canvas.text("Paper Stars", (_SHELF.x, 138), theme.LOGO, theme.PAPER)
        star = shapes.gold_star(Art().glow((0, 0), 90, theme.GOLD, 0.55), (0, 0), 30)
        canvas.paint(star, (logo.right + 52, 92))
        invitation = _("Pick a game, or drop a drawing here.")
        width = _HEAVENS.x - _SHELF.x + 180 * (not self.constellations)
        right = canvas.text(invitation, (_SHELF.x + 4, 232), theme.ASIDE, theme.MIST, width=width - 20).right
        for rect, figure in zip(_PLACES, self.constellations.values(), strict=False):
            cards.draw_constellation(canvas, figure, rect)
        if not self.constellations:
            words = _("Your constellations will shine here")
            canvas.text(
                words,
                (_HEAVENS.right, 226),
                theme.CAPTION,
                theme.MIST,
                "midright",
                width=_HEAVENS.right - right - 30,
            )
