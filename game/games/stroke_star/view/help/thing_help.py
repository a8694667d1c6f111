"""A line of help about a thing on the paper or the cone's rough edge, when it is pointed at or first met."""

from collections.abc import Sequence

from pygame import FRect

from game.core.plane import Line, Point
from game.core.words import N_
from game.games.stroke_star.view.board.camera import Camera
from game.sky.geometry.meeting import kind_at, kinds_along
from game.sky.model import KINDS
from game.sky.things.kinds import Key
from game.sky_view.things import live
from game.ui import theme
from game.ui.app import App
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import width_of

_SECONDS = 6.0
_READ_AFTER = 1.5  # A tip that is cut shorter than this comes again when its thing is next met.
_HEIGHT = 60
_DUST_ALONE = N_("A stroke that passes stardust gathers it.")
ROUGH_EDGE = "rough-edge"  # The key of the one tip that is not about a kind of thing.
_ROUGH_EDGE_HELP = N_(
    "Let go when the line is in the middle. In the grey edges, the pencil skips and stops short."
)
_ROUGH_ENOUGH = 0.05  # A smaller share of the cone is too thin to notice.


class ThingHelp:
    """The strip of help that explains a thing on the paper."""

    def __init__(self, app: App, camera: Camera, *, alone: bool) -> None:
        self._app, self._camera, self._alone = app, camera, alone
        self._pointed_at: Key | None = None
        self._news: Key | None = None
        self._shown_for = 0.0
        self._let_go_at: Point | None = None

    @property
    def showing(self) -> Key | None:
        return self._pointed_at or self._news

    def meet(self, kinds: Sequence[Key]) -> None:
        """Explain the first kind that is new to the household, at once and in place of any other tip."""
        new = [kind for kind in kinds if _setting(kind) not in self._app.settings.dismissed]
        if new and self._news not in kinds:
            self._news, self._shown_for = new[0], 0

    def clear(self) -> None:
        """End any tip, after a person's flick. The pointer brings up no tip until it moves again."""
        self._news, self._let_go_at = None, self._app.pointer

    def follow_aim(self, legs: tuple[Line, ...]) -> None:
        """Explain new things along the aim. Without a mouse, the end of the aim also acts as the pointer."""
        sky = self._camera.sheet.sky
        self.meet(kinds_along(sky, legs))
        self._pointed_at = None if self._app.input_state.by_mouse else kind_at(sky, legs[-1][-1])

    def follow_cone(self, rough_share: float) -> None:
        """Explain the cone's rough edge once it shows, unless a thing is being explained."""
        if rough_share > _ROUGH_ENOUGH and not self._news:
            self.meet([ROUGH_EDGE])

    def follow_pointer(self, *, free: bool) -> None:
        sheet, pointer = self._camera.sheet, self._app.pointer
        free = free and pointer != self._let_go_at
        points = free and self._app.input_state.by_mouse and self._camera.paper.collidepoint(pointer)
        self._pointed_at = kind_at(sheet.sky, sheet.under(pointer)) if points else None

    def update(self, seconds: float) -> bool:
        if not self._news:
            return False
        self._shown_for += seconds
        dismissed = self._app.settings.dismissed
        if self._shown_for > _READ_AFTER and _setting(self._news) not in dismissed:
            self._app.change_settings(dismissed=(*dismissed, _setting(self._news)))
        if over := self._shown_for > _SECONDS:
            self._news = None
        return over

    def draw(self, canvas: Canvas, dot: Point, offer: FRect | None) -> None:
        """Draw the tip at the foot of the paper, or at the top if the dot in play is down there.

        It moves further in if the card of an `offer` lies at that edge.
        """
        if not (kind := self.showing):
            return
        paper, (_, y) = self._camera.paper, self._camera.sheet.at(dot)
        at_the_top = y > paper.centery + 120
        words = self._words(kind)
        strip = FRect(0, 0, min(width_of(words, theme.LABEL) + _HEIGHT + 44, 1320), _HEIGHT)
        strip.center = paper.centerx, paper.y + 44 if at_the_top else paper.bottom - 44
        if offer and offer.y < strip.centery < offer.bottom:
            strip.y = offer.bottom + 20 if at_the_top else offer.y - _HEIGHT - 10
        canvas.panel(strip, _HEIGHT / 2, theme.PANEL, theme.PANEL_EDGE)
        icon = FRect(strip.x + 14, strip.y + 6, _HEIGHT - 12, _HEIGHT - 12)
        if kind == ROUGH_EDGE:
            canvas.paint(_rough_cone(), icon.center)
        else:
            live.draw_icon(canvas, kind, icon)
        at = strip.x + _HEIGHT + 14, strip.centery
        canvas.text(words, at, theme.LABEL, theme.PAPER, width=strip.w - _HEIGHT - 36)

    def _words(self, kind: Key) -> str:
        if kind == ROUGH_EDGE:
            return str(_ROUGH_EDGE_HELP)
        return str(_DUST_ALONE if kind == "stardust" and self._alone else KINDS[kind].help)


def _rough_cone() -> Art:
    art = Art().shape([(-20, 0), (20, -9), (20, 9)], theme.PAPER)
    for side in (-1, 1):
        art.line([(-14, 4 * side), (20, 16 * side)], theme.MIST, 4, dash=(2, 6))
    return art


def _setting(kind: Key) -> str:
    """Return the key that the settings list as dismissed once this kind has been explained."""
    return f"thing/{kind}"
