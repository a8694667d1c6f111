"""Making a page a race: the maker picks a rival, and races them."""

from functools import partial

from game.core.play.match import Match
from game.core.words import _
from game.games.stroke_star.rules import Race
from game.scenes.dialogs.question import Question
from game.sky.library.books import Rival
from game.voyage import stops
from game.voyage.making.pages import against
from game.voyage.view.books import trials
from game.voyage.view.books.binding import Binding
from game.voyage.view.books.rival_picker import RacePicker
from game.voyage.view.table.stop_hud import StopHud


def make(binding: Binding) -> None:
    app, page = binding.app, binding.page

    def keep(rival: Rival) -> None:
        warning = _("The page’s prepared position goes.") if stops.task_of(page) else ""
        binding.change(against(page, rival), app.pop, warning)

    def race(rival: Rival) -> None:
        trials.play(app, StopHud(against(page, rival)), partial(finished, rival))

    def finished(rival: Rival, run: Match[Race]) -> None:
        if run.state.winners == (0,):
            keep(rival)
            return
        title = _("{name} won", name=rival.name)
        detail = _("A lost race holds nobody up in a book, but only a win earns its medal.")
        question = Question(app, title, detail, _("Keep this rival"), _("Back"), partial(keep, rival))
        app.push(question.or_rather(_("Try again"), partial(race, rival)))

    app.push(RacePicker(app, page.rival, race, keep))
