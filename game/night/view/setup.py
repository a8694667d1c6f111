"""The setup screen of a game night: who has come, and what they will play."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.core.records.night import MOST_PLAYERS, MOST_ROUNDS
from game.core.words import _, ngettext, pgettext
from game.night import cups, plan
from game.night.view import board
from game.night.view.standings import resume
from game.scenes import parts
from game.scenes.seats.lineup import Lineup
from game.scenes.seats.phones import has_a_phone, use_phones_button
from game.scenes.seats.seating import Seating
from game.storage import nights
from game.ui import theme
from game.ui.app import App
from game.ui.layout import grid, rows
from game.ui.phone.panels import Choice, choice_for
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.text import typesetting
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Tile, Widget, choice

_CARD = FRect(1110, 140, 762, 806)
_INSIDE = _CARD.inflate(-56, -48)
_LISTS = FRect(_INSIDE.x, _INSIDE.y + 132, _INSIDE.w, 560)
_OWN = "our-own"
# Releases that stored only a list of games had these presets.
_EARLIER_PRESETS: dict[tuple[str, ...], str] = {
    ("tic-tac-toe", "life-and-fortune", "stroke-star"): "short",
    ("tic-tac-toe", "stargame", "tic-tac-toe-3d", "life-and-fortune", "stroke-star"): "medium",
    (
        "tic-tac-toe",
        "stroke-star",
        "stargame",
        "battleship",
        "life-and-fortune",
        "tic-tac-toe-3d",
        "stroke-star",
    ): "long",
}


class NightLineup(Lineup, frozen=True):
    games: tuple[str, ...] = ()
    evening: str = ""  # A preset's name, or "our-own". Earlier releases stored only the games.

    @property
    def preset(self) -> str:
        """The name of the chosen preset, or nothing if the players chose their own games."""
        if self.evening:
            return self.evening if self.evening in plan.PRESETS else ""
        return _EARLIER_PRESETS.get(self.games, "") if self.games else plan.PRESETS[0]


class GameChip(Chip):
    """A chip with a game's title, which wraps onto a second line if it is long."""

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        style, width = theme.exactly(theme.SMALL), rect.w - 14
        lines = typesetting.wrapped(self.label, style, width)
        if len(lines) != 2:
            super()._face(canvas, rect, ink)
            return
        for line, drop in zip(lines, (-14, 14), strict=True):
            canvas.text(line, rect.move(0, drop).center, style, ink, "center", width=width)


