"""The end of a round of golf: the podium, the course record, and the way to another round."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _, facts, ngettext
from game.scenes import parts
from game.scenes.faces import Mood
from game.scenes.results import podium
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE
from game.ui.motion import Beat, ease_out, part
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.voyage.golf import course_records
from game.voyage.golf.course import Course
from game.voyage.golf.round import Round
from game.voyage.view.golf import wording

_PODIUM = FRect(MARGIN, 300, STAGE.w - 2 * MARGIN, 640)
_ROOM_FOR_A_SCORE = 60
_BLEED = 170  # What shadows and glows add to a step's size.
_TO_PAR = theme.Type(theme.TITLE.face, 84, exact=True)


class Finish(Scene):
    fade_seconds = 0.4
    open_to_phones = True

    def __init__(self, app: App, course: Course, played: Round) -> None:
        super().__init__(app)
        self._course, self.round = course, played
        self._is_a_record = course_records.offer(app.home, played)
        self._record = course_records.standing(app.home, played.holes)
        self._steps = podium.arranged([self._step(golfer) for golfer in played.golfers], _PODIUM)[::-1]
        self._backdrop, self._arrived = object(), 0.0
        self.timeline.linger(Beat(1.4, step=partial(setattr, self, "_arrived"), dizzy=True))
        colours = [theme.GOLD, theme.PAPER, *(parts.style_of(each).on_night for each in played.leaders)]
        for x in (420, 960, 1500):
            self.timeline.linger(particles.sparks((x, 120), colours, 22, 360, 2))
        app.sound.play("fanfare")

    @property
    def seated(self) -> Sequence[Player]:
        return self.round.golfers

    def widgets(self) -> Iterator[Widget]:
        card = Button("card", _("See the card"), self.back)
        again = Button("play-again", _("Play again"), self._play_again, main=True)
        yield from flow.bar(
            [Button("main-menu", _("Main menu"), self.app.go)], [card, again], parts.FOOT_LINE
        )

    def phone_prompt(self) -> str:
        return wording.headline(self.round)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(self._backdrop, self._paint)
        for number, (step, column) in enumerate(self._steps):
            start = 0.1 + 0.6 * number / len(self._steps)
            share = ease_out(part(self._arrived, start, start + 0.3))
            paint, area = partial(self._paint_step, step, column), column.inflate(_BLEED, _BLEED)
            canvas.shifted(0, 48 * (1 - share)).layer((self._backdrop, number), paint, area, share)

    def _play_again(self) -> None:
        self._course.begin_again(self.app.home, self.round.golfers)
        self.back()

    def _step(self, golfer: Player) -> podium.PodiumStep:
        place, golfers = self.round.place(golfer), self.round.golfers
        mood: Mood = "glad" if place == 1 else "calm"
        side = [podium.Finisher(golfer, 0, mood, "")]
        return podium.PodiumStep(place, side, place == 1, len(golfers) > 1, _ROOM_FOR_A_SCORE)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.milky_way(canvas)
        x, width = STAGE.centerx, _PODIUM.w
        canvas.text(wording.headline(self.round), (x, 92), theme.HEADLINE, theme.PAPER, "center", width=width)
        about = facts(self._course.name, wording.course_record(self._record))
        canvas.text(about, (x, 168), theme.ASIDE, theme.MIST, "center", width=width)
        if self._is_a_record:
            canvas.text(
                _("A new course record!"), (x, 250), theme.EXCLAMATION, theme.GOLD, "center", width=width
            )

    def _paint_step(self, step: podium.PodiumStep, column: FRect, canvas: Canvas) -> None:
        podium.paint_step(canvas, step, column)
        golfer, (x, y), width = step.side[0].player, column.midbottom, column.w - 20
        to_par, ink = wording.to_par(self.round.to_par(golfer)), parts.style_of(golfer).on_paper
        canvas.text(to_par, (x, y - 124), _TO_PAR, ink, "center", width=width)
        flicks = ngettext("{n} flick", "{n} flicks", self.round.total(golfer))
        canvas.text(flicks, (x, y - 48), theme.NAME, theme.INK, "center", width=width)
