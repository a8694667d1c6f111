"""Choosing between the skies that one picture can be taken for."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.core.words import N_, Phrase, _
from game.editor.sky_file import Snapshot
from game.scenes import parts
from game.sky.importing.readings import Way
from game.sky_view.thumbnails import Thumbnails
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE, centred, columns
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Tile, Widget

_GAP = 32
_WIDEST = 860
_WORDS: dict[Way, tuple[Phrase, Phrase]] = {
    "inside": (N_("Inside the line"), N_("The line is the edge of the sky.")),
    "shape": (N_("The shape itself"), N_("The ink is the sky, and its holes are islands.")),
    "within": (N_("The shape in the middle"), N_("Whatever surrounds it is left out.")),
}


class ReadingChooser(Scene):
    def __init__(
        self, app: App, snapshots: Mapping[Way, Snapshot], pick: Callable[[Snapshot], object]
    ) -> None:
        super().__init__(app)
        self.snapshots, self._pick = snapshots, pick
        self.thumbnails = Thumbnails()
        gaps = _GAP * (len(snapshots) - 1)
        width = min((STAGE.w - 2 * MARGIN - gaps) / len(snapshots), _WIDEST)
        row = centred((STAGE.centerx, 490), width * len(snapshots) + gaps, width * 0.7 + 40)
        self._cards = columns(row, len(snapshots), _GAP)

    def widgets(self) -> Iterator[Widget]:
        for rect, (way, snapshot) in zip(self._cards, self.snapshots.items(), strict=True):
            likeliest = rect is self._cards[0]
            paint = partial(self.thumbnails.draw, snapshot.sky, _("Likeliest") if likeliest else "")
            choose = partial(self._choose, snapshot)
            yield Tile(f"reading:{way}", str(_WORDS[way][0]), choose, paint, rect=rect, first=likeliest)
        yield from flow.row([Button("cancel", _("Cancel"), self.back, least=200)], parts.FOOT_LINE)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.thumbnails.update()

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, _("Which sky do you mean?"), _("This picture can be read in more than one way"))
        for rect, way in zip(self._cards, self.snapshots, strict=True):
            title, detail = map(str, _WORDS[way])
            canvas.text(
                title, (rect.centerx, rect.bottom + 44), theme.NAME, theme.PAPER, "center", width=rect.w
            )
            canvas.paragraph(
                detail, (rect.centerx, rect.bottom + 90), theme.BODY, theme.MIST, rect.w - 40, "center"
            )

    def _choose(self, snapshot: Snapshot) -> None:
        self.app.pop()
        self._pick(snapshot)
