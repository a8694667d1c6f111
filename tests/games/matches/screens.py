from functools import partial

from game.core.play.lesson import PUPIL, TUTOR, Lesson, LessonStep
from game.core.records.record import Record
from game.core.words import N_
from game.scenes import parts
from game.scenes.dialogs.rulebook import Page
from game.scenes.game_spec import Screens
from game.scenes.results.screen import Verdict
from game.scenes.setup.party import PartySetup
from game.scenes.table.table import Table
from game.ui import theme
from game.ui.render import backdrops
from game.ui.widgets import flow
from game.ui.widgets.basic import Button


def sketch(canvas, room, match):
    canvas.text(match.state.progress.words, room.center, theme.BODY, theme.INK, "center")


class HeapTable(Table):
    def prompt(self):
        return "Take one match or two"

    def animate(self, played):
        return ()

    def verdict(self):
        return Verdict("The last match is gone", ["", ""], partial(sketch, match=self.match))

    def own_widgets(self):
        counts = (1, 2)[: self.shown.left] if self.person_to_play else ()
        buttons = [Button(f"take-{n}", str(n), partial(self.send, f"take {n}")) for n in counts]
        yield from flow.row(buttons, parts.FOOT_LINE, "centre")

    def draw(self, canvas):
        backdrops.night(canvas)
        self.draw_header(canvas)


PAGES = [Page(N_("Matches"), (N_("Whoever takes the last match wins."),))]
LESSON = Lesson(
    Record(Record.FORMAT, "matches", (PUPIL, TUTOR), ()),
    [LessonStep(N_("Take a match."), lambda attempt: True, N_("That is all there is to it."))],
)
SCREENS = Screens(PartySetup, HeapTable, PAGES, LESSON, sketch)
