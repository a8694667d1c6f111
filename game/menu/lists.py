"""The lists of games: the finished ones to watch, and the unfinished ones to continue."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.catalog import GAMES
from game.core.errors import RefusedError
from game.core.record import Player
from game.core.thinking import Thinking, advance
from game.menu import archive
from game.menu.night import standings
from game.menu.saved import SavedGame
from game.scenes import parts
from game.scenes.question import Question
from game.storage import nights, saves
from game.storage.nights import Night
from game.ui import backdrops, shapes, theme
from game.ui.app import App
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.events import Event
from game.ui.hints import Hints
from game.ui.layout import MARGIN, STAGE, centred, columns, rows
from game.ui.scene import Scene
from game.ui.scroller import Scroller
from game.ui.widgets import Action, Button, Patch, Widget, choice

_ROWS = rows(FRect(200, 146, 1500, 800), 7, 12)
_NOTHING = centred((STAGE.centerx, 530), 1400, 520)
_EMPTY = {
    True: ("Nothing to watch yet", "Finish any game, and it is here to see again, move by move."),
    False: ("No game is waiting", "Leave one at any moment, and it is kept here."),
}
_CROWN = shapes.gold_star(Art(), (0, 0), 12)


class Row(NamedTuple):
    title: str
    detail: str
    game: str = ""
    actions: tuple[tuple[str, Action], ...] = ()
    players: tuple[Player, ...] = ()
    winners: tuple[int, ...] = ()


_UNREADABLE = Row("This game cannot be opened", "")
_UNREAD = Row("", "")


class GameList(Scene):
    def __init__(self, app: App, *, finished: bool) -> None:
        super().__init__(app)
        self._reading: Thinking[bool]
        self._show(finished)

    def widgets(self) -> Iterator[Widget]:
        for place, (rect, index) in enumerate(self.scroller.shown()):
            for number, (label, action) in enumerate(self._row(index).actions):
                button = centred((rect.right - 120 - 206 * number, rect.centery), 190, 62)
                yield Button(f"{label}-{place + 1}", label, action, rect=button)
            if self.app.steering.by_mouse and (actions := self._row(index).actions):
                yield Patch(
                    f"row-{place + 1}",
                    f"Row {place + 1}",
                    actions[0][1],
                    rect=rect.move_to(w=rect.w - 24 - 206 * len(actions)),
                )
        yield from self.scroller.widgets()
        tabs = {True: "Finished", False: "Unfinished"}
        yield from choice(FRect(_ROWS[0].right - 480, 48, 480, 60), "Games", tabs, self.finished, self._show)
        yield Button("back", "Back", self.back, rect=FRect(MARGIN, parts.FOOT, 200, parts.BUTTON_HEIGHT))

    def intercept(self, event: Event) -> bool:
        return self.scroller.handle(event, self.controls.focused)

    def hints(self) -> Hints:
        return super().hints() | {"shoulders": "Page"}

    def update(self, seconds: float) -> bool:
        reading = not self._complete
        if reading and advance(self._reading):
            self._reading = self._read_rows()
        return super().update(seconds) or reading

    def leave(self) -> None:
        archive.archive_of(self.app.home).keep_index()

    def draw(self, canvas: Canvas) -> None:
        count = self.scroller.count
        canvas.layer(("games", min(count, len(_ROWS))), self._paint)
        if self.finished:
            parts.heading(canvas, "Replays", f"Every finished game is kept: {count:,} so far")
        else:
            parts.heading(canvas, "Unfinished games", "Each is kept until you finish it or discard it")
        for rect, index in self.scroller.shown():
            row, x = self._row(index), rect.x + 230
            badges = rect.right - 206 * len(row.actions) - 30 - 44 * len(row.players[:8])
            width = badges - x - 30
            for seat, player in enumerate(row.players[:8]):
                style = parts.style_of(player, seat)
                parts.badge(canvas, style, (badges + 44 * seat, rect.centery + 10), 13)
                if seat in row.winners:
                    canvas.paint(_CROWN, (badges + 44 * seat, rect.centery - 24))
            if row.game:
                canvas.picture(row.game, FRect(rect.x + 20, rect.y + 14, 180, rect.h - 28))
            canvas.text(row.title, (x, rect.centery - 19), theme.NAME, theme.PAPER, width=width)
            canvas.text(row.detail, (x, rect.centery + 21), theme.BODY, theme.MIST, width=width)
        if not count:
            title, words = _EMPTY[self.finished]
            canvas.text(title, (_NOTHING.centerx, _NOTHING.y + 340), theme.HEADLINE, theme.INK, "center")
            canvas.text(words, (_NOTHING.centerx, _NOTHING.y + 430), theme.ASIDE, theme.FAINT_INK, "center")

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        if not self.scroller.count:
            backdrops.paper(canvas, _NOTHING, 20)
            for rect, game in zip(
                columns(_NOTHING.inflate(-100, -100).move_to(h=210), 3, 30), GAMES, strict=False
            ):
                canvas.picture(game, rect)
        for rect, _ in self.scroller.shown():
            parts.card(canvas, rect)
            canvas.panel(FRect(rect.x + 12, rect.y + 10, 196, rect.h - 20), 12, theme.PAPER)

    def _show(self, finished: bool, top: int = 0) -> None:
        home, self.finished = self.app.home, finished
        self._nights = {} if finished else dict(nights.under_way(home))
        waiting = () if finished else (save.name for save in saves.unfinished(home))
        self._names = home.names(saves.RECORDS) if finished else [*waiting, *self._nights]
        self._rows: dict[int, Row] = {}
        self._reading = self._read_rows()
        self.scroller = Scroller(_ROWS)
        self.scroller.count = len(self._names)
        self.scroller.scroll_to(top)

    @property
    def _complete(self) -> bool:
        return all(index in self._rows for _, index in self.scroller.shown())

    def _row(self, index: int) -> Row:
        return self._rows.get(index, _UNREAD)

    def _read_rows(self) -> Thinking[bool]:
        for _, index in self.scroller.shown():
            if index not in self._rows:
                name = self._names[index]
                self._rows[index] = (
                    (yield from self._finished(name)) if self.finished else self._unfinished(name)
                )
                yield
        return True

    def _finished(self, name: str) -> Thinking[Row]:
        if not (game := (yield from archive.archive_of(self.app.home).summary(name))):
            return _UNREADABLE
        names, result = [player.name[:30] for player in game.players], game.result
        winners, others = (
            [names[seat] for seat in range(len(names)) if (seat in result.winners) == won]
            for won in (True, False)
        )
        if not game.over:
            title = f"An unfinished game of {parts.listed(names)}"
        elif len(names) == 1:
            title = f"{names[0]} scored {result.scores[0]}"
        else:
            title = (
                f"{parts.listed(winners)} beat {parts.listed(others)}"
                if winners and others
                else f"{parts.listed(names)} drew"
            )
        facts = (
            GAMES[game.game].title,
            game.sky[:30],
            parts.when(game.started),
            "not counted" * (not game.counted),
        )
        return Row(
            title,
            " · ".join(filter(None, facts)),
            game.game,
            (("Watch", partial(watch_stored, self.app, name)),),
            game.players,
            result.winners,
        )

    def _night(self, name: str, night: Night) -> Row:
        players = parts.listed([player.name[:30] for player in night.players])
        resume = partial(standings.resume, self.app, name, night)
        return Row("Game night", players, "", (("Continue", resume),), night.players)

    def _unfinished(self, name: str) -> Row:
        if name in self._nights:
            return self._night(name, self._nights[name])
        if not (saved := SavedGame.of(saves.Save(self.app.home, name))):
            return _UNREADABLE
        record = saved.record
        facts = (
            saved.players,
            str(record.sky.get("name", ""))[:30] if record.sky else "",
            parts.when(record.started),
        )
        actions = (
            ("Continue", partial(self._resume, saved)),
            ("Discard", partial(self._ask_to_discard, saved)),
        )
        return Row(saved.title, " · ".join(filter(None, facts)), record.game, actions, record.players)

    def _resume(self, saved: SavedGame) -> None:
        if not saved.resume(self.app):
            self._show(False, self.scroller.top)

    def _ask_to_discard(self, saved: SavedGame) -> None:
        def discard() -> None:
            saved.save.discard()
            self._show(False, self.scroller.top)
            if not self.scroller.count:
                self.back()

        detail = f"{saved.title[:80]}. It cannot be brought back."
        self.app.push(Question(self.app, "Discard this game?", detail, "Discard it", "Keep it", discard))


def watch_stored(app: App, name: str) -> None:
    try:
        if record := archive.load(app.home, name):
            app.navigator.watch(record)
    except RefusedError as error:
        app.home.reject(name, error)
