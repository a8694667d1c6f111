"""The few seconds after a heat: its points fly to the faces, and the next heat is announced."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.play.match import Match
from game.core.records.record import Player
from game.core.words import _, listed, ngettext
from game.games.shooting_stars import cup
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.aiming.phone_panel import onlooker_panel
from game.games.shooting_stars.view.cup.ladder import SETTLED, Ladder, Rung
from game.games.shooting_stars.view.cup.paper import paint_heat
from game.games.shooting_stars.view.cup.standing import standing_of
from game.games.shooting_stars.view.cup.steps import tie_note
from game.scenes import parts
from game.scenes.mode import Mode
from game.scenes.table.pause import Pause
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Cancel, Event
from game.ui.layout import MARGIN, STAGE
from game.ui.motion import ease_out, part
from game.ui.phone.panels import Choice, Choices, Panel
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.hints import Hints

_PAPER = FRect(1182, 250, 690, 480)
_NEWS, _NEWS_HEIGHT = FRect(_PAPER.x, 756, _PAPER.w, 236), 110  # The room for two cards, and one card.
_CLOCK = FRect(_PAPER.x, 1020, _PAPER.w, 12)
_ANNOUNCED = 2.6  # When the next sky takes the last one's place, in seconds.
USUAL_SECONDS, _SECONDS_AFTER_THE_LAST = 6.5, 4.2


class Interval(Scene):
    """The standings after a heat. It moves on by itself, and the players' stray presses do nothing."""

    music = "heat"

    def __init__(
        self,
        app: App,
        mode: Mode,
        match: Match[Heat],
        following: Match[Heat] | None,
        next_scene: Callable[[], Scene],
        prepare: Callable[[], bool] = lambda: True,
        seconds: float = USUAL_SECONDS,
    ) -> None:
        """Show a finished heat's points. Each frame calls `prepare`, and the scene stays until it is True."""
        super().__init__(app)
        self.match, self.following, self._mode, self._next_scene = match, following, mode, next_scene
        self._prepare, self.age = prepare, 0.0
        self._seconds = seconds if following else _SECONDS_AFTER_THE_LAST
        sky = match.state.sky
        self.ladder = Ladder(list(_rungs(match)), Sheet.fitted(sky, _PAPER).at(sky.star.at))
        self._key = object()
        self._leaving = False  # Opening another scene sends a `Cancel` too, which must not pause.

    @property
    def wants_focus(self) -> bool:
        return False

    @property
    def headline(self) -> str:
        heat, series = self.match.state, self.match.series
        if not heat.winners:
            return _("Time is up")
        return _(
            "{name} wins heat {number}!", name=self.match.players[heat.winners[0]].name, number=series.number
        )

    @property
    def double_news(self) -> str:
        doubles = cup.counts_double((self.following or self.match).record)
        return _("The last heat counts double!") if doubles else ""

    @property
    def delay_news(self) -> str:
        """The sentence that says who starts the next heat later and why, or nothing."""
        delays = self.following.state.options.delays if self.following else ()
        if not (
            late := [each.name for each, delay in zip(self.match.players, delays, strict=False) if delay]
        ):
            return ""
        return ngettext(
            "{names} has the most points, and so starts a little later.",
            "{names} have the most points, and so start a little later.",
            len(late),
            names=listed(late),
        )

    def widgets(self) -> Iterator[Widget]:
        if self.app.input_state.by_mouse:  # A pad's A must not find a button to press.
            line = FRect(_PAPER.x, 26, _PAPER.w, parts.BUTTON_HEIGHT)
            yield from flow.row([Button("pause", _("Pause"), self.back)], line, "right")

    def hints(self) -> Hints:
        return {"back": _("Pause")}

    @property
    def seated(self) -> Sequence[Player]:
        return self.match.players

    def latecomer_offer(self, player: Player) -> Panel | None:
        return self._mode.latecomer_offer(player)

    def phone_panel(self, person: str) -> Panel:
        """Tell a person how they stand, but only once the television has counted the points."""
        if not (standing := standing_of(person, self.match)):
            return onlooker_panel()
        pause = Choices((Choice("pause", _("Pause"), self.back),), layout="row")
        return Panel(standing if self.age >= SETTLED else self.headline, (pause,))

    def handle(self, event: Event) -> None:
        """Pause when the window is left, so that the next heat does not begin without the players."""
        if isinstance(event, Cancel) and self.app.window.unattended and not self._leaving:
            self.back()

    def enter(self) -> None:
        self._leaving = False

    def back(self) -> None:
        self._leaving = True
        self.app.push(Pause(self.app, list, self._mode))

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        ready = self._prepare()
        before, self.age = self.age, self.age + seconds
        if self.ladder.landed(self.age) > self.ladder.landed(before):
            self.app.sound.play("count", 0.7)
        if before < _ANNOUNCED <= self.age and self.following:
            self.app.sound.play("page", at=_PAPER.center)
        if before < SETTLED <= self.age:
            self.app.sound.play("chime")
        if ready and self.age >= self._seconds:
            self._leaving = True
            self.app.go(self._next_scene())
        return True

    def draw(self, canvas: Canvas) -> None:
        calm = self.app.settings.calm
        canvas.layer(self._key, self._paint)
        shown = ease_out(part(self.age, _ANNOUNCED, _ANNOUNCED + 0.4)) if self.following else 0
        if shown < 1:
            self._draw_paper(canvas, self.match, self.match.state.sky.name, 1 - shown)
        if self.following:
            title = _("Next: {sky}", sky=self.following.state.sky.name)
            self._draw_paper(
                canvas.shifted(0 if calm else 160 * (1 - shown), 0), self.following, title, shown
            )
        canvas.layer((self._key, "news"), self._paint_news, _NEWS, shown if self.following else 1)
        if shown:
            left = 1 - part(self.age, _ANNOUNCED, self._seconds)
            canvas.panel(_CLOCK, 6, theme.RAISED)
            canvas.panel(_CLOCK.move_to(w=max(_CLOCK.w * left, _CLOCK.h)), 6, theme.GOLD)
        self.ladder.draw(canvas, self.age, calm=calm)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        series = self.match.series
        canvas.text(self.headline, (MARGIN, 60), theme.HEADLINE, theme.PAPER, width=_PAPER.x - 2 * MARGIN)
        scoring = _(
            "1 point for each rival beaten, {home} for getting home, and {first} more for being first",
            home=cup.HOME_POINTS,
            first=cup.WINNER_POINTS,
        )
        canvas.text(scoring, (MARGIN, 128), theme.PROSE, theme.MIST, width=STAGE.w - 2 * MARGIN)
        pitch = min(64, 420 / series.best_of)
        for number in range(series.best_of):
            done = shapes.star(24)
            to_come = Art().shape(shapes.star_points((0, 0), 22), None, theme.MIST, 2.5)
            canvas.paint(done if number < series.number else to_come, (_PAPER.x + 26 + pitch * number, 60))

    def _draw_paper(self, canvas: Canvas, match: Match[Heat], title: str, opacity: float) -> None:
        paint = partial(paint_heat, room=_PAPER, match=match)
        canvas.slow_layer((self._key, match), paint, _PAPER.inflate(24, 24), opacity)
        if opacity > 0.5:
            at = _PAPER.centerx, _PAPER.y - 50
            canvas.text(title, at, theme.TITLE, theme.PAPER, "center", width=_PAPER.w, opacity=opacity)

    def _paint_news(self, canvas: Canvas) -> None:
        rect = _NEWS.move_to(h=_NEWS_HEIGHT)
        if words := self.double_news:
            canvas.panel(rect, 20, theme.GOLD)
            canvas.text(words, rect.center, theme.EXCLAMATION, theme.INK, "center", width=rect.w - 48)
            rect = rect.move_to(bottom=_NEWS.bottom)
        if words := self.delay_news or tie_note(self.match):
            parts.card(canvas, rect)
            canvas.block(words, rect.inflate(-48, -12), theme.PROMPT, theme.PAPER)


def _rungs(match: Match[Heat]) -> Iterator[Rung]:
    heat, count, results = match.state, len(match.players), cup.results(match)
    before, places_before = cup.totals(results[:-1], count), cup.standings(results[:-1], count)
    places = cup.standings(results, count)
    times = dict(zip(heat.home, heat.arrivals, strict=True))
    for seat, player in enumerate(match.players):
        if seat in times:
            note = _("Home in {seconds:.1f} s", seconds=times[seat] / 1000)
        elif beaten := sum(place > heat.places[seat] for place in heat.places):
            note = ngettext("Ahead of {n} rival", "Ahead of {n} rivals", beaten)
        else:
            note = _("Not home")
        yield Rung(player, before[seat], results[-1].points[seat], places_before[seat], places[seat], note)
