"""The screen between the games of a night: the standings, and who plays what next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from game.catalog import GAMES
from game.core.documents import encode
from game.core.records.night import Fixture, Night
from game.core.records.record import Player, Record
from game.core.tasks import Task, advance
from game.core.words import _, facts, listed, ngettext
from game.night import cups, plan
from game.night.evening import Evening
from game.night.view import board
from game.night.view.ceremony import Ceremony
from game.night.view.hosting import Hosting
from game.night.view.latecomers import night_offer
from game.night.view.mode import night_table
from game.scenes import parts
from game.scenes.modes import lesson
from game.scenes.modes.saved import dated
from game.scenes.navigator import navigator_of
from game.scenes.results.ribbon import Ribbon
from game.scenes.seats.phones import has_a_phone
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE, columns
from game.ui.motion import Beat, ease_out
from game.ui.phone.panels import Choices, Panel, choice_for
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Tile, Widget, bubble

_SLICES = 6  # Slices of an unwatched game per frame. Nothing else moves meanwhile.


def resume(app: App, name: str, night: Night) -> bool:
    if playable := plan.fits(night):
        app.go(screen_for(app, Evening(app.home, name, night, app.luck)))
    else:
        app.home.warn(
            _("{file} has a game that this Paper Stars cannot play. It was left as it is.", file=name)
        )
    return playable


def screen_for(app: App, evening: Evening) -> Scene:
    records, evening.unannounced = evening.unannounced, []
    if evening.night.over:
        return Ceremony(app, evening.name, evening.night, records)
    return Standings(app, evening, records)


class Standings(Scene):
    open_to_phones = offers_not_me = True

    def __init__(self, app: App, evening: Evening, records: Sequence[str] = ()) -> None:
        """Show the standings, and announce any trophies that were won in these `records`."""
        super().__init__(app)
        self.evening, self.night, self._begun = evening, evening.night, evening.begun
        self._afresh = partial(screen_for, app, evening)
        self._playing_out: Task[bool] | None = None
        self._risen = 0.0
        self.ribbon = Ribbon(navigator_of(app).trophies_from(*records) if records else None)
        self.timeline.linger(
            Beat(0.7, step=lambda share: setattr(self, "_risen", ease_out(share)), dizzy=True)
        )

    @property
    def fixture(self) -> Fixture:
        """The next fixture as this screen shows it. The evening itself may already be further on."""
        return self.night.fixtures[self.night.up_next or 0]

    def widgets(self) -> Iterator[Widget]:
        wide, fixture = partial(Button, least=320), self.fixture
        busy = _("The computers are playing") if self._playing_out else ""
        busy = _("Choosing the skies…") if self.waiting else busy
        if all(self.night.players[player].bot for player in fixture.seats):
            ways_on = [
                wide("watch-them-play", _("Watch them play"), self._sit_down, disabled=busy),
                wide("skip-to-the-result", _("Skip to the result"), self._play_out, main=True, disabled=busy),
            ]
        else:
            teach_first = partial(lesson.offer_first, self.app, GAMES[fixture.game], self._sit_down)
            play = self._sit_down if fixture.game == cups.GAME else teach_first  # A cup has its warm-up.
            label = busy or (_("Play on") if self._begun else _("Play"))
            ways_on = [wide("play", label, play, main=True, disabled=busy)]
        kept = _("The night is kept, and Game night brings it back")
        changes = _("Latecomers, this round’s rules, skipping it, or ending the night")
        exits = [
            Button("main-menu", _("Main menu"), self.back, tip=kept),
            Button("host", _("Change the evening"), self._host, disabled=busy, tip=changes),
        ]
        yield from flow.bar(exits, ways_on, parts.FOOT_LINE, 18)
        fixed = busy or (_("This game has begun") if self._begun else "")
        for rect, game in zip(
            columns(board.OFFERS, len(fixture.offers) or 1, 22), fixture.offers, strict=False
        ):
            pick, chosen = partial(self._pick, game), game == fixture.game
            paint = partial(board.draw_offer, game, chosen)
            yield Tile(f"pick:{game}", GAMES[game].title, pick, paint, chosen, rect=rect, disabled=fixed)

    @property
    def seated(self) -> Sequence[Player]:
        return self.night.players

    def latecomer_offer(self, player: Player) -> Panel | None:
        if (
            self._playing_out
            or self.waiting
            or any(each.person == player.person for each in self.night.players)
        ):
            return None
        return night_offer(self.evening, player, lambda: self.app.go(self._afresh()))

    def phone_panel(self, person: str) -> Panel:
        """Offer the next games to whoever picks. There is no pointer, with which anyone could pick."""
        picker = None if self.fixture.picker is None else self.night.players[self.fixture.picker]
        theirs = picker is not None and picker.person == person
        others_pick = picker is not None and (picker.bot or (has_a_phone(self.app, picker) and not theirs))
        picks = [choice_for(each) for each in self.controls.listed() if isinstance(each, Tile)]
        buttons = Choices(tuple(self.phone_choices()))
        if self._begun or others_pick or not picks:
            return Panel(_("Next: {game}", game=board.title_of(self.night, self.fixture)), (buttons,))
        return Panel(
            board.who_picks(self.night, self.fixture), (Choices(tuple(picks)), buttons), your_turn=theirs
        )

    def update(self, seconds: float) -> bool:
        if (playing := self._playing_out) and any(advance(playing) for _slice in range(_SLICES)):
            self._tell_who_won()
            self.app.go(self._afresh())
        announced = self.ribbon.update(seconds)
        return super().update(seconds) or announced or bool(playing or self.ribbon.news)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("standings", encode(self.night)), partial(board.paint, self.night, self.fixture))
        board.draw_points(canvas, self.night, self._risen)
        self.ribbon.draw(canvas)
        if self._playing_out:
            words = facts(
                _("The computers are playing"), GAMES[self.fixture.game].title, self.evening.progress
            )
            bubble(canvas, words, (STAGE.centerx, parts.FOOT - 8), theme.GOLD, theme.INK)

    def _tell_who_won(self) -> None:
        played = self.evening.night.fixtures[self.night.up_next or 0]
        names = [
            self.night.players[player].name
            for player, points in zip(played.seats, played.points, strict=False)
            if points == played.worth
        ]
        if names and not self.evening.night.over:  # The podium announces the last result.
            self.app.notify(
                facts(
                    GAMES[played.game].title,
                    ngettext("{names} won", "{names} won", len(names), names=listed(names)),
                )
            )

    def _pick(self, game: str) -> None:
        self.app.crossfade()
        self.evening.pick(game)
        self.night = self.evening.night

    def _sit_down(self) -> None:
        self._once_ready(lambda: self.app.go(night_table(self.app, self.evening, self._afresh)))

    def _play_out(self) -> None:
        self._once_ready(lambda: setattr(self, "_playing_out", self.evening.play_out()))

    def _once_ready(self, then: Callable[[], object]) -> None:
        """Call `then` when the round can begin. A new cup's skies are first chosen in the background."""

        def begin(record: Record) -> None:
            self.evening.save.begin(dated(record))
            then()

        if self.fixture.game == cups.GAME and not self.evening.begun:
            luck = Random(self.app.luck.getrandbits(64))  # The thread must not draw on the app's own luck.
            self.after(partial(self.evening.first_record, luck), begin)
        else:
            then()

    def _host(self) -> None:
        self.app.push(Hosting(self.app, self.evening, self._afresh))
