"""Choosing who travels, and with which colour of pencil."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _, ngettext, pgettext
from game.scenes import parts
from game.scenes.pencil import Pose, draw_pencil
from game.scenes.seats import portraits
from game.scenes.seats.phones import use_phones_button
from game.scenes.seats.seating import Seating
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE, centred, columns
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Widget
from game.voyage.journeys import journeys
from game.voyage.journeys.party import MOST, Party, Setup, lineup_at, most_at, party_at, sitting_down
from game.voyage.logbook import Logbook
from game.voyage.view.journey_list import JourneyList
from game.voyage.view.medals import COLOURS

_COLOURS = centred((STAGE.centerx, 800), 1560, 130)


def _places(count: int) -> list[FRect]:
    """Return the places of this many portraits, in one row or, if there are more than four, in two."""
    lines = {370: count} if count <= MOST else {320: MOST, 700: count - MOST}
    return [
        centred(cell.center, portraits.WIDTH, portraits.HEIGHT)
        for y, across in lines.items()
        for cell in columns(centred((STAGE.centerx, y), 400 * across, 1), across, 0)
    ]


@dataclass(kw_only=True)
class ColourChip(Chip):
    colour: str

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        pose = Pose((0, 0), math.pi, 150)
        draw_pencil(
            canvas.shifted(rect.centerx - 75, rect.y + 44), pose, self.colour, 0.35 if self.disabled else 1
        )
        canvas.text(
            self.label, (rect.centerx, rect.bottom - 30), theme.LABEL, ink, "center", width=rect.w - 14
        )


class Travellers(Seating[Party]):
    flicks = True
    for_people = True
    seats_the_company = False

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup, range(1, most_at(setup) + 1), Party)
        self._setup, self._golfing = setup, setup == "golf"
        self.journey = journeys.of(app.home, self.players)

    def enter(self) -> None:
        self.lineup = lineup_at(self.app.home, self._setup)
        self.journey = journeys.of(self.app.home, self.players)
        for player in self.app.phones.newcomers if self.app.phones else ():
            self.phone_joined(player)

    def change(self, **changes: object) -> None:
        super().change(**changes)
        self.journey = journeys.of(self.app.home, self.players)

    def widgets(self) -> Iterator[Widget]:
        places = _places(min(len(self.players) + 1, self.seats[-1]))
        tip = _("Everyone who has travelled in this house")
        everybodys = Button("journeys", _("Journeys"), self._open_journeys, tip=tip)
        yield from flow.bar(
            [everybodys, use_phones_button(self.app)],
            [Button("done", _("Done"), self.back, main=True)],
            parts.FOOT_LINE,
        )
        yield from portraits.widgets(self, range(len(self.players)), places)
        if not self._golfing:
            yield from (chip for chip in self._colours() if not chip.disabled)
        yield from self.roster_widgets()

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, _("Who plays"), _("Pick a player to change them"), 600)
        self.draw_roster(canvas)
        if self._golfing:
            words = _("Up to eight take turns, and the fewest flicks win")
            canvas.text(words, (STAGE.centerx, 924), theme.ASIDE, theme.MIST, "center", width=1800)
            return
        words = _("Up to four take the flicks in turn. Each traveller, and each party, has its own medals.")
        canvas.text(words, (STAGE.centerx, 610), theme.ASIDE, theme.MIST, "center", width=1800)
        count = self.journey.medals
        won = ngettext("Pencil colours, with {n} medal won", "Pencil colours, with {n} medals won", count)
        canvas.text(won, (_COLOURS.x, _COLOURS.y - 30), theme.LABEL, theme.GOLD)
        for locked in (chip for chip in self._colours() if chip.disabled):
            locked.draw_at_rest(canvas)

    def _colours(self) -> Iterator[Widget]:
        own, *places = columns(_COLOURS, len(COLOURS) + 1, 12)
        colour, chosen = parts.style_of(self.players[0]).on_paper, self.journey.pencil
        yield ColourChip(
            "colour:own",
            pgettext("colour", "Our own"),
            partial(self._colour, ""),
            rect=own,
            chosen=not chosen,
            colour=colour,
        )
        for rect, (key, each) in zip(places, COLOURS.items(), strict=True):
            locked = each.medals > self.journey.medals
            needed = ngettext("{n} medal", "{n} medals", each.medals) if locked else ""
            pick = partial(self._colour, key)
            yield ColourChip(
                f"colour:{key}",
                needed or str(each.name),
                pick,
                rect=rect,
                chosen=chosen == key,
                disabled=needed,
                colour=each.on_paper,
            )

    def _colour(self, key: str) -> None:
        logbook = Logbook(self.app.home, party_at(self.app.home, self._setup))
        logbook.change(pencil=key)
        self.journey = logbook.journey

    def _open_journeys(self) -> None:
        def go_on(party: tuple[Player, ...]) -> None:
            self.change(players=sitting_down(self.app.home, party))
            self.app.back_to(Travellers)
            self.back()

        self.app.push(JourneyList(self.app, self._setup, go_on))
