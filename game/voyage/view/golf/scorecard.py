"""The screen between the holes of a round of golf."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _, facts
from game.scenes import parts
from game.scenes.seats import company
from game.storage.people import id_of
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE
from game.ui.phone.panels import Panel
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.voyage.chapters import Stop
from game.voyage.golf import course_records
from game.voyage.golf.course import Course
from game.voyage.golf.course_records import CourseRecord
from game.voyage.golf.round import Round
from game.voyage.journeys.party import MOST_GOLFERS, party_at, seat_golfers
from game.voyage.view.golf import card, wording
from game.voyage.view.golf.hole import Hole
from game.voyage.view.phone_buttons import setting_out
from game.voyage.view.travellers import Travellers

_CARD = FRect(MARGIN, 176, STAGE.w - 2 * MARGIN, 780)


def golf_button(app: App, course: Course) -> Button:
    return Button(
        "golf",
        _("A round of golf"),
        lambda: app.push(Scorecard(app, course)),
        tip=_("Up to eight take turns, and the fewest flicks win"),
        disabled="" if course.holes else _("No page of it has a par"),
    )


class Scorecard(Scene):
    open_to_phones = True

    def __init__(self, app: App, course: Course) -> None:
        super().__init__(app)
        self._course, holes = course, course.holes
        self.round = Round(holes, ())
        self._record: CourseRecord | None = None
        half = (len(holes) + 1) // 2
        # The card's two sides, the one on show first. A short course leaves the other blank.
        self._sides = (holes, ()) if len(holes) <= card.MOST_HOLES else (holes[:half], holes[half:])
        self._seat_the_company()

    def enter(self) -> None:
        home = self.app.home
        self.round = self._course.round_of(home, party_at(home, "golf"))
        course_records.offer(home, self.round)  # The game may have been quit during the round's last flick.
        self._record = course_records.standing(home, self.round.holes)
        latest = self.round.up[0] if self.round.up else self.round.holes[-1]
        if latest not in self._sides[0]:
            self._sides = self._sides[::-1]

    @property
    def seated(self) -> Sequence[Player]:
        return self.round.golfers

    def widgets(self) -> Iterator[Widget]:
        left = [Button("back", _("Back"), self.back)]
        if other := self._sides[1]:
            label = _("Holes {first} to {last}", first=self._number(other[0]), last=self._number(other[-1]))
            left.append(Button("turn-over", label, self._turn_over))
        who = Button("who-plays", _("Who plays"), lambda: self.app.push(Travellers(self.app, "golf")))
        if up := self.round.up:
            label = _("Play hole {number}", number=self._number(up[0]))
            way_on = Button("play", label, lambda: self._tee_off(up[0]), main=True)
        else:
            way_on = Button("play-again", _("Play again"), self._begin_again, main=True)
        yield from flow.bar(left, [who, way_on], parts.FOOT_LINE)

    def phone_panel(self, person: str) -> Panel:
        up, buttons = self.round.up, setting_out(self.app, self.phone_choices(), self.round.golfers)
        return Panel(
            wording.headline(self.round), (buttons,), up, your_turn=bool(up and id_of(up[1]) == person)
        )

    def phone_joined(self, player: Player) -> None:
        if self.app.scene is self:
            self._seat_the_company()
            self.enter()

    def draw(self, canvas: Canvas) -> None:
        played = self.round
        scores = tuple(map(played.scores, played.golfers))
        key = "scorecard", self._course, self._sides, self._record, played.up, played.golfers, scores
        canvas.layer(key, self._paint)

    def _seat_the_company(self) -> None:
        """Seat the people of this evening, unless some of them are in the middle of a round."""
        home, here = self.app.home, company.next_to_play(self.app, MOST_GOLFERS)
        played = self._course.round_of(home, party_at(home, "golf"))
        theirs = {golfer.person for golfer in played.golfers} & {player.person for player in here}
        if not (theirs and played.card.plays and played.up):
            seat_golfers(home, here)

    def _number(self, hole: Stop) -> int:
        return self._course.holes.index(hole) + 1

    def _turn_over(self) -> None:
        self.app.crossfade()
        self._sides = self._sides[::-1]

    def _tee_off(self, hole: Stop) -> None:
        Hole(self.app, self._course, self.round, hole).begin()
        if self.app.scene is self:  # The hole could not be played, and was scored as given up.
            self.app.crossfade()
            self.enter()

    def _begin_again(self) -> None:
        self._course.begin_again(self.app.home, self.round.golfers)
        self.app.crossfade()
        self.enter()

    def _paint(self, canvas: Canvas) -> None:
        backdrops.milky_way(canvas)
        headline = wording.headline(self.round)
        canvas.text(headline, (STAGE.centerx, 62), theme.HEADLINE, theme.PAPER, "center", width=_CARD.w)
        about = facts(self._course.name, wording.course_record(self._record))
        canvas.text(about, (STAGE.centerx, 134), theme.ASIDE, theme.GOLD, "center", width=_CARD.w)
        card.paint(canvas, self.round, self._sides[0], _CARD)
