"""Every journey in the house, to travel on with or to give to a saved player."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.core.records.record import Player, team_of
from game.core.words import _, facts, named, ngettext
from game.scenes import parts
from game.scenes.dialogs.question import Question
from game.scenes.faces import draw_face
from game.scenes.seats.lineup import seated
from game.scenes.seats.roster import PersonChip, ask_who_joins, why_nobody_can_join
from game.storage import people
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE, grid, rows
from game.ui.phone.panels import Choice
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget, choice
from game.ui.widgets.pager import Pager
from game.voyage.journeys import journeys, merging
from game.voyage.journeys.journeys import Journey
from game.voyage.journeys.party import MOST, MOST_GOLFERS, Setup, as_they_are_now, most_at, party_at

_ROOM = FRect(MARGIN, 140, STAGE.w - 2 * MARGIN, 800)
_ROWS = rows(_ROOM, 6, 12)
_FACE, _BUTTONS = 84, 680
_HEIRS = grid(FRect(MARGIN, 260, _ROOM.w, 680), 5, people.MOST_PEOPLE // 5, 12)

Members = tuple[Player, ...]


class Entry(NamedTuple):
    journey: Journey
    party: Members
    guests: Members  # The members who are not in the roster, because they never were or were removed.
    removed: bool  # Whether a member was removed, so that the party cannot sit down.


class JourneyList(Scene):
    open_to_phones = True

    def __init__(self, app: App, setup: Setup, go_on: Callable[[Members], object]) -> None:
        super().__init__(app)
        self._setup, self._go_on, self._travelling = setup, go_on, ""
        self.pager: Pager[Entry] = Pager([], len(_ROWS))

    def enter(self) -> None:
        home, entries = self.app.home, []
        roster = people.roster(home)
        for journey in journeys.everybodys(home):
            party = seated(as_they_are_now(home, journey.party)[:MOST_GOLFERS])
            guests = tuple(member for member in party if member.person not in roster)
            entries.append(Entry(journey, party, guests, not all(people.current(home, g) for g in guests)))
        self.pager.items = sorted(entries, key=lambda entry: -entry.journey.medals)
        self._travelling = journeys.folder_of(party_at(home, self._setup))

    def widgets(self) -> Iterator[Widget]:
        for number, (row, entry) in enumerate(zip(_ROWS, self.pager.shown, strict=False), 1):
            line = row.move_to(w=_BUTTONS, h=parts.BUTTON_HEIGHT).move_to(
                midright=(row.right - 24, row.centery)
            )
            yield from flow.row(list(self._buttons(number, entry)), line, "right")
        yield from flow.row([Button("back", _("Back"), self.back)], parts.FOOT_LINE)
        yield from self.pager.buttons(parts.FOOT_LINE)

    def phone_choices(self) -> Iterator[Choice]:
        """Label each Go on with its party's name."""
        shown = enumerate(self.pager.shown, 1)
        names = {f"pick-{number}": named(team_of(entry.party).name) for number, entry in shown}
        return (replace(each, label=names.get(each.id, each.label)) for each in super().phone_choices())

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, _("Journeys"), _("Everyone who has travelled in this house"))
        if not self.pager.items:
            canvas.text(_("Nobody has set out yet."), _ROOM.center, theme.ASIDE, theme.MIST, "center")
        for row, entry in zip(_ROWS, self.pager.shown, strict=False):
            parts.card(canvas, row)
            apart = _FACE * min(1, MOST / len(entry.party))  # The faces of a large party overlap.
            for place, member in enumerate(entry.party):
                draw_face(canvas, member, 0, (row.x + 66 + apart * place, row.centery), 40, "calm")
            x = row.x + 48 + _FACE + apart * (len(entry.party) - 1)
            width = row.right - _BUTTONS - 40 - x
            canvas.block(team_of(entry.party).name, FRect(x, row.y + 4, width, 66), theme.NAME, theme.PAPER)
            canvas.text(_summary(entry), (x, row.centery + 24), theme.SMALL, theme.GOLD, width=width)

    def _buttons(self, number: int, entry: Entry) -> Iterator[Button]:
        if entry.guests:
            yield Button(
                f"give-{number}",
                _("Give to a player"),
                lambda: self.app.push(Giving(self.app, entry)),
                for_phones=False,
            )
        why_not = _("One of them was removed") if entry.removed else ""
        if len(entry.party) > most_at(self._setup):
            why_not = _("Only golf has seats for so many")
        travelling = journeys.folder_of(entry.party) == self._travelling
        pick = partial(self._go_on, entry.party)
        yield Button(f"pick-{number}", _("Go on"), pick, main=travelling, disabled=why_not, least=200)


def _summary(entry: Entry) -> str:
    done = sum(visit.done for visit in entry.journey.visits.values())
    return facts(
        ngettext("{n} medal", "{n} medals", entry.journey.medals),
        ngettext("{n} sky finished", "{n} skies finished", done),
        ngettext("{n} guest", "{n} guests", len(entry.guests)) if entry.guests else "",
    )


class Giving(Scene):
    """The screen for choosing the saved player who takes a guest's place in a journey."""

    def __init__(self, app: App, entry: Entry) -> None:
        super().__init__(app)
        self._entry, self._chosen = entry, 0
        self._roster = people.roster(app.home)
        self._members = {member.person for member in entry.party}

    def enter(self) -> None:
        self._roster = people.roster(self.app.home)

    def widgets(self) -> Iterator[Widget]:
        if len(guests := self._entry.guests) > 1:
            names = {place: guest.name for place, guest in enumerate(guests)}
            pick = partial(setattr, self, "_chosen")
            yield from choice(_ROOM.move_to(h=parts.BUTTON_HEIGHT), "guest", names, self._chosen, pick)
        outsiders = ((id, person) for id, person in self._roster.items() if id not in self._members)
        for rect, (id, person) in zip(_HEIRS, outsiders, strict=False):
            style, ask = theme.seat_style(person.colour, person.shape), partial(self._ask, person.player(id))
            yield PersonChip(f"person-{id}", person.name, ask, rect=rect, style=style)
        ask_name, full = partial(ask_who_joins, self.app, self._named), why_nobody_can_join(self._roster)
        new = Button("new-player", _("New player"), ask_name, disabled=full)
        yield from flow.bar([Button("back", _("Back"), self.back)], [new], parts.FOOT_LINE)

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        hint = _("Who takes the place of {name}?", name=self._entry.guests[self._chosen].name)
        parts.heading(canvas, _("Give to a player"), hint)

    def _named(self, id: str) -> None:
        if id in self._members:  # A member's own name was typed, so the journey is theirs already.
            self.app.back_to(JourneyList)
        elif person := people.roster(self.app.home).get(id):
            self._ask(person.player(id))

    def _ask(self, heir: Player) -> None:
        app, party, guest = self.app, self._entry.party, self._entry.guests[self._chosen]

        def give() -> None:
            merging.give(app.home, party, guest, heir)
            app.pop()

        title = _("Give this journey to {name}?", name=heir.name)
        detail = _(
            "The journey of {before} becomes that of {after}. If there is one already, the two are joined, "
            "and every medal and the better run on each stop are kept.",
            before=team_of(party).name,
            after=team_of([heir if member.person == guest.person else member for member in party]).name,
        )
        app.push(Question(app, title, detail, _("Give"), _("Cancel"), give))
