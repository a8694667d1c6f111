"""What the host of a night can change between its games."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.core.records.record import Player
from game.core.words import _
from game.night import cups
from game.night.evening import Evening
from game.night.view.cup_mode import take_turns_button
from game.night.view.latecomers import why_no_latecomer
from game.scenes import parts
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.question import Question
from game.scenes.seats.hand_over import HandOver
from game.scenes.seats.phones import use_phones_button
from game.scenes.seats.roster import PersonChip
from game.scenes.setup.option_list import OptionList
from game.sky.library import skies
from game.storage import people
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE, centred, grid
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay, Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget

_CARD = centred(STAGE.center, 1700, 780)
_ACTIONS = FRect(_CARD.x + 50, _CARD.y + 130, 520, 520)
_RULES = FRect(_ACTIONS.right + 70, _ACTIONS.y, _CARD.right - _ACTIONS.right - 120, _ACTIONS.h)
_OPTION_HEIGHT = 126
_ACROSS = 5


class Hosting(Overlay):
    """The dialog in which the host changes a night between its games."""

    open_to_phones = True

    def __init__(self, app: App, evening: Evening, go_on: Callable[[], Scene]) -> None:
        """Open the host's choices. `go_on` makes the screen that follows a change to the night."""
        super().__init__(app)
        self.evening, self._go_on, self._begun = evening, go_on, evening.begun

    def widgets(self) -> Iterator[Widget]:
        app, night = self.app, self.evening.night
        old = why_no_latecomer(night) if night.format == 1 else ""
        latecomer = partial(Latecomer, app, self.evening, self.back)
        buttons = [
            Button(
                "latecomer",
                _("Add a latecomer"),
                lambda: app.push(latecomer()),
                disabled=why_no_latecomer(night),
            ),
            Button(
                "who-plays",
                _("Who plays"),
                lambda: app.push(HandOver(app, night.players, self.evening.hand_over)),
                tip=_("Hand a seat to a computer, or take it back"),
            ),
            Button(
                "skip", _("Skip this round"), self._ask_to_skip, disabled=old, tip=_("Nobody gets its points")
            ),
            Button("end-the-night", _("End the night"), self._ask_to_end),
        ]
        if cups.GAME in night.programme:
            buttons.insert(2, self._sharing_button())
        yield from flow.column(
            buttons, (_ACTIONS.centerx, _ACTIONS.y + 50 * len(buttons)), 76, 24, _ACTIONS.w
        )
        yield from () if old else self._rule_widgets()
        done = Button("done", _("Done"), self.back, main=True, least=280)
        yield from flow.column([done], (_CARD.centerx, _CARD.bottom - 68), parts.BUTTON_HEIGHT)

    def phone_prompt(self) -> str:
        return _("Change the evening")

    def back(self) -> None:
        self.app.go(self._go_on())

    def paint(self, canvas: Canvas) -> None:
        game = GAMES[self.evening.fixture.game]
        parts.card(canvas, _CARD)
        canvas.text(_("The evening"), (_ACTIONS.x, _CARD.y + 70), theme.TITLE, theme.PAPER, width=_ACTIONS.w)
        if self.evening.night.format > 1:
            title = _("This round: {game}", game=game.title)
            canvas.text(title, (_RULES.x, _CARD.y + 70), theme.TITLE, theme.PAPER, width=_RULES.w)
            self._options.draw(canvas)

    @property
    def _options(self) -> OptionList:
        first_row = _RULES.move_to(y=_RULES.y + 46, h=60)
        game = self.evening.fixture.game
        return OptionList(
            (cups.HEATS,) if game == cups.GAME else GAMES[game].options, first_row, _OPTION_HEIGHT
        )

    def _sharing_button(self) -> Button:
        def change() -> None:
            self.evening.set_sharing(sharing=not self.evening.night.sharing)
            self.back()

        if self.evening.night.sharing:
            tip = _("Everyone needs a phone, a pad, the mouse or one of four keys")
            return Button("all-at-once", _("Race all at once"), change, tip=tip)
        return take_turns_button(self.app, self.evening, change)

    def _rule_widgets(self) -> Iterator[Widget]:
        fixture, why_not = self.evening.fixture, _("This game has begun") if self._begun else ""
        options = self._options
        for chip in options.chips(fixture.options, self.evening.set_option):
            yield replace(chip, disabled=why_not)
        for offer in (offer for offer in skies.bundled() if offer.key == fixture.sky):
            label = _("{sky}: draw another", sky=offer.sky.name)
            below = options.row(len(options.options))
            yield Button("another-sky", label, self.evening.change_sky, rect=below, disabled=why_not)

    def _ask_to_skip(self) -> None:
        def skip() -> None:
            self.evening.skip()
            self.back()

        title, detail = (
            _("Skip {game}?", game=GAMES[self.evening.fixture.game].title),
            _("Nobody gets its points."),
        )
        if self._begun:
            detail = _(
                "It has begun, but nobody gets its points. You can finish it later, outside the night."
            )
        self.app.push(Question(self.app, title, detail, _("Skip this round"), _("Play on"), skip))

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.evening.end_early()
            self.back()

        detail = _("The standings as they are now decide the podium.")
        self.app.push(Question(self.app, _("End the night?"), detail, _("End it"), _("Play on"), end))


class Latecomer(Overlay):
    open_to_phones = True

    def __init__(self, app: App, evening: Evening, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._evening, self._then = evening, then
        here = {player.person for player in evening.night.players}
        self._away = {key: person for key, person in people.roster(app.home).items() if key not in here}
        self._down = math.ceil(len(self._away) / _ACROSS) or 1
        self._height = 78 * self._down if self._away else 0
        self._card = centred(STAGE.center, _CARD.w, self._height + 310)

    def widgets(self) -> Iterator[Widget]:
        places = grid(
            FRect(_CARD.x + 50, self._card.y + 164, _CARD.w - 100, self._height), _ACROSS, self._down, 10
        )
        for rect, (key, person) in zip(places, self._away.items(), strict=False):
            style, join = (
                theme.seat_style(person.colour, person.shape),
                partial(self._join, person.player(key)),
            )
            yield PersonChip(f"person-{key}", person.name, join, rect=rect, style=style)
        buttons = [
            Button("back", _("Back"), self.back, least=240),
            use_phones_button(self.app),
            Button("guest", _("Type a name"), self._ask_name, main=True, least=320),
        ]
        yield from flow.row(
            buttons, centred((_CARD.centerx, self._card.bottom - 68), 1200, parts.BUTTON_HEIGHT), "centre"
        )

    def phone_prompt(self) -> str:
        return _("Who has come?")

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, self._card)
        x, y = self._card.midtop
        canvas.text(_("Who has come?"), (x, y + 64), theme.TITLE, theme.PAPER, "center")
        words = _("They start level with whoever is last, and join the next game that begins.")
        canvas.text(words, (x, y + 120), theme.BODY, theme.MIST, "center", width=_CARD.w - 100)

    def _ask_name(self) -> None:
        self.app.push(Naming(self.app, _("Who is joining?"), "", self._join_as))

    def _join_as(self, name: str) -> None:
        home = self.app.home
        player = people.called(home, name) or people.new_guest(home, name)
        if any(player.person == other.person for other in self._evening.night.players):
            self.app.notify(_("{name} is already playing", name=player.name))
        else:
            self._join(player)

    def _join(self, player: Player) -> None:
        self._evening.admit(player)
        self._then()
