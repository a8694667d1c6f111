"""The lists of games: the finished ones to watch, and the unfinished ones to continue."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.catalog import GAMES
from game.core.errors import RefusedError
from game.core.record import Player
from game.core.thinking import Thinking, advance
from game.core.words import N_, _, facts, listed, ngettext
from game.menu import archive
from game.menu.night import plan, standings
from game.menu.saved import SavedGame
from game.scenes import parts
from game.scenes.question import Question
from game.storage import nights, saves
from game.storage.nights import Night
from game.ui import backdrops, flow, shapes, theme
from game.ui.app import App
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.events import Event
from game.ui.hints import Hints
from game.ui.layout import STAGE, centred, columns, rows
from game.ui.scene import Scene
from game.ui.scroller import Scroller
from game.ui.widgets import Action, Button, Patch, Widget, choice

_ROWS = rows(FRect(200, 146, 1500, 800), 7, 12)
_NOTHING = centred((STAGE.centerx, 530), 1400, 520)
_EMPTY = {
    True: (N_("Nothing to watch yet"), N_("Finish any game, and it is here to see again, move by move.")),
    False: (N_("No game is waiting"), N_("Leave one at any moment, and it is kept here.")),
}
_CROWN = shapes.gold_star(Art(), (0, 0), 12)


class Row(NamedTuple):
    title: str
    detail: str
    game: str = ""
    actions: tuple[tuple[str, str, Action], ...] = ()  # Each with its id and its label.
    players: tuple[Player, ...] = ()
    winners: tuple[int, ...] = ()

    def buttons(self, rect: FRect, number: int) -> list[Button]:
        """The first is on the right."""
        buttons = [Button(f"{id}-{number}", label, action, least=190) for id, label, action in self.actions]
        return flow.row(buttons[::-1], centred(rect.center, rect.w - 50, 62), "right", 16)[::-1]


_UNREADABLE = N_("This game cannot be opened")
_UNREAD = Row("", "")


class GameList(Scene):
    def __init__(self, app: App, *, finished: bool) -> None:
        super().__init__(app)
        self._reading: Thinking[bool]
        self._show(finished)

    def widgets(self) -> Iterator[Widget]:
        for number, (rect, index) in enumerate(self.scroller.shown(), 1):
            buttons = self._row(index).buttons(rect, number)
            yield from buttons
            if self.app.steering.by_mouse and buttons:
                beside = rect.move_to(w=buttons[-1].rect.x - 16 - rect.x)
                yield Patch(f"row-{number}", buttons[0].label, buttons[0].action, rect=beside)
        yield from self.scroller.widgets()
        tabs = {True: _("Finished"), False: _("Unfinished")}
        width = 2 * max(flow.widest(tabs.values(), theme.LABEL) + 40, 240)
        yield from choice(
            FRect(_ROWS[0].right - width, 48, width, 60), "games", tabs, self.finished, self._show
        )
        yield from flow.row([Button("back", _("Back"), self.back, least=200)], parts.FOOT_LINE)

    def intercept(self, event: Event) -> bool:
        return self.scroller.handle(event, self.controls.focused)

    def hints(self) -> Hints:
        return super().hints() | {"shoulders": _("Page")}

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
            parts.heading(
                canvas, _("Replays"), _("Every finished game is kept: {count:,} so far", count=count)
            )
        else:
            parts.heading(canvas, _("Unfinished games"), _("Each is kept until you finish it or discard it"))
        for rect, index in self.scroller.shown():
            _draw_row(canvas, self._row(index), rect)
        if not count:
            title, words = map(str, _EMPTY[self.finished])
            x, y, width = _NOTHING.centerx, _NOTHING.y, _NOTHING.w - 80
            canvas.text(title, (x, y + 340), theme.HEADLINE, theme.INK, "center", width=width)
            canvas.text(words, (x, y + 430), theme.ASIDE, theme.FAINT_INK, "center", width=width)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        if not self.scroller.count:
            backdrops.paper(canvas, _NOTHING, 20)
            for rect, game in zip(
                columns(_NOTHING.inflate(-100, -100).move_to(h=210), 3, 30), GAMES, strict=False
            ):
                canvas.picture(game, rect)
        for rect, _index in self.scroller.shown():
            parts.card(canvas, rect)
            canvas.panel(FRect(rect.x + 12, rect.y + 10, 196, rect.h - 20), 12, theme.PAPER)

    def _show(self, finished: bool, top: int = 0) -> None:
        home, self.finished = self.app.home, finished
        self._nights = {} if finished else dict(nights.under_way(home))
        waiting = () if finished else (save.name for save in saves.unfinished(home))
        self._names = saves.finished(home) if finished else [*self._nights, *waiting]
        self._rows: dict[int, Row] = {}
        self._reading = self._read_rows()
        self.scroller = Scroller(_ROWS)
        self.scroller.count = len(self._names)
        self.scroller.scroll_to(top)

    @property
    def _complete(self) -> bool:
        return all(index in self._rows for _rect, index in self.scroller.shown())

    def _row(self, index: int) -> Row:
        return self._rows.get(index, _UNREAD)

    def _read_rows(self) -> Thinking[bool]:
        for _rect, index in self.scroller.shown():
            if index not in self._rows:
                name = self._names[index]
                self._rows[index] = (
                    (yield from self._finished(name)) if self.finished else self._unfinished(name)
                )
                yield
        return True

    def _finished(self, name: str) -> Thinking[Row]:
        if not (game := (yield from archive.archive_of(self.app.home).summary(name))):
            return Row(str(_UNREADABLE), "")
        counted = "" if game.counted else _("not counted")
        detail = facts(GAMES[game.game].title, game.sky[:30], parts.when(game.started), counted)
        watch = "watch", _("Watch"), partial(watch_stored, self.app, name)
        return Row(_outcome(game), detail, game.game, (watch,), game.players, game.result.winners)

    def _night(self, name: str, night: Night) -> Row:
        players = listed([player.name[:30] for player in night.players])
        resume = partial(standings.resume, self.app, name, night)
        up = night.fixtures[plan.up_next(night) or 0]
        title = facts(_("Game night"), _("Round {number}", number=up.round + 1))
        actions = (("continue", _("Continue"), resume),)
        return Row(title, players, up.game if up.game in GAMES else "", actions, night.players)

    def _unfinished(self, name: str) -> Row:
        if name in self._nights:
            return self._night(name, self._nights[name])
        if not (saved := SavedGame.of(saves.Save(self.app.home, name))):
            return Row(str(_UNREADABLE), "")
        record = saved.record
        sky = str(record.sky.get("name", ""))[:30] if record.sky else ""
        actions = (
            ("continue", _("Continue"), partial(self._resume, saved)),
            ("discard", _("Discard"), partial(self._ask_to_discard, saved)),
        )
        detail = facts(parts.when(record.started), sky, saved.players)
        return Row(saved.title, detail, record.game, actions, record.players)

    def _resume(self, saved: SavedGame) -> None:
        if not saved.resume(self.app):
            self._show(False, self.scroller.top)

    def _ask_to_discard(self, saved: SavedGame) -> None:
        def discard() -> None:
            saved.save.discard()
            self._show(False, self.scroller.top)
            if not self.scroller.count:
                self.back()

        detail = _("{game}. It cannot be brought back.", game=saved.title)
        self.app.push(
            Question(self.app, _("Discard this game?"), detail, _("Discard it"), _("Keep it"), discard)
        )


def _outcome(game: archive.Summary) -> str:
    names = [player.name[:30] for player in game.players]
    winners = [name for seat, name in enumerate(names) if seat in game.result.winners]
    by_place = sorted(range(len(game.places)), key=game.places.__getitem__)
    others = [names[seat] for seat in by_place if seat not in game.result.winners]
    if not game.over:
        return _("An unfinished game of {names}", names=listed(names))
    if len(names) == 1 and GAMES[game.game].on_a_sky:
        alone = N_("{name} reached the star alone") if winners else N_("{name} set out alone, and gave up")
        return alone.filled(name=names[0])
    if len(names) == 1:
        return _("{name} scored {score}", name=names[0], score=game.result.scores[0])
    if not (winners and others):
        return _("{names} drew", names=listed(names))
    return ngettext(
        "{winners} beat {others}",
        "{winners} beat {others}",
        len(winners),
        winners=listed(winners),
        others=listed(others),
    )


def _draw_row(canvas: Canvas, row: Row, rect: FRect) -> None:
    right = min((button.rect.x for button in row.buttons(rect, 0)), default=rect.right)
    x, badges = rect.x + 230, right - 20 - 44 * len(row.players[:8])
    for seat, player in enumerate(row.players[:8]):
        parts.badge(canvas, parts.style_of(player, seat), (badges + 44 * seat, rect.centery + 10), 13)
        if seat in row.winners:
            canvas.paint(_CROWN, (badges + 44 * seat, rect.centery - 24))
    if row.game:
        canvas.picture(row.game, FRect(rect.x + 20, rect.y + 14, 180, rect.h - 28))
    canvas.text(
        row.title,
        (x, rect.centery - 19),
        theme.NAME,
        theme.PAPER,
        width=(badges if row.winners else right) - x - 30,
    )
    canvas.text(row.detail, (x, rect.centery + 21), theme.BODY, theme.MIST, width=badges - x - 30)


def watch_stored(app: App, name: str) -> None:
    try:
        if record := archive.load(app.home, name):
            app.navigator.watch(record)
    except RefusedError as error:
        app.home.reject(name, error)
