"""The Players screen: who is on the roster, how they look, and how they have done."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import get_args

from msgspec.structs import replace
from pygame import FRect

from game.catalog import GAMES
from game.core.record import LEVELS, SEAT_NAMES, Grade
from game.core.thinking import Thinking, advance
from game.menu.players.dice import DicePage
from game.menu.players.figures import GUESTS, Career, Figures, add_up
from game.scenes import parts
from game.scenes.naming import Naming
from game.scenes.question import Question
from game.scenes.roster import PersonChip, ask_who_joins, why_nobody_can_join
from game.storage import people
from game.ui import backdrops, shapes, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Event
from game.ui.layout import MARGIN, columns, rest, rows
from game.ui.scene import Scene
from game.ui.scroller import Scroller
from game.ui.theme import SeatStyle
from game.ui.widgets import Button, Chip, Field, Widget, choice

_LIST = rows(FRect(MARGIN, 140, 380, 720), 9, 10)
_LOOK = FRect(490, 140, 1382, 190)
_GAMES = FRect(490, 346, 820, 600)
_RIVALS = FRect(1326, 346, 546, 600)
_WELCOME = FRect(360, 220, 1200, 520)
_LINES = 7
_OTHERS = {GUESTS: "Guests"} | {level: f"{level.capitalize()} computer" for level in LEVELS}


@dataclass(kw_only=True)
class StyleChip(Chip):
    style: SeatStyle

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        colour = self.style.on_paper if self.chosen else self.style.on_night
        canvas.paint(shapes.marker(self.style.shape, 15, colour), rect.center)


class Players(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scroller = Scroller(_LIST)
        self.figures: Figures | None = None
        self._adding_up: Thinking[Figures] = add_up(app.home)
        self._read()

    def widgets(self) -> Iterator[Widget]:
        keys = list(self.roster)
        for place, (rect, index) in enumerate(self.scroller.shown(), 1):
            key, person = keys[index], self.roster[keys[index]]
            style, pick = theme.seat_style(person.colour, person.shape), partial(setattr, self, "chosen", key)
            yield PersonChip(
                f"person-{place}", person.name, pick, rect=rect, chosen=key == self.chosen, style=style
            )
        yield from self.scroller.widgets()
        full = why_nobody_can_join(self.roster)
        yield Button(
            "new-player",
            "New player",
            self._ask_who,
            rect=FRect(
                (MARGIN, 878) if keys else (_WELCOME.centerx - 190, _WELCOME.bottom + 40),
                (380, parts.BUTTON_HEIGHT),
            ),
            main=not keys,
            disabled=full,
        )
        row = FRect(MARGIN, parts.FOOT, 200, parts.BUTTON_HEIGHT)
        yield Button("back", "Back", self.back, rect=row)
        counting = "" if self.figures else "The games are still being added up"
        yield Button(
            "are-the-dice-fair",
            "Are the dice fair?",
            self._open_dice,
            rect=row.move_to(w=320).move_to(right=_LOOK.right),
            disabled=counting,
        )
        if self.chosen:
            yield from self._look_widgets()

    def intercept(self, event: Event) -> bool:
        return self.scroller.handle(event, self.controls.focused)

    def update(self, seconds: float) -> bool:
        if self.figures:
            return super().update(seconds)
        self.figures = advance(self._adding_up)
        return self.figures is not None

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("players", bool(self.chosen)), self._paint)
        if self.chosen and self.figures:
            career = self.figures.careers[self.chosen]
            _draw_games(canvas, career)
            self._draw_rivals(canvas, career)
        elif self.chosen:
            canvas.text("Adding up the games…", _GAMES.center, theme.ASIDE, theme.FAINT_INK, "center")

    def _look_widgets(self) -> Iterator[Widget]:
        person = self.roster[self.chosen]
        upper, lower = rows(_LOOK.inflate(-48, -44), 2, 18)
        rename = partial(self._change, "name")
        yield Field(
            "name",
            "Name",
            lambda: self.app.push(Naming(self.app, "Their name", person.name, rename)),
            rect=upper.move_to(w=520),
            value=person.name,
        )
        pencils = {grade: grade for grade in get_args(Grade)}
        yield from choice(
            upper.move_to(x=upper.x + 780, w=330),
            "Pencil",
            pencils,
            person.pencil,
            partial(self._change, "pencil"),
        )
        yield Button("remove", "Remove", self._ask_to_remove, rect=rest(upper, upper.w - 170))
        for area, field in zip(columns(lower, 2, 24), ("colour", "shape"), strict=True):
            for number, rect in enumerate(columns(rest(area, 110), theme.STYLES, 6)):
                tried = replace(person, **{field: number})
                style = theme.seat_style(tried.colour, tried.shape)
                label, pick = (
                    SEAT_NAMES[number] if field == "colour" else style.shape.capitalize(),
                    partial(self._change, field, number),
                )
                yield StyleChip(
                    f"{field.capitalize()}:{label}",
                    label,
                    pick,
                    rect=rect,
                    chosen=tried == person,
                    style=style,
                    tip=label,
                )

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, "Players", "Guests need no place here: anyone can just sit down")
        if not self.chosen:
            words = (
                "Add the people of your household. Each keeps a colour and a shape, "
                "sits down with one click, and collects results and personal bests."
            )
            backdrops.paper(canvas, _WELCOME, 20)
            for colour, place in enumerate(
                columns(FRect(_WELCOME.x + 120, _WELCOME.y + 70, _WELCOME.w - 240, 120), theme.STYLES, 0)
            ):
                style = theme.seat_style(colour)
                canvas.paint(
                    shapes.marker(style.shape, 34, style.on_paper), place.move(0, 16 * (-1) ** colour).center
                )
            canvas.text(
                "Who plays here?", (_WELCOME.centerx, _WELCOME.y + 270), theme.HEADLINE, theme.INK, "center"
            )
            canvas.paragraph(
                words,
                (_WELCOME.centerx, _WELCOME.y + 370),
                theme.STORY,
                theme.INK,
                _WELCOME.w - 200,
                "center",
            )
            return
        parts.card(canvas, _LOOK)
        upper, lower = rows(_LOOK.inflate(-48, -44), 2, 18)
        canvas.text(
            "Favourite pencil", (upper.x + 764, upper.centery), theme.LABEL, theme.MIST, "midright", width=230
        )
        for area, label in zip(columns(lower, 2, 24), ("Colour", "Shape"), strict=True):
            canvas.text(label, area.midleft, theme.LABEL, theme.MIST)
        for rect, title in ((_GAMES, "Results"), (_RIVALS, "Head to head")):
            backdrops.paper(canvas, rect, 20)
            canvas.text(title, (rect.x + 32, rect.y + 52), theme.TITLE, theme.INK)
        for x, label in ((400, "Played"), (500, "Won")):
            canvas.text(label, (_GAMES.x + x, _GAMES.y + 108), theme.SMALL, theme.FAINT_INK, "center")
        canvas.text("Personal best", (_GAMES.x + 560, _GAMES.y + 108), theme.SMALL, theme.FAINT_INK)
        canvas.text(
            "Won – drawn – lost",
            (_RIVALS.right - 32, _RIVALS.y + 108),
            theme.SMALL,
            theme.FAINT_INK,
            "midright",
        )

    def _draw_rivals(self, canvas: Canvas, career: Career) -> None:
        names = _OTHERS | {key: person.name for key, person in self.roster.items()}
        rivals = sorted(
            (key for key in career.against if key in names),
            key=lambda key: (key in _OTHERS, -career.against[key].played),
        )
        for number, key in enumerate(rivals[:_LINES]):
            score, y = career.against[key], _RIVALS.y + 164 + 62 * number
            words = f"{score.won} – {score.drawn} – {score.lost}"
            left = canvas.text(words, (_RIVALS.right - 32, y), theme.WRITTEN, theme.INK, "midright").x
            canvas.text(names[key], (_RIVALS.x + 32, y), theme.LABEL, theme.INK, width=left - _RIVALS.x - 50)
        if not rivals:
            canvas.text(
                "No game against anyone yet", _RIVALS.center, theme.CAPTION, theme.FAINT_INK, "center"
            )

    def _read(self, chosen: str = "") -> None:
        self.roster = people.roster(self.app.home)
        self.chosen = chosen if chosen in self.roster else next(iter(self.roster), "")
        self.scroller.count = len(self.roster)

    def _change(self, field: str, value: object) -> None:
        stored = self.app.home.load(people.file_of(self.chosen), people.Person)
        self.roster[self.chosen] = replace(stored or self.roster[self.chosen], **{field: value})
        self.app.home.store(people.file_of(self.chosen), self.roster[self.chosen])

    def _ask_who(self) -> None:
        def join(key: str) -> None:
            self._read(key)
            self.scroller.scroll_to(len(self.roster))

        ask_who_joins(self.app, join)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self.app.home.bin(people.file_of(self.chosen))
            self._read()

        title = f"Remove {self.roster[self.chosen].name}?"
        self.app.push(
            Question(
                self.app,
                title,
                "Their results go from this page. Their games can still be watched.",
                "Remove",
                "Keep",
                remove,
            )
        )

    def _open_dice(self) -> None:
        assert self.figures
        self.app.push(DicePage(self.app, self.figures))


def _draw_games(canvas: Canvas, career: Career) -> None:
    for number, game in enumerate(GAMES.values()):
        score, y = career.by_game[game.id], _GAMES.y + 168 + 72 * number
        canvas.text(game.title, (_GAMES.x + 32, y), theme.LABEL, theme.INK, width=310)
        for x, figure in ((400, score.played), (500, score.won)):
            canvas.text(
                str(figure) if score.played else "–", (_GAMES.x + x, y), theme.WRITTEN, theme.INK, "center"
            )
        if score.best is not None:
            canvas.text(
                game.best(abs(score.best)),
                (_GAMES.x + 560, y),
                theme.LABEL,
                theme.DARK_GOLD,
                width=240,
            )
