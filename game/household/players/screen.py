"""The Players screen: who is on the roster, how they look, and how they have done."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import get_args

from msgspec.structs import replace
from pygame import FRect

from game.core.records.cast import default_face
from game.core.records.record import Grade, Player
from game.core.tasks import Task, advance
from game.core.words import N_, _
from game.household.players import career
from game.household.players.dice import DicePage
from game.household.players.shelf import Shelf
from game.household.players.statistics import Statistics, add_up
from game.scenes import parts
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.question import Question
from game.scenes.faces import draw_portrait
from game.scenes.seats.roster import PersonChip, ask_who_joins, why_nobody_can_join
from game.scenes.seats.seat_editor import SeatEditor, face_button
from game.scenes.seats.young_child import SWITCH_SIZE, child_switch
from game.sky.library import bests
from game.storage import nights, people
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event
from game.ui.layout import MARGIN, columns, rest, rows
from game.ui.render import backdrops, shapes
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.theme import SeatStyle
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Field, Widget, choice
from game.ui.widgets.pager import Pager
from game.voyage.journeys import journeys
from game.voyage.journeys.party import party_at

_LIST = rows(FRect(MARGIN, 140, 380, 720), 9, 10)
_LOOK = FRect(490, 140, 1382, 190)
_FACE = FRect(_LOOK.x + 14, _LOOK.y + 20, 150, 150)
_UPPER, _LOWER = rows(rest(_LOOK.inflate(-48, -44), 156), 2, 18)
_SWITCH = FRect((0, 0), SWITCH_SIZE).move_to(bottomright=(_LOOK.right, _LOOK.y - 8))
_WELCOME = FRect(360, 220, 1200, 520)
# The colours' names, in the order of the seats' styles.
_COLOURS = (
    N_("Red"), N_("Blue"), N_("Green"), N_("Orange"),
    N_("Violet"), N_("Teal"), N_("Pink"), N_("Grey"),
)  # fmt: skip
_SHAPES = (
    N_("Circle"), N_("Diamond"), N_("Triangle"), N_("Square"),
    N_("Hexagon"), N_("Wedge"), N_("Cross"), N_("Pentagon"),
)  # fmt: skip


@dataclass(kw_only=True)
class StyleChip(Chip):
    style: SeatStyle

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        colour = self.style.on_paper if self.chosen else self.style.on_night
        canvas.paint(shapes.marker(self.style.shape, 15, colour), rect.center)


class Players(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager: Pager[str] = Pager([], len(_LIST), scrolls=True)
        self._champions = nights.champions(app.home)
        self.statistics: Statistics | None = None
        self._adding_up: Task[Statistics] = add_up(app.home)
        self._read()

    def widgets(self) -> Iterator[Widget]:
        for place, (rect, key) in enumerate(zip(_LIST, self.pager.shown, strict=False), 1):
            person = self.roster[key]
            style, pick = theme.seat_style(person.colour, person.shape), partial(setattr, self, "chosen", key)
            yield PersonChip(
                f"person-{place}", person.name, pick, rect=rect, chosen=key == self.chosen, style=style
            )
        yield from self.pager.scroll_bar(_LIST)
        full = why_nobody_can_join(self.roster)
        new = Button(
            "new-player", _("New player"), self._ask_who, main=not self.roster, disabled=full, least=380
        )
        centre = (_LIST[0].centerx, 912) if self.roster else (_WELCOME.centerx, _WELCOME.bottom + 74)
        yield from flow.column([new], centre, parts.BUTTON_HEIGHT)
        counting = "" if self.statistics else _("The games are still being added up")
        trophies = Button("trophies", _("Trophies"), self._open_shelf, disabled=counting)
        dice = Button("are-the-dice-fair", _("Are the dice fair?"), self._open_dice, disabled=counting)
        yield from flow.bar(
            [Button("back", _("Back"), self.back, least=200)], [trophies, dice], parts.FOOT_LINE
        )
        if self.chosen:
            yield from self._look_widgets()

    def intercept(self, event: Event) -> bool:
        return self.pager.scroll(event, _LIST, self.controls.focused)

    def update(self, seconds: float) -> bool:
        if self.statistics:
            return super().update(seconds)
        self.statistics = advance(self._adding_up)
        return self.statistics is not None

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("players", bool(self.chosen)), self._paint)
        if self.chosen and self.statistics:
            own = self.statistics.careers[self.chosen]
            career.draw_games(canvas, own)
            career.draw_rivals(canvas, own, {key: person.name for key, person in self.roster.items()})
        elif self.chosen:
            career.draw_waiting(canvas)

    def _look_widgets(self) -> Iterator[Widget]:
        person, remove = self.roster[self.chosen], self._remove_button()
        name, pencils = _upper_cells(remove)[::2]

        def ask_name() -> None:
            self.app.push(Naming(self.app, _("Their name"), person.name, self._rename))

        def restyle(**changes: object) -> None:
            for field, value in changes.items():
                self._change(field, value)

        def shown() -> tuple[Player, ...]:
            return nights.crowned([self.roster[self.chosen].player(self.chosen)], self._champions)

        yield face_button(
            "face", shown()[0], _FACE, lambda: self.app.push(SeatEditor(self.app, shown, 0, restyle))
        )
        yield Field("name", _("Name"), ask_name, rect=name, value=person.name)
        grades = {grade: grade for grade in get_args(Grade)}
        yield from choice(pencils, "pencil", grades, person.pencil, partial(self._change, "pencil"))
        yield remove
        yield child_switch(_SWITCH, person.child, partial(self._change, "child"))
        indent = flow.widest([_("Colour"), _("Shape")], theme.LABEL) + 24
        for area, field, names in zip(
            columns(_LOWER, 2, 24), ("colour", "shape"), (_COLOURS, _SHAPES), strict=True
        ):
            for number, rect in enumerate(columns(rest(area, indent), theme.STYLES, 6)):
                tried, label = replace(person, **{field: number}), str(names[number])
                style, pick = (
                    theme.seat_style(tried.colour, tried.shape),
                    partial(self._change, field, number),
                )
                id = f"{field}:{number + 1}"
                yield StyleChip(id, label, pick, rect=rect, chosen=tried == person, style=style, tip=label)

    def _remove_button(self) -> Button:
        return flow.row([Button("remove", _("Remove"), self._ask_to_remove)], _UPPER, "right")[0]

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, _("Players"), _("Guests need no place here: anyone can just sit down"))
        if not self.chosen:
            _paint_welcome(canvas)
            return
        parts.card(canvas, _LOOK)
        cell = _upper_cells(self._remove_button())[1]
        canvas.text(_("Favourite pencil"), cell.midright, theme.LABEL, theme.MIST, "midright", width=cell.w)
        for area, label in zip(columns(_LOWER, 2, 24), (_("Colour"), _("Shape")), strict=True):
            canvas.text(label, area.midleft, theme.LABEL, theme.MIST)
        career.paint_sheets(canvas)

    def _read(self, chosen: str = "") -> None:
        self.roster = people.roster(self.app.home)
        self.chosen = chosen if chosen in self.roster else next(iter(self.roster), "")
        self.pager.items = list(self.roster)

    def _change(self, field: str, value: object) -> None:
        stored = self.app.home.load(people.file_of(self.chosen), people.Person)
        person = stored or self.roster[self.chosen]
        if field == "colour" and not person.face:  # A default face depends on the colour.
            person = replace(person, face=default_face(person.player(self.chosen), 0))
        self.roster[self.chosen] = replace(person, **{field: value})
        self.app.home.store(people.file_of(self.chosen), self.roster[self.chosen])

    def _rename(self, name: str) -> None:
        namesake = people.called(self.app.home, name)
        if namesake and namesake.person != self.chosen and namesake.person in self.roster:
            self.app.notify(_("{name} is already saved", name=namesake.name), about=self)
            return
        bests.give_holders_ids(self.app.home)
        self._change("name", name)

    def _ask_who(self) -> None:
        def join(key: str) -> None:
            self._read(key)
            self.pager.move_to(len(self.roster))

        ask_name = partial(ask_who_joins, self.app, join)
        if self.roster or not (guest := self._guest_with_results()):
            ask_name()
            return
        title = _("Have you been playing as {name}?", name=guest.name)
        detail = _("Medals and scores stay with the person who won them.")
        question = Question(self.app, title, detail, _("Someone else"), _("Cancel"), ask_name)
        self.app.push(question.or_rather(_("Same person"), partial(ask_name, [guest])))

    def _guest_with_results(self) -> Player | None:
        """Return the nameless guest as whom a newcomer plays, if they have a medal or a finished game."""
        party = party_at(self.app.home)
        if not (guest := next((each for each in party if each.nameless), None)):
            return None
        has_played = self.statistics and guest.person in self.statistics.careers
        return guest if has_played or journeys.of(self.app.home, party).medals else None

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self.app.home.bin(people.file_of(self.chosen))
            self._read()

        title = _("Remove {name}?", name=self.roster[self.chosen].name)
        detail = _("Their results go from this page. Their games can still be watched.")
        self.app.push(Question(self.app, title, detail, _("Remove"), _("Keep"), remove))

    def _open_shelf(self) -> None:
        assert self.statistics
        self.app.push(Shelf(self.app, self.statistics))

    def _open_dice(self) -> None:
        assert self.statistics
        self.app.push(DicePage(self.app, self.statistics))


def _upper_cells(remove: Button) -> list[FRect]:
    """Return the rectangles for the name, the pencils' label and the pencils."""
    label = flow.widest([_("Favourite pencil")], theme.LABEL) + 30
    return flow.cells([420, label, 270], _UPPER.move_to(w=remove.rect.x - 30 - _UPPER.x), gap=16)


def _paint_welcome(canvas: Canvas) -> None:
    backdrops.paper(canvas, _WELCOME, 20)
    markers = FRect(_WELCOME.x + 40, _WELCOME.y + 60, _WELCOME.w - 80, 120)
    for colour, place in enumerate(columns(markers, theme.STYLES, 0)):
        draw_portrait(canvas, Player(""), colour, place.move(0, 16 * (-1) ** colour).center, 60, "glad")
    x, y, width = _WELCOME.centerx, _WELCOME.y, _WELCOME.w - 120
    words = _(
        "Add the people of your household. Each keeps a face and a colour, "
        "sits down with one click, and collects results and trophies."
    )
    canvas.text(_("Who plays here?"), (x, y + 270), theme.HEADLINE, theme.INK, "center", width=width)
    canvas.paragraph(words, (x, y + 370), theme.STORY, theme.INK, width, "center", height=150)
