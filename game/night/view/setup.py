"""The setup screen of a game night: who has come, and what they will play."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.core.records.night import MOST_PLAYERS, MOST_ROUNDS
from game.core.words import _, ngettext, pgettext
from game.night import plan
from game.night.plan import night_games
from game.night.view import board
from game.night.view.standings import resume
from game.scenes import parts
from game.scenes.seats.lineup import Lineup
from game.scenes.seats.phones import use_phones_button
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


class NightLineup(Lineup, frozen=True):
    games: tuple[str, ...] = plan.preset("short")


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
        return tuple(game for game in self.lineup.games if game in night_games())[:MOST_ROUNDS]

    def start(self) -> None:
        night = plan.begun(self.players, self.games, self.app.luck)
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
        games, programmes = self.games, {name: plan.preset(name) for name in plan.PRESETS}
        chosen = next((key for key, each in programmes.items() if each == games), "")
        names = {
            "short": _("Short"),
            "medium": pgettext("evening", "Medium"),
            "long": _("Long"),
        }
        yield from choice(
            _INSIDE.move_to(h=60), "evening", names, chosen, lambda key: self.change(games=programmes[key])
        )
        tonight, to_add = _lists()
        for index, (rect, game) in enumerate(zip(tonight, games, strict=False)):
            label = _("{number}. {name}", number=index + 1, name=GAMES[game].title)
            drop = partial(self.change, games=games[:index] + games[index + 1 :])
            yield GameChip(
                f"round-{index + 1}", label, drop, rect=rect, chosen=True, tip=_("Take it off the list")
            )
        most = MOST_ROUNDS
        limit = ngettext("An evening has {n} game at most", "An evening has {n} games at most", most)
        full = limit if len(games) == most else ""
        shelf = grid(to_add[1].union(to_add[-1]), 2, math.ceil(len(night_games()) / 2), 10)
        for rect, offered in zip(shelf, night_games().values(), strict=False):
            add, paint = (
                partial(self.change, games=(*games, offered.id)),
                partial(board.draw_offer, offered.id, True),
            )
            yield Tile(f"add:{offered.id}", offered.title, add, paint, rect=rect, disabled=full)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("night setup", _paint)
        self.draw_party(canvas)
        computers = sum(player.bot is not None for player in self.players)
        length = plan.minutes(len(self.players) - computers, computers, self.games)
        words = ngettext(
            "Roughly {n} minute. Whoever is last picks the next game.",
            "Roughly {n} minutes. Whoever is last picks the next game.",
            length,
        )
        if not self.games:
            words = _("Pick games from the right")
        room = FRect(_INSIDE.x, _INSIDE.bottom - 56, _INSIDE.w, 68)
        canvas.block(words, room, theme.CAPTION, theme.PAPER)


def _lists() -> list[list[FRect]]:
    """Return the row rectangles of two lists: tonight's games, and the games that can be added."""
    cells = flow.cells([262, 424], _LISTS, "fill", 20)
    return [rows(cell, MOST_ROUNDS, 8) for cell in cells]


def _paint(canvas: Canvas) -> None:
    backdrops.night(canvas)
    parts.heading(canvas, _("Game night"), parts.LEVELS_NOTE)
    parts.card(canvas, _CARD)
    canvas.text(_("Tonight"), (_INSIDE.x, _INSIDE.y + 100), theme.NAME, theme.PAPER)
    head = _lists()[1][0]
    canvas.text(_("Add a game"), head.midleft, theme.LABEL, theme.MIST, width=head.w)
