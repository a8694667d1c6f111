"""Preparing a position: playing until the moment, choosing the task, and proving that it can be done."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.core.play.match import Match, up_to
from game.core.words import _
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.table import RaceTable
from game.scenes.dialogs.question import Question
from game.sky.library.books import Challenge, Page, Rival
from game.ui.app import App
from game.ui.widgets.basic import Action, Button
from game.voyage import stops
from game.voyage.making import positions
from game.voyage.making.pages import against
from game.voyage.view.books import trials
from game.voyage.view.books.binding import Binding
from game.voyage.view.books.rival_picker import PositionPicker
from game.voyage.view.table.stop_hud import StopHud


def prepare(binding: Binding) -> None:
    def play(rival: Rival, both_sides: bool) -> None:
        _Rehearsal(binding, rival, both_sides=both_sides).play()

    binding.app.push(PositionPicker(binding.app, binding.page.rival, play))


def prove_again(binding: Binding) -> None:
    """Have the maker solve the chosen page's position."""
    _check(binding.app, binding.page, partial(_prove, binding, binding.page))


def _prove(binding: Binding, page: Page, then: Action = lambda: None, play_on: Action | None = None) -> None:
    """Have the maker solve a position. Once they do, it takes the chosen page's place and `then` is called.

    `play_on` returns to the race that the position came from, if there is one.
    """
    app = binding.app

    def proved() -> None:
        then()
        app.notify(_("Proved! Your answer is now the page’s hint."))

    def finished(run: Match[Race]) -> None:
        if stops.earned(page, run):
            binding.change(replace(page, route=run.record.log[len(page.log) :][:1]), proved)
            return
        title, again = _("Not proved yet"), partial(_prove, binding, page, then, play_on)
        detail = _("Do it once yourself, so that everybody knows that it can be done.")
        if play_on:
            question = Question(app, title, detail, _("Another moment"), _("Cancel"), play_on)
            app.push(question.or_rather(_("Try again"), again))
        else:
            app.push(Question(app, title, detail, _("Try again"), _("Cancel"), again))

    trials.play(app, StopHud(page), finished)


def _check(app: App, page: Page, then: Action, otherwise: Action = lambda: None) -> None:
    """Call `then` if the position needs an answer. If it does not, say why and call `otherwise`."""

    def checked(is_a_challenge: bool) -> None:
        if is_a_challenge:
            then()
            return
        app.notify(_("There is nothing to hold off until the rival is one flick from the star."))
        otherwise()

    app.scene.after_task(positions.is_a_challenge(page), checked)


class _RehearsalHud(StopHud):
    def __init__(self, page: Page, choose: Callable[[], object]) -> None:
        super().__init__(page)
        self._choose = choose

    def goal(self) -> str:
        return _("Set it up")

    def advice(self) -> str:
        return _("Stop when you could cut, or let the rival win.")

    def offers(self, race: Race) -> list[Button]:
        why_not = "" if race.paths[1].strokes else _("The rival has no path yet")
        return [Button("moment", _("This is the moment"), self._choose, disabled=why_not)]


class _Rehearsal:
    """The race in which a position is reached. Its tables and questions open over the rival's picker."""

    def __init__(self, binding: Binding, rival: Rival, *, both_sides: bool) -> None:
        self.app, self._binding = binding.app, binding
        self._page = against(binding.page, rival)
        self._opening = partial(positions.rehearsal, both_sides=both_sides)

    def play(self, played: Match[Race] | None = None) -> None:
        """Open the table. A race that was `played` goes on, from before its last move if it is over."""
        so_far = up_to(played.record, len(played.record.log) - played.over) if played else None
        trials.play(self.app, _RehearsalHud(self._page, self._stop), self._ask, self._opening, so_far)

    def _stop(self) -> None:
        table = self.app.scene
        assert isinstance(table, RaceTable)
        self._ask(table.host.match)

    def _ask(self, played: Match[Race]) -> None:
        detail = _(
            "Cut: cross the rival’s path with one flick. Hold: keep the rival from the star with one "
            "obstacle. The race goes back to your latest chance to do it."
        )
        cut, hold = partial(self._choose, played, "cut"), partial(self._choose, played, "hold")
        no = _("Cancel") if played.over else _("Play on")
        question = Question(self.app, _("What is the task?"), detail, _("Hold them off"), no, hold)
        self.app.push(question.or_rather(_("Cut them"), cut))

    def _choose(self, played: Match[Race], task: Challenge) -> None:
        def prove(page: Page) -> None:
            self.app.back_to(PositionPicker)
            _prove(self._binding, page, self.app.pop, partial(self.play, played))

        def refused() -> None:
            if played.over:  # Its table has closed, so there is no race to return to.
                self._ask(played)

        if page := positions.latest(self._page, played, task):
            _check(self.app, page, partial(prove, page), refused)
        else:
            self.app.notify(_("That task cannot be set at this point of the race."))
            refused()
