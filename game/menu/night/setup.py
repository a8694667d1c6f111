"""Planning an evening: who has come, and what they will play."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.menu.night import plan
from game.menu.night.standings import Standings
from game.scenes import parts
from game.scenes.seating import Lineup, Seating
from game.storage import nights, skies
from game.storage.nights import Night
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN, STAGE, grid, rows
from game.ui.widgets import Button, Chip, Widget, choice

_CARD = FRect(1110, 140, 762, 806)
_INSIDE = _CARD.inflate(-56, -48)
_PROGRAMME = rows(FRect(_INSIDE.x, _INSIDE.y + 132, 370, 560), nights.MOST_ROUNDS, 8)
_TO_ADD = grid(FRect(_INSIDE.right - 310, _PROGRAMME[1].y, 310, 418), 1, len(GAMES), 8)
_OWN = "Our own"


class NightLineup(Lineup, frozen=True):
    games: tuple[str, ...] = plan.EVENINGS["Short"]


class NightSetup(Seating[NightLineup]):
    def __init__(self, app: App) -> None:
        super().__init__(app, "game-night", range(2, 9), NightLineup)

    @property
    def games(self) -> tuple[str, ...]:
        return tuple(game for game in self.lineup.games if game in GAMES)[: nights.MOST_ROUNDS]

    def start(self) -> None:
        keys = [offer.key for offer in skies.bundled() if not offer.template]
        night = Night(
            Night.FORMAT, self.players, plan.fixtures(self.players, self.games, keys, self.app.luck)
        )
        name = nights.keep(self.app.home, nights.new_name(), night)
        self.app.go(Standings(self.app, name, night))

    def widgets(self) -> Iterator[Widget]:
        row, games = FRect(MARGIN, parts.FOOT, 160, parts.BUTTON_HEIGHT), self.games
        empty = "" if games else "Add a game to the evening first"
        yield Button(
            "start",
            "Start",
            self.confirm,
            rect=FRect(STAGE.w - MARGIN - 320, row.y, 320, row.h),
            main=True,
            disabled=empty,
        )
        yield Button("back", "Back", self.back, rect=row)
        yield from self.roster_widgets()
        yield from self.party_widgets()
        evenings = plan.EVENINGS | {_OWN: ()}
        chosen = next((name for name, listed in evenings.items() if listed == games), _OWN)
        names = {name: name for name in evenings}
        yield from choice(
            _INSIDE.move_to(h=60), "Evening", names, chosen, lambda name: self.change(games=evenings[name])
        )
        for number, (rect, game) in enumerate(zip(_PROGRAMME, games, strict=False)):
            without = partial(self.change, games=games[:number] + games[number + 1 :])
            yield Chip(
                f"{number + 1}-{GAMES[game].title}",
                f"{number + 1}. {GAMES[game].title}",
                without,
                rect=rect,
                chosen=True,
                tip="Take it off the list",
            )
        full = f"An evening has {nights.MOST_ROUNDS} games at most" * (len(games) == nights.MOST_ROUNDS)
        for rect, offered in zip(_TO_ADD, GAMES.values(), strict=True):
            yield Chip(
                f"add:{offered.title}",
                offered.title,
                partial(self.change, games=(*games, offered.id)),
                rect=rect,
                disabled=full,
            )

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("night setup", _paint)
        self.draw_party(canvas)
        computers = sum(player.bot is not None for player in self.players)
        length = plan.minutes(len(self.players) - computers, computers, self.games)
        words = (
            f"Roughly {length} minutes. Games for two are played in pairs."
            if self.games
            else "Pick games from the right"
        )
        canvas.text(words, (_INSIDE.x, _INSIDE.bottom - 22), theme.CAPTION, theme.PAPER, width=_INSIDE.w)


def _paint(canvas: Canvas) -> None:
    backdrops.night(canvas)
    parts.heading(canvas, "Game night", parts.LEVELS_NOTE)
    parts.card(canvas, _CARD)
    canvas.text("Tonight", (_INSIDE.x, _INSIDE.y + 100), theme.NAME, theme.PAPER)
    canvas.text("Add a game", (_TO_ADD[0].x, _PROGRAMME[0].centery), theme.LABEL, theme.MIST)
