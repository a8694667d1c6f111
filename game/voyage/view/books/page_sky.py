"""Changing a page's sky in the editor, and dealing with whatever no longer holds afterwards."""

from collections.abc import Callable
from functools import partial

from game.core.words import _
from game.games.stroke_star.par import par
from game.scenes.dialogs.question import Question
from game.scenes.navigator import navigator_of
from game.sky.model import Sky
from game.ui.widgets.basic import Action
from game.voyage import stops
from game.voyage.making.pages import is_unproved, on_sky, plays_alike
from game.voyage.view.books import pars, preparing
from game.voyage.view.books.binding import Binding


def edit(binding: Binding, back_in_the_binder: Callable[[Action], object]) -> None:
    """Open the chosen page's sky in the editor. `back_in_the_binder` is given what must be done on return."""

    def put_back(sky: Sky, saved: Action) -> None:
        before = binding.page
        page = on_sky(before, sky)

        def changed() -> None:
            if not plays_alike(before, sky):
                back_in_the_binder(partial(_review, binding))
            saved()

        broken = _("The moves that led to its position no longer fit the sky, so the page becomes a race.")
        binding.change(page, changed, broken if stops.task_of(before) != stops.task_of(page) else "")

    navigator_of(binding.app).edit_page_sky(binding.page.sky, put_back)


def _review(binding: Binding) -> None:
    """Check the par or the position of a page whose course has changed."""
    app, page = binding.app, binding.page
    if page.par:
        app.scene.after_task(par(page.sky), partial(pars.review, binding))
    elif is_unproved(page):
        title = _("Can it still be done?")
        detail = _("The position still fits the changed sky, but its old answer may not work.")
        app.push(
            Question(app, title, detail, _("Prove it"), _("Later"), partial(preparing.prove_again, binding))
        )
