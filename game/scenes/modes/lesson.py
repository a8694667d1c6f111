"""A lesson on its game's real table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from msgspec import structs
from pygame import FRect

from game.core.play.lesson import Attempt, Lesson, LessonStep
from game.core.play.moves import News, Played
from game.core.words import N_, _
from game.scenes.dialogs.question import Question
from game.scenes.game_spec import Game
from game.scenes.header import LINE, Header
from game.scenes.mode import Mode
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import MARGIN, rest
from game.ui.phone.panels import Choices, Panel, choice_for
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Widget
from game.ui.widgets.hints import Hints

_LINE = FRect(MARGIN, LINE.y, LINE.right - MARGIN, LINE.h)
_EDGES = {"trying": theme.GOLD, "passed": "#74D9A2", "failed": theme.LIGHT_ALARM}


def offer_key(game: Game) -> str:
    return f"lesson/{game.id}"


def offer_first(app: App, game: Game, then: Action) -> None:
    """Call `then`, but first offer the game's lesson if it has never been offered."""
    if offer_key(game) in app.settings.dismissed:
        then()
        return

    def answer(action: Action) -> None:
        app.change_settings(dismissed=(*app.settings.dismissed, offer_key(game)))
        action()

    title = _("New to {game}?", game=game.title)
    detail = _("Learn by playing a short lesson. You can also find it later, under How to play.")
    question = Question(app, title, detail, _("Skip the lesson"), _("Back"), partial(answer, then))
    app.push(
        question.asked_of(None).or_rather(_("Show me"), partial(answer, partial(teach, app, game, then)))
    )


def teach(app: App, game: Game, then: Action = lambda: None) -> None:
    app.push(game.table(app, LessonMode(app, game, then)))


def _for_a_phone(app: App, lesson: Lesson) -> Lesson:
    """Make the pupil the person whose phone opened the lesson or, failing that, anyone who has a phone."""
    state, holders = app.input_state, app.phones.holders.values() if app.phones else ()
    at_hand = [holder for holder in holders if state.seats.phone_of(holder.person)]
    if not at_hand:
        return lesson
    holder = next((each for each in at_hand if each.person == state.acting), at_hand[0])
    pupil, *others = lesson.record.players
    players = structs.replace(pupil, name=holder.name, person=holder.person, face=holder.face), *others
    return replace(lesson, record=structs.replace(lesson.record, players=players))


class LessonMode(Mode):
    note = N_("A lesson is not kept")
    free_play = seats_are_owned = False
    has_a_bar = True

    def __init__(self, app: App, game: Game, then: Action) -> None:
        self.lesson, self._then, self._origin = _for_a_phone(app, game.screens().lesson), then, app.scene
        self._match = game.match(self.lesson.record)
        super().__init__(app, game.host(self._match, app.luck))
        self.host.listeners.append(self._hear)
        self.number = self._retries = 0
        self.standing: Literal["trying", "passed", "failed"] = "trying"
        self._opening = self._position = self._match.state
        self._attempt, self._judged = Attempt(self._opening), True
        self._set_up()

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    def update(self, seconds: float, *, idle: bool) -> bool:
        moving = super().update(seconds, idle=idle)
        if self._judged or not idle:
            return moving
        self._judged = True
        if (passed := self.step.judge(self._attempt)) is None and not self._match.over:
            return moving
        self.standing, self.holding = "passed" if passed else "failed", True
        self.app.sound.play("chime" if passed else "page")
        if passed:
            at = self._buttons()[-1].rect.center
            self.timeline.linger(particles.sparks(at, [theme.GOLD, theme.PAPER], 14, 150, 0.9))
        return True

    def corner(self, rules: Button, pause: Button) -> list[Button]:
        return []

    def widgets(self, own: Iterable[Widget]) -> Iterator[Widget]:
        if not self.holding:
            yield from own
        yield from reversed(self._buttons())

    def hints(self, own: Hints) -> Hints:
        return {"choose": _("Go on"), "back": _("Pause")} if self.holding else own

    def phone_panel(self, own: Panel, how: str) -> Panel:
        buttons = Choices(tuple(map(choice_for, self._buttons())), layout="row")
        parts = (buttons,) if self.holding else (*own.parts, buttons)
        moment = own.moment, self.number, self._retries, self.standing
        return Panel(self._words(how), parts, moment, own.your_turn)

    def draw_header(self, canvas: Canvas, header: Header) -> None:
        skip, *others = self._buttons()
        left, right = skip.rect.right + 14, others[0].rect.x - 18 if others else header.edge
        card, edge = FRect(left, 14, right - left, 104), _EDGES[self.standing]
        title, place = (
            _("Lesson"),
            _("{number} of {count}", number=self.number + 1, count=len(self.lesson.steps)),
        )
        tab = card.move_to(w=max(flow.widest([title, place], theme.LABEL), 96) + 48)
        canvas.panel(card, 20, theme.PANEL, edge, 3)
        canvas.text(title, (tab.centerx, tab.centery - 18), theme.SMALL, theme.MIST, "center")
        canvas.text(place, (tab.centerx, tab.centery + 17), theme.LABEL, edge, "center")
        canvas.block(
            self._words(header.how), rest(card, tab.w - 14).inflate(-56, -16), theme.PROMPT, theme.PAPER
        )

    def exits(self) -> list[Button]:
        return [Button("skip-the-lesson", _("Skip the lesson"), self._leave)]

    def _words(self, how: str) -> str:
        if self.holding:
            return str(self.step.praise if self.standing == "passed" else self.step.retry)
        return f"{self.step.task} {how}" if self.step.says_how else str(self.step.task)

    def _buttons(self) -> list[Button]:
        """Return the bar's buttons. Leave is far from Next, which is often clicked twice."""
        skip = Button("skip-the-lesson", _("Leave"), self._leave, tip=_("Leave the lesson"))
        if self.standing == "trying":
            return flow.row([skip], _LINE)
        if self.standing == "failed":
            again = Button("try-again", _("Try again"), self._try_again, main=True)
            move_on = [Button("move-on", _("Move on"), self._next)] if self._may_move_on else []
            return flow.bar([skip], [*move_on, again], _LINE)
        if self.number == len(self.lesson.steps) - 1:
            on = Button("done", _("Done"), self._leave, main=True)
        else:
            on = Button("next", _("Next"), self._next, main=True)
        return flow.bar([skip], [on], _LINE)

    @property
    def _may_move_on(self) -> bool:
        """Whether a step that was retried may be skipped, which needs a next step with its own position."""
        later = self.lesson.steps[self.number + 1 :]
        return self._retries > 0 and bool(later and later[0].position)

    def _hear(self, news: News[Any]) -> None:
        if isinstance(news, Played):
            self._attempt.after, self._judged = news.after, False
            self._attempt.moves.append(news.move)
            self._attempt.events += news.events

    def _next(self) -> None:
        self.number, self._retries = self.number + 1, 0
        if self.step.position:
            self.app.crossfade()
        self._set_up()

    def _try_again(self) -> None:
        self._retries += 1
        self.app.crossfade()
        self._begin()
        self.host.jump(self.lesson.record, self._position)

    def _set_up(self) -> None:
        self._position = self.step.position(self._opening) if self.step.position else self._match.state
        self._begin()
        if self.step.position:
            self.host.jump(self.lesson.record, self._position)

    def _begin(self) -> None:
        self.standing, self.holding = "trying", False
        self._attempt, self._judged = Attempt(self._position), True
        self.host.chance = self.step.chance or self._match.engine.chance

    def _leave(self) -> None:
        self.app.back_to(type(self._origin))
        self._then()
