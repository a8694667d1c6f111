"""What can be done with a book as a whole: naming it, sharing it and deleting it."""

from functools import partial

from game.core.errors import RefusedError
from game.core.words import _
from game.scenes.dialogs.browser import tell_of_export
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.question import Question
from game.sky.library import books
from game.sky.library.skies import NAME_LETTERS
from game.ui.widgets.basic import Button
from game.voyage.view.books.binding import Binding


def buttons(binding: Binding) -> list[Button]:
    empty = "" if binding.pages else _("Add a sky first")
    return [
        Button("rename", _("Rename the book"), partial(_ask_name, binding)),
        Button("share", _("Share as a file"), partial(_share, binding), disabled=empty),
        Button("delete", _("Delete the book"), partial(_ask_to_delete, binding), disabled=empty),
    ]


def _ask_name(binding: Binding) -> None:
    binding.app.push(Naming(binding.app, _("Name your book"), binding.title, binding.rename, NAME_LETTERS))


def _share(binding: Binding) -> None:
    app = binding.app
    assert binding.book
    try:
        path = app.home.export(binding.title, ".json", books.encode(binding.book))
    except RefusedError as error:
        app.notify(_("That would make the book {cause}.", cause=error))
    else:
        tell_of_export(app, _("The book is ready to share"), path)


def _ask_to_delete(binding: Binding) -> None:
    app = binding.app

    def delete() -> None:
        if app.home.bin(binding.file):
            app.pop()

    detail = _("It is moved to the folder called deleted. The skies that it was made from stay.")
    app.push(Question(app, _("Delete the book?"), detail, _("Delete"), _("Keep"), delete))
