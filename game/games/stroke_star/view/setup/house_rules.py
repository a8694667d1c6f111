"""A race's house rules: their screen, and the line that says which are on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from msgspec.structs import asdict
from pygame import FRect

from game.core.play.options import Option, options_of, summary_line
from game.core.records.record import Player
from game.core.words import _, ngettext
from game.games.stroke_star.options import Options
from game.games.stroke_star.rounds import USUAL_OBSTACLES
from game.games.stroke_star.view.setup.lineup import Length, RaceLineup
from game.scenes import parts
from game.scenes.seats.lineup import seated
from game.scenes.seats.seating import Seating
from game.scenes.setup.option_list import OptionList
from game.ui import theme
from game.ui.layout import STAGE, centred, rest, rows
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget

_CARD = centred(STAGE.center, 1760, 1000)
_ROWS = FRect(_CARD.x + 56, _CARD.y + 128, _CARD.w - 112, 720)
_GAP, _TIGHT_GAP = 38, 28
_LABEL_WIDTH = 580
_FIELDS = {"player_1": "player_one"}  # The lineup's field for an option whose key differs from it.


def in_words(lineup: RaceLineup) -> str:
    """Return a line that names the lineup's house rules, which is empty if it has none."""
    return summary_line(_options(lineup), _chosen(lineup))


def _options(lineup: RaceLineup) -> list[Option]:
    """Return the race's own options and those about its seats and series, worded for these players."""
    players = seated(lineup.players)
    declared = {option.key: option for option in options_of(Options)}
    obstacles, cutting = declared.pop("obstacles"), declared.pop("cutting_rounds")
    usual = USUAL_OBSTACLES[len(players)]
    counts = {count: label for count, label in obstacles.choices.items() if count is not None}
    partners = dict(enumerate(players[1:], 1)) if len(players) == 4 else {}
    picks: dict[Any, str | Player] = {"coin": _("Coin toss")}
    picks |= dict(enumerate(players))
    helping = Option(
        _("Young children"),
        {True: _("With a helping hand"), False: _("Like everyone else")},
        "helping",
        True,
        _("A steady hand, no cuts and no snapping"),
        summary=lambda helping: _("Children play like everyone else"),
    )
    return [
        replace(obstacles, choices=counts, default=usual, note=_("The usual number is {count}", count=usual)),
        replace(
            cutting,
            key="cutting",
            choices={bool(n): label for n, label in cutting.choices.items()},
            default=True,
        ),
        *declared.values(),
        *([helping] if lineup.has_a_child else []),
        Option(
            _("Teams"),
            {0: _("No teams"), **partners},
            "partner",
            0,
            _("Who partners {name}?", name=players[0].name)
            if partners
            else _("Two against two, with four players"),
            summary=lambda partner: _("Teams"),
        ),
        Option(
            _("Series"),
            {length: _length(lineup, length) for length in get_args(Length)},
            "best_of",
            1,
            _("Each begins in turn. The most wins take it.")
            if lineup.sides > 2
            else _("Each side begins in turn"),
        ),
        Option(
            _("Sky"),
            {False: _("The same sky"), True: _("A new sky each game")},
            "changing_sky",
            False,
            _("Through a series, and for rematches"),
        ),
        Option(
            _("Who begins"),
            picks,
            "player_1",
            "coin",
            _("They may draw the first obstacle")
            if len(players) == 2
            else _("The others follow round the table"),
            summary=lambda first: _("{name} begins", name=players[first].name),
        ),
        Option(
            _("Who takes dot A"),
            picks,
            "dot_a",
            0,
            _("The other dots go round in order"),
            summary=lambda dot: (
                _("A toss for dot A") if dot == "coin" else _("{name} on dot A", name=players[dot].name)
            ),
        ),
    ]


def _chosen(lineup: RaceLineup) -> dict[str, Any]:
    """Return the value of each option, by its key."""
    obstacles = USUAL_OBSTACLES[len(lineup.players)] if lineup.obstacles is None else lineup.obstacles
    return asdict(lineup) | {"obstacles": obstacles, "player_1": lineup.player_one}


def _length(lineup: RaceLineup, length: Length) -> str:
    if (games := lineup.games_for(length)) == 1:
        return _("One game")
    return (
        _("Best of {count}", count=games) if lineup.sides == 2 else ngettext("{n} game", "{n} games", games)
    )


class HouseRules(Scene):
    open_to_phones = True

    def __init__(self, setup: Seating[RaceLineup]) -> None:
        super().__init__(setup.app)
        self.setup = setup

    def widgets(self) -> Iterator[Widget]:
        lineup = self.setup.lineup.in_force()
        yield from self._list().chips(_chosen(lineup), self._set)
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
        self._list().draw(canvas)

    def _list(self) -> OptionList:
        options = _options(self.setup.lineup.in_force())
        first, second, *_others = rows(_ROWS, len(options), _GAP if len(options) < 8 else _TIGHT_GAP)
        return OptionList(options, rest(first, _LABEL_WIDTH), second.y - first.y, _LABEL_WIDTH)

    def _set(self, key: str, value: object) -> None:
        if key == "obstacles" and value == USUAL_OBSTACLES[len(self.setup.players)]:
            value = None  # The usual number then follows the number of players.
        self.setup.change(**{_FIELDS.get(key, key): value})

    def _clear(self) -> None:
        self.setup.change(**asdict(self.setup.lineup.without_house_rules()))
