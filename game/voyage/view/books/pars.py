"""The ways to a page's par: a computer finds it, or the maker types it or plays for it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.core.play.match import Match
from game.core.words import _
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.scenes.dialogs.question import Question
from game.sky.library.books import Page
from game.sky.model import Sky
from game.ui.app import App
from game.voyage.making.pages import with_par
from game.voyage.view.books import trials
from game.voyage.view.books.binding import Binding
from game.voyage.view.books.par_pad import ParPad
from game.voyage.view.table.stop_hud import StopHud


def add_page(binding: Binding, sky: Sky, flicks: int | None) -> None:
    """Add a sky with the computer's par. If the computer found none, offer to play for one."""
    app, page = binding.app, Page(sky=sky)
    if flicks:
        binding.add(with_par(page, flicks))
        return
    detail = _("The computer could not finish this sky. Reach the star yourself to add it.")
    play = partial(_play, app, page, binding.add)
    app.push(Question(app, _("This sky has no par yet"), detail, _("Play for par"), _("Cancel"), play))


def review(binding: Binding, flicks: int | None) -> None:
    """Compare the chosen page's par with the computer's on its changed sky, and ask if they differ."""
    app, page = binding.app, binding.page
    if not flicks:
        detail = _("The computer could not finish the changed sky. Its par is still {par}.", par=page.par)
        play = partial(play_for, binding)
        app.push(Question(app, _("Does the par still hold?"), detail, _("Play for par"), _("Keep"), play))
    elif flicks != page.par:
        title = _("Change the par to {par}?", par=flicks)
        detail = _("That is the computer’s par for the changed sky. The page’s par is {par}.", par=page.par)
        change = partial(binding.change, with_par(page, flicks))
        app.push(Question(app, title, detail, _("Change it"), _("Keep"), change))
    else:
        app.notify(_("The par of {par} still holds.", par=flicks))


def type_in(binding: Binding) -> None:
    page = binding.page
    binding.app.push(ParPad(binding.app, page.par, lambda par: _set(binding, with_par(page, par))))


def play_for(binding: Binding) -> None:
    """Make the maker's own run the chosen page's par, asking first if it took more flicks than its par."""
    app, before = binding.app, binding.page

    def played(page: Page) -> None:
        change = partial(_set, binding, page)
        if before.par and page.par and page.par > before.par:
            title = _("Raise the par to {par}?", par=page.par)
            detail = _("This run took more flicks than the page’s par of {par}.", par=before.par)
            app.push(Question(app, title, detail, _("Raise it"), _("Keep"), change))
        else:
            change()

    _play(app, before, played)


def _set(binding: Binding, page: Page) -> None:
    loses_its_rival = _("A page with a par is played alone, so its rival goes.")
    binding.change(page, warning="" if binding.page.par else loses_its_rival)


def _play(app: App, page: Page, then: Callable[[Page], object]) -> None:
    def finished(run: Match[Race]) -> None:
        if run.state.winners:
            then(replace(with_par(page, flicks_made(run.state)), route=run.record.log[:1]))

    trials.play(app, StopHud(with_par(page, page.par or 1)), finished)
