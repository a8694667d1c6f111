"""The household's shelf of trophies, and who has won each."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.core.play.honours import Prize
from game.core.records.record import Player
from game.core.words import _, facts, listed
from game.household.emblems import emblem
from game.household.players.nights_won import NIGHT_TROPHIES
from game.household.players.statistics import Statistics
from game.scenes import parts
from game.scenes.faces import draw_face
from game.scenes.results.podium import add_trophy
from game.storage import people
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, PointerMove
from game.ui.layout import MARGIN, rest, rows
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Patch, Widget

_SHELVES = rows(FRect(MARGIN, 140, 1824, 810), 3, 12)
_METALS = ("#E0A374", "#D5DAEA", theme.GOLD)  # A game's trophies go from bronze to gold.
_MOST_FACES = 3
_NIGHT = "game-night"


def _trophies() -> dict[str, Sequence[Prize]]:
    """Return the trophies of each game by its id, and those of game night, which stand like a game's."""
    return {**{game.id: game.trophies for game in GAMES.values()}, _NIGHT: NIGHT_TROPHIES}


def _shelved(room: int) -> list[list[tuple[str, int]]]:
    """Return each shelf's trophies, by game and number, with as few more than `room` on a shelf as can be."""
    shelves: list[list[tuple[str, int]]] = [[] for _shelf in _SHELVES]
    for game, trophies in sorted(_trophies().items(), key=lambda pair: -len(pair[1])):
        shelf = next((each for each in shelves if len(each) + len(trophies) <= room), None)
        if shelf is None:
            return _shelved(room + 1)
        shelf += [(game, number) for number in range(len(trophies))]
    return shelves


def _places() -> Iterator[tuple[str, int, FRect]]:
    """Yield each trophy's game, number and place. A game's stand together, and a long word gets more room."""
    for shelf, standing in zip(_SHELVES, _shelved(1), strict=True):
        names = (str(_trophies()[game][number].name) for game, number in standing)
        widths = [flow.widest(name.split(), theme.exactly(theme.SMALL)) + 12 for name in names]
        for (game, number), cell in zip(standing, flow.cells(widths, shelf, "fill", 0), strict=True):
            yield game, number, cell.move_to(y=cell.y + 40, h=cell.h - 40)


class Shelf(Scene):
    """The screen that shows every trophy and its winners."""

    def __init__(self, app: App, statistics: Statistics) -> None:
        super().__init__(app)
        self.pointed = next(_places())[:2]
        self.holders = {
            trophy: [people.current(app.home, each) or each for each, _records in won.values()]
            for trophy, won in statistics.trophies.items()
        }

    def widgets(self) -> Iterator[Widget]:
        for game, number, rect in _places():
            yield Patch(
                f"{game}-{number + 1}", "", partial(setattr, self, "pointed", (game, number)), rect=rect
            )
        yield from flow.row([Button("back", _("Back"), self.back, least=200)], parts.FOOT_LINE)

    def intercept(self, event: Event) -> bool:
        self.handle(event)
        return False

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerMove):
            self.pointed = next(
                ((game, n) for game, n, rect in _places() if rect.collidepoint(event.at)), self.pointed
            )

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("trophies", id(self)), self._paint)
        trophy = _trophies()[self.pointed[0]][self.pointed[1]]
        names = [player.name for player in self.holders.get(trophy, ())]
        words = facts(
            str(trophy.name), str(trophy.task), _("Won by {names}", names=listed(names)) if names else ""
        )
        canvas.block(words, rest(parts.FOOT_LINE, 250).inflate(0, 24), theme.PROMPT, theme.PAPER)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        count = sum(map(len, _trophies().values()))
        parts.heading(
            canvas,
            _("Trophies"),
            facts(
                _("{number} of {count} won in this house", number=len(self.holders), count=count),
                _("Computers win none"),
            ),
        )
        for shelf in _SHELVES:
            canvas.panel(FRect(shelf.x, shelf.y + 168, shelf.w, 20), 6, "#8A5E38", "#5E3B22", 3)
        for game, number, rect in _places():
            if not number:
                title = _("Game night") if game == _NIGHT else GAMES[game].title
                canvas.text(title, (rect.x + 16, rect.y - 20), theme.LABEL, theme.GOLD)
            trophies = _trophies()[game]
            _paint_trophy(canvas, rect, trophies, number, self.holders.get(trophies[number], ()))


def _paint_trophy(
    canvas: Canvas, rect: FRect, trophies: Sequence[Prize], number: int, holders: Sequence[Player]
) -> None:
    metal = _METALS[number * len(_METALS) // len(trophies)] if holders else theme.RAISED
    edge, foot = (
        theme.blend(metal, theme.NIGHT, 0.4) if holders else "#6B75B8",
        (rect.centerx - 14 * bool(holders), rect.y + 122),
    )
    art = Art().glow((0, -60), 80, metal, 0.6) if holders else Art()
    canvas.paint(add_trophy(art, metal, edge, "#4A2E1A" if holders else edge), foot)
    canvas.paint(
        emblem(trophies[number].emblem, theme.INK if holders else theme.MIST, 1.3), (foot[0], foot[1] - 74)
    )
    for place, player in enumerate(holders[:_MOST_FACES]):
        draw_face(canvas, player, 0, (rect.right - 32, foot[1] - 16 - 42 * place), 23, "glad")
    ink, at = theme.PAPER if holders else theme.MIST, (rect.centerx, rect.y + 170)
    canvas.paragraph(str(trophies[number].name), at, theme.LABEL, ink, rect.w - 8, "center", height=66)
