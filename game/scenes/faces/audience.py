"""The faces round a table. They watch whoever is to play, and show how each move has struck them."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.core.errors import RefusedError
from game.core.plane import Point
from game.core.records.record import Player
from game.core.words import Phrase, _
from game.scenes.faces.medallion import draw_face, draw_portrait
from game.scenes.faces.moods import EXPRESSIONS, Mood
from game.scenes.faces.remarks import REMARKS
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import bubble, bubble_size

_FEELING_SECONDS = 3.0
_HOP_SECONDS = 0.45
_REMARK_SECONDS = 2.2
_QUIET_SECONDS = 12.0  # The least time between two remarks.
_CHEER_SECONDS = 3.0  # The least time between two cheers of one person.
_SMALL_FACE = 26  # The radius of a speaker who has passed a shared seat on.


class _Remark(NamedTuple):
    seat: int
    speaker: Player
    words: str


class Audience:
    """The players' faces at a table, with their moods and the computers' remarks.

    A table tells it only what the whole room has just seen, so no face can give a secret away.
    """

    def __init__(self, app: App, holders: Callable[[], Sequence[Player]]) -> None:
        self._app, self._holders = app, holders
        # Each seat's passing mood, with its age in seconds.
        self._feelings: dict[int, tuple[Mood, float]] = {}
        self._tips: dict[int, Point] = {}  # Where the tail of each seat's remark ends.
        self._radii: dict[int, float] = {}  # How large each seat's face was last drawn.
        self._remark: _Remark | None = None
        self._last_said: Phrase | None = None
        self._remarked_at, self._remark_left = -math.inf, 0.0
        self._cheered_at: dict[Player, float] = {}
        # Remarks have their own generator, so that turning them on changes no game's luck.
        self._random = Random(app.time)

    def feel(self, seat: int, mood: Mood, others: Mood | None = None) -> None:
        """Give a seat a mood for a few seconds, and every other seat the mood `others`, if there is one."""
        for other in range(len(self._holders())) if others else ():
            self._feelings[other] = others or mood, 0.0
        self._feelings[seat] = mood, 0.0
        for each, (felt, age) in self._feelings.items():
            if not age:
                self._speak(each, felt)

    def cheer(self, seat: int, member: Player, mood: Mood, words: str) -> None:
        """Show the cheer of someone who sits in this seat, unless they have only just cheered."""
        if self._app.time - self._cheered_at.get(member, -math.inf) < _CHEER_SECONDS:
            raise RefusedError(_("Catch your breath first"))
        self._cheered_at[member], self._feelings[seat] = self._app.time, (mood, 0.0)
        self._remark, self._remark_left = _Remark(seat, member, words), _REMARK_SECONDS

    def forget(self) -> None:
        self._feelings.clear()
        self._remark = None

    def mood(self, seat: int, active: int | None) -> Mood:
        if self._app.settings.calm:
            return "calm"
        if seat in self._feelings:
            return self._feelings[seat][0]
        return "keen" if seat == active else "calm"

    def update(self, seconds: float) -> bool:
        before = self._feelings
        aged = {seat: (mood, age + seconds) for seat, (mood, age) in before.items()}
        self._feelings = {seat: felt for seat, felt in aged.items() if felt[1] < _FEELING_SECONDS}
        self._remark_left -= seconds
        if fell_silent := self._remark is not None and self._remark_left <= 0:
            self._remark = None
        hopping = any(age < _HOP_SECONDS for _mood, age in before.values())
        return hopping or fell_silent or len(self._feelings) < len(before)

    def draw(
        self,
        canvas: Canvas,
        seat: int,
        at: Point,
        radius: float,
        active: int | None,
        play: Point,
        *,
        name_ends: float = 0,
    ) -> None:
        """Draw a seat's face, which looks towards the point `play` while another seat is `active`.

        The seat's remarks will hang below the face, and below the y given as `name_ends`.
        """
        player, mood = self._holders()[seat], self.mood(seat, active)
        self._tips[seat] = at[0], max(at[1] + radius - 11, name_ends)
        self._radii[seat] = radius
        watching: Mood = "looking left" if play[0] < at[0] else "looking right"
        if not self._app.settings.calm:
            mood = watching if mood == "calm" and active is not None else mood
            age = self._feelings[seat][1] if seat in self._feelings else _HOP_SECONDS
            at = at[0], at[1] - radius * 0.22 * math.sin(math.pi * min(age / _HOP_SECONDS, 1))
        draw_portrait(canvas, player, seat, at, radius, mood, slot=(self, seat))

    def bake_ahead(self, canvas: Canvas) -> None:
        """Bake every mood of the faces that have been drawn, so that each is there when it is felt."""
        for mood in () if self._app.settings.calm else EXPRESSIONS:
            for seat, radius in self._radii.items():
                draw_face(canvas, self._holders()[seat], seat, STAGE.center, radius, mood, slot=(self, seat))

    def draw_remark(self, canvas: Canvas) -> None:
        """Draw the current remark, with its speaker's face beside it if a partner has taken the seat."""
        if not self._remark or self._remark.seat not in self._tips:
            return
        seat, speaker, words = self._remark
        (x, y), (width, height) = self._tips[seat], bubble_size(words)
        inwards, seated = math.copysign(1, STAGE.centerx - x), speaker == self._holders()[seat]
        middle = x + inwards * (width / 2 + (-34 if seated else _SMALL_FACE + 4))
        bubble(canvas, words, (middle, y + 11 + height), theme.WHITE, theme.INK)
        if seated:
            canvas.paint(Art().shape([(-12, 14), (0, 0), (12, 14)], theme.WHITE), (x, y))
        else:
            draw_face(canvas, speaker, seat, (x, y + 11 + height / 2), _SMALL_FACE, slot=(self, "speaker"))

    def _speak(self, seat: int, mood: Mood) -> None:
        speaker = self._holders()[seat]
        level, now = speaker.bot, self._app.time
        due = self._app.settings.remarks and now - self._remarked_at > _QUIET_SECONDS
        if due and level and mood in REMARKS[level]:
            fresh = [each for each in REMARKS[level][mood] if each is not self._last_said]
            self._last_said = self._random.choice(fresh)
            self._remark = _Remark(seat, speaker, str(self._last_said))
            self._remarked_at, self._remark_left = now, _REMARK_SECONDS
