"""A race's house rules: their screen, and the line that says which are on."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from msgspec.structs import asdict
from pygame import FRect

from game.core.records.record import Player
from game.core.words import _, facts, ngettext
from game.games.stroke_star.rounds import USUAL_OBSTACLES
from game.games.stroke_star.rules import MOST_OBSTACLES
from game.games.stroke_star.view.setup.lineup import Length, RaceLineup
from game.scenes import parts
from game.scenes.setup.lineup import seated
from game.scenes.setup.roster import PersonChip
from game.scenes.setup.seating import Seating
from game.ui import theme
from game.ui.layout import STAGE, centred, columns, rest, rows
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Widget, choice

_CARD = centred(STAGE.center, 1760, 1000)
_ROWS = rows(FRect(_CARD.x + 56, _CARD.y + 128, _CARD.w - 112, 720), 7, 38)
_LABELS = 580  # Their width.


def in_words(lineup: RaceLineup) -> str:
    """Of the rules in force. Empty if there are none."""
    names, obstacles = [player.name for player in seated(lineup.players)], lineup.obstacles
    first, dot = lineup.player_one, lineup.dot_a
    return facts(
        _("No obstacles") if obstacles == 0 else "",
        ngettext("{n} obstacle each", "{n} obstacles each", obstacles) if obstacles else "",
        "" if lineup.cutting else _("No cutting"),
        _("Teams") if lineup.partner else "",
        _length(lineup, lineup.best_of) if lineup.best_of > 1 else "",
        _("A new sky each game") if lineup.changing_sky else "",
        "" if first == "coin" else _("{name} begins", name=names[first]),
        _("A toss for dot A") if dot == "coin" else _("{name} on dot A", name=names[dot]) if dot else "",
    )


def _length(lineup: RaceLineup, length: Length) -> str:
    if (games := lineup.games_for(length)) == 1:
        return _("One game")
    return (
        _("Best of {count}", count=games) if lineup.sides == 2 else ngettext("{n} game", "{n} games", games)
    )


class HouseRules(Scene):
    def __init__(self, setup: Seating[RaceLineup]) -> None:
        super().__init__(setup.app)
        self.setup = setup

    def widgets(self) -> Iterator[Widget]:
        lineup, players = self.setup.lineup.in_force(), self.setup.players
        obstacles, cutting, teams, games, sky, first, dot = (rest(row, _LABELS) for row in _ROWS)
        usual, counts = USUAL_OBSTACLES[len(players)], {n: str(n) for n in range(MOST_OBSTACLES + 1)}

        def give(count: int) -> None:
            self._set("obstacles", None if count == usual else count)

        yield from choice(
            obstacles, "obstacles", counts, usual if lineup.obstacles is None else lineup.obstacles, give
        )
        cuts = {True: _("Strokes cut paths"), False: _("No cutting")}
        yield from choice(cutting, "cutting", cuts, lineup.cutting, partial(self._set, "cutting"))
        yield from self._partners(teams, players, lineup.partner)
        lengths = {length: _length(lineup, length) for length in get_args(Length)}
        yield from choice(games, "best-of", lengths, lineup.best_of, partial(self._set, "best_of"))
        changes = {False: _("The same sky"), True: _("A new sky each game")}
        yield from choice(
            sky, "changing-sky", changes, lineup.changing_sky, partial(self._set, "changing_sky")
        )
        yield from self._picks(first, "player-1", "player_one", players)
        yield from self._picks(dot, "dot-a", "dot_a", players)
        none = "" if in_words(lineup) else _("None is on")
        buttons = [
            Button("clear", _("No house rules"), self._clear, disabled=none, least=280),
            Button("done", _("Done"), self.back, main=True, least=280),
        ]
        line = centred((_CARD.centerx, _CARD.bottom - 72), _CARD.w, parts.BUTTON_HEIGHT)
        yield from flow.row(buttons, line, "centre", 24)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.card(canvas, _CARD)
        canvas.text(_("House rules"), (_CARD.centerx, _CARD.y + 62), theme.TITLE, theme.PAPER, "center")

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("house-rules", self._paint)
        for row, (label, note) in zip(_ROWS, self._labels(), strict=True):
            canvas.text(label, (row.x, row.centery - 19), theme.NAME, theme.PAPER, width=_LABELS - 20)
            canvas.text(note, (row.x, row.centery + 19), theme.BODY, theme.MIST, width=_LABELS - 20)

    def _labels(self) -> Iterator[tuple[str, str]]:
        lineup, players = self.setup.lineup.in_force(), self.setup.players
        yield _("Obstacles each"), _("The usual number is {count}", count=USUAL_OBSTACLES[len(players)])
        yield _("Cutting"), _("Off suits small children")
        partners = _("Who partners {name}?", name=players[0].name)
        yield _("Teams"), partners if len(players) == 4 else _("Two against two, with four players")
        in_turn = _("Each begins in turn. The most wins take it.")
        yield _("Series"), in_turn if lineup.sides > 2 else _("Each side begins in turn")
        yield _("Sky"), _("Through a series, and for rematches")
        paper = _("They may draw the first obstacle")
        yield _("Who begins"), paper if len(players) == 2 else _("The others follow round the table")
        yield _("Who takes dot A"), _("The other dots go round in order")

    def _partners(self, area: FRect, players: Sequence[Player], partner: int) -> Iterator[Chip]:
        none, *others = columns(area, 4, 8)
        yield Chip(
            "partner:0", _("No teams"), partial(self._set, "partner", 0), rect=none, chosen=not partner
        )
        for number, rect in enumerate(others if len(players) == 4 else (), 1):
            yield self._named(rect, "partner", "partner", number, players[number])

    def _picks(self, area: FRect, group: str, field: str, players: Sequence[Player]) -> Iterator[Chip]:
        coin, *others = columns(area, len(players) + 1, 8)
        tossed = getattr(self.setup.lineup.in_force(), field) == "coin"
        yield Chip(
            f"{group}:coin", _("Coin toss"), partial(self._set, field, "coin"), rect=coin, chosen=tossed
        )
        for number, (rect, player) in enumerate(zip(others, players, strict=True)):
            yield self._named(rect, group, field, number, player)

    def _named(self, rect: FRect, group: str, field: str, number: int, player: Player) -> Chip:
        pick, style = partial(self._set, field, number), parts.style_of(player)
        chosen = getattr(self.setup.lineup.in_force(), field) == number
        return PersonChip(f"{group}:{number}", player.name, pick, rect=rect, chosen=chosen, style=style)

    def _set(self, field: str, value: object) -> None:
        self.setup.change(**{field: value})

    def _clear(self) -> None:
        self.setup.change(**asdict(self.setup.lineup.without_house_rules()))
