"""The Voyage's own map."""

from game.core.words import _
from game.ui.app import App
from game.ui.widgets.basic import Button
from game.voyage import chapters
from game.voyage.golf.course import Course
from game.voyage.view.books.shelf import BookShelf
from game.voyage.view.golf.scorecard import golf_button
from game.voyage.view.star_map import StarMap
from game.voyage.view.tonight import Tonight


class VoyageMap(StarMap):
    def __init__(self, app: App) -> None:
        super().__init__(app, chapters.voyage(), "voyage")

    @property
    def title(self) -> str:
        return _("The Voyage")

    def more(self) -> list[Button]:
        app = self.app
        return [
            golf_button(app, Course.of_the_voyage(self.chapter)),
            Button(
                "our-books",
                _("Our books"),
                lambda: app.push(BookShelf(app)),
                tip=_("Chapters of your own making"),
            ),
            Button(
                "tonights-sky",
                _("Tonight’s sky"),
                lambda: app.push(Tonight(app)),
                tip=_("A new one every day"),
            ),
        ]
