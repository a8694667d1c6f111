"""Choosing the rival for a page."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.core.records.cast import CAST, Character
from game.core.records.record import Level, Player
from game.core.words import _
from game.games.stroke_star.options import MOST_OBSTACLES
from game.scenes import parts
from game.scenes.dialogs.naming import Naming
from game.scenes.faces import draw_face
from game.scenes.seats.equipment import pencil_chips
from game.sky.library.books import Rival
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE, columns, rest
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Field, Tile, Widget, choice

_CARD = FRect(MARGIN, 140, STAGE.w - 2 * MARGIN, 800)
_LEVEL, _FACES, _NAME, _PENCIL, _LAST = (
    FRect(_CARD.x + 40, _CARD.y + y, _CARD.w - 80, height)
    for y, height in ((36, 68), (130, 240), (400, 68), (494, 170), (692, 68))
)
_INDENT = 340


class RivalPicker(Scene):
    """A screen that picks a rival's level, face, name and pencil. A subclass says what the rival is for."""

    def __init__(self, app: App, rival: Rival | None) -> None:
        super().__init__(app)
        first = CAST["easy"][0]
        self.rival = rival or Rival(first.name, face=first.face, obstacles=1)

    def captions(self) -> tuple[str, str, str]:
        """Return the screen's title, the line under it, and the label of its last row."""
        raise NotImplementedError

    def last_row(self, row: FRect) -> Iterator[Widget]:
        raise NotImplementedError

    def ways_on(self) -> list[Button]:
        raise NotImplementedError

    def widgets(self) -> Iterator[Widget]:
        rival, levels = self.rival, {level: str(name) for level, name in parts.LEVEL_NAMES.items()}
        yield from choice(rest(_LEVEL, _INDENT), "level", levels, rival.level, self._pick_level)
        cast = CAST[rival.level]
        for number, (rect, each) in enumerate(zip(columns(_FACES, len(cast), 20), cast, strict=True), 1):
            pick, paint = partial(self._pick, each), partial(self._draw_character, each)
            yield Tile(f"rival-{number}", each.name, pick, paint, each.face == rival.face, rect=rect)
        yield Field("name", _("Name"), self._ask_name, rect=rest(_NAME, _INDENT), value=rival.name)
        yield from pencil_chips(_PENCIL, Player("", pencil=rival.pencil), self.change)
        yield from self.last_row(rest(_LAST, _INDENT))
        yield from flow.bar([Button("back", _("Back"), self.back)], self.ways_on(), parts.FOOT_LINE)

    def draw(self, canvas: Canvas) -> None:
        title, subtitle, last = self.captions()
        backdrops.night(canvas)
        parts.heading(canvas, title, subtitle, _CARD.w)
        parts.card(canvas, _CARD)
        for row, label in ((_LEVEL, _("Rival")), (_NAME, _("Name")), (_LAST, last)):
            canvas.text(label, row.midleft, theme.NAME, theme.PAPER, width=_INDENT - 20)

    def change(self, **changes: Any) -> None:
        self.rival = replace(self.rival, **changes)

    def _pick_level(self, level: Level) -> None:
        if level != self.rival.level:
            self._pick(CAST[level][0])
            self.change(level=level)

    def _pick(self, character: Character) -> None:
        """Take a character's face, and also its name unless the rival has been given one of their own."""
        is_stock = any(each.name == self.rival.name for cast in CAST.values() for each in cast)
        self.change(face=character.face)
        if is_stock and character.name != self.rival.name:
            self.change(name=character.name, style="")  # The style was a sentence about somebody else.

    def _ask_name(self) -> None:
        name = self.rival.name
        self.app.push(Naming(self.app, _("Name the rival"), name, lambda name: self.change(name=name)))

    def _draw_character(self, character: Character, canvas: Canvas, rect: FRect) -> None:
        player = Player(character.name, self.rival.level, face=character.face)
        canvas.panel(rect, 12, theme.RAISED)
        draw_face(canvas, player, 1, (rect.centerx, rect.y + 108), 70, slot=("rival", rect.x))
        at = rect.centerx, rect.bottom - 30
        canvas.text(character.name, at, theme.LABEL, theme.PAPER, "center", width=rect.w - 16)


class RacePicker(RivalPicker):
    """Picks the rival for a race. `race` tries the rival out, and `keep` takes them untried."""

    def __init__(
        self, app: App, rival: Rival | None, race: Callable[[Rival], object], keep: Callable[[Rival], object]
    ) -> None:
        super().__init__(app, rival)
        self._race, self._keep = race, keep

    def captions(self) -> tuple[str, str, str]:
        return _("Race a rival"), _("Pick the rival, and race them to make the page"), _("Obstacles each")

    def last_row(self, row: FRect) -> Iterator[Widget]:
        counts = {count: str(count) for count in range(MOST_OBSTACLES + 1)}
        yield from choice(row, "obstacles", counts, self.rival.obstacles, lambda n: self.change(obstacles=n))

    def ways_on(self) -> list[Button]:
        return [
            Button("keep", _("Keep without racing"), lambda: self._keep(self.rival)),
            Button("race", _("Race"), lambda: self._race(self.rival), main=True),
        ]


class PositionPicker(RivalPicker):
    """Picks the rival for a prepared position. `play` is also told whether the maker flicks for both."""

    def __init__(self, app: App, rival: Rival | None, play: Callable[[Rival, bool], object]) -> None:
        super().__init__(app, rival)
        self._play, self._both_sides = play, False

    def captions(self) -> tuple[str, str, str]:
        how = _("Play until the moment, choose cut or hold, and prove that it can be done")
        return _("Prepare a position"), how, _("Until the moment")

    def last_row(self, row: FRect) -> Iterator[Widget]:
        ways = {False: _("The computer flicks for the rival"), True: _("I flick for both")}
        yield from choice(row, "both", ways, self._both_sides, partial(setattr, self, "_both_sides"))

    def ways_on(self) -> list[Button]:
        return [Button("play", _("Play"), lambda: self._play(self.rival, self._both_sides), main=True)]