class NightSetup(Seating[NightLineup]):
    def __init__(self, app: App) -> None:
        super().__init__(app, "game-night", range(2, MOST_PLAYERS + 1), NightLineup)

    @property
    def games(self) -> tuple[str, ...]:
        if self.lineup.preset:
            return plan.preset(self.lineup.preset)
        return tuple(game for game in self.lineup.games if game in GAMES)[:MOST_ROUNDS]

    @property
    def devices_lacking(self) -> int:
        """How many more phones or pads a cup would need. It is 0 for an evening without a cup."""
        phones = sum(has_a_phone(self.app, player) for player in self.players)
        pads = len(self.app.input_state.pads.plugged_in())
        return cups.devices_lacking(self.players, phones, pads) if cups.GAME in self.games else 0

    @property
    def rounds(self) -> tuple[str, ...]:
        """The games as they would be played with the devices that are here now."""
        return plan.as_played(self.games, sharing=bool(self.devices_lacking))

    def start(self) -> None:
        preset, sharing = self.lineup.preset, bool(self.devices_lacking)
        night = plan.begun(self.players, self.games, self.app.luck, preset=preset, sharing=sharing)
        resume(self.app, nights.keep(self.app.home, nights.new_name(), night), night)

    def widgets(self) -> Iterator[Widget]:
        empty = "" if self.games else _("Add a game to the evening first")
        start = Button("start", _("Start"), self.confirm, main=True, disabled=empty, least=320)
        yield from flow.row([start], parts.FOOT_LINE, "right")
        yield from flow.row(
            [Button("back", _("Back"), self.back), use_phones_button(self.app)], parts.FOOT_LINE
        )
        yield from self.roster_widgets()
        yield from self.party_widgets()
        yield from self._programme_widgets()

    def phone_choices(self) -> Iterator[Choice]:
        yield from super().phone_choices()
        yield from (choice_for(each) for each in self.controls.listed() if each.id.startswith("evening:"))

    def _programme_widgets(self) -> Iterator[Widget]:
        games = self.games
        names = {
            "short": _("Short"),
            "medium": pgettext("evening", "Medium"),
            "long": _("Long"),
            _OWN: pgettext("evening", "Our own"),
        }
        yield from choice(_INSIDE.move_to(h=60), "evening", names, self.lineup.preset or _OWN, self._choose)
        tonight, to_add = _lists()
        for index, (rect, game) in enumerate(zip(tonight, self.rounds, strict=False)):
            cup_theme = cups.theme_of(game, index, len(games), in_a_preset=bool(self.lineup.preset))
            name = str(cup_theme.name) if cup_theme else GAMES[game].title
            label = _("{number}. {name}", number=index + 1, name=name)
            drop = partial(self.change, evening=_OWN, games=games[:index] + games[index + 1 :])
            yield GameChip(
                f"round-{index + 1}", label, drop, rect=rect, chosen=True, tip=_("Take it off the list")
            )
        if self.lineup.preset:
            return
        most = MOST_ROUNDS
        limit = ngettext("An evening has {n} game at most", "An evening has {n} games at most", most)
        full = limit if len(games) == most else ""
        shelf = grid(to_add[0].union(to_add[-1]), 2, math.ceil(len(GAMES) / 2), 10)
        for rect, offered in zip(shelf, GAMES.values(), strict=False):
            add, paint = partial(self._add, offered.id), partial(_draw_tile, offered.id)
            yield Tile(f"add:{offered.id}", offered.title, add, paint, rect=rect, disabled=full)

    def _add(self, game: str) -> None:
        self.change(evening=_OWN, games=(*self.games, game))
        if game == cups.GAME and self.devices_lacking:
            self.app.notify(self._how_we_race, about=self)

    def _choose(self, evening: str) -> None:
        if evening != (self.lineup.preset or _OWN):
            self.change(evening=evening, games=plan.preset(evening))

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("night setup", _paint)
        self.draw_party(canvas)
        if self.lineup.preset:
            self._draw_the_races(canvas)
        else:
            head = _lists()[1][0]
            canvas.text(_("Add a game"), (head.x, _INSIDE.y + 100), theme.LABEL, theme.MIST, width=head.w)
        computers = sum(player.bot is not None for player in self.players)
        people, in_a_preset = len(self.players) - computers, bool(self.lineup.preset)
        words = ngettext(
            "Roughly {n} minute. Whoever is last picks the next game.",
            "Roughly {n} minutes. Whoever is last picks the next game.",
            plan.minutes(people, computers, self.rounds, in_a_preset=in_a_preset),
        )
        if not self.games:
            words = _("Pick games from the right")
        room = FRect(_INSIDE.x, _INSIDE.bottom - 56, _INSIDE.w, 68)
        canvas.block(words, room, theme.CAPTION, theme.PAPER)

    def _draw_the_races(self, canvas: Canvas) -> None:
        """Show how a preset's races will be run, and the code to scan while phones are on."""
        column, game = _lists()[1], self.rounds[0]
        picture = column[0].union(column[3])
        if self.app.phones:
            self.app.phones.draw_code(canvas, picture)
            words = _("Scan to join")
            canvas.text(
                words, column[4].move(0, -12).center, theme.LABEL, theme.GOLD, "center", width=picture.w
            )
        else:
            board.draw_offer(game, True, canvas, picture)
        below = column[5 if self.app.phones else 4].union(column[7 if self.app.phones else 6])
        canvas.block(self._how_we_race, below, theme.PROSE, theme.PAPER)

    @property
    def _how_we_race(self) -> str:
        if lacking := self.devices_lacking:
            return ngettext(
                "You will race in turns. With {n} more phone or pad, everybody can race at once.",
                "You will race in turns. With {n} more phones or pads, everybody can race at once.",
                lacking,
            )
        return _("Everybody races at once, with a phone, a pad, the mouse or one of four keys.")


def _draw_tile(game: str, canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        layer.panel(rect, 12, theme.WHITE)
        title, style, width = GAMES[game].title, theme.exactly(theme.SMALL), rect.w - 10
        lines = typesetting.wrapped(title, style, width)
        picture = rect.inflate(-20, -16)
        layer.picture(GAMES[game].picture, picture.move_to(h=picture.h - 4 - 28 * len(lines)))
        for rise, line in enumerate(reversed(lines)):
            layer.text(
                line, (rect.centerx, rect.bottom - 22 - 28 * rise), style, theme.INK, "center", width=width
            )

    canvas.layer(("game to add", game, rect.size), paint, rect)


def _lists() -> list[list[FRect]]:
    """Return the row rectangles of two lists: tonight's games, and the games that can be added."""
    cells = flow.cells([262, 424], _LISTS, "fill", 20)
    return [rows(cell, MOST_ROUNDS, 8) for cell in cells]


def _paint(canvas: Canvas) -> None:
    backdrops.night(canvas)
    parts.heading(canvas, _("Game night"), parts.LEVELS_NOTE)
    parts.card(canvas, _CARD)
    canvas.text(_("Tonight"), (_INSIDE.x, _INSIDE.y + 100), theme.NAME, theme.PAPER, width=_lists()[0][0].w)
