"""The lists of games: the finished ones to watch, and the unfinished ones to continue."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Literal

from pygame import FRect

from game.catalog import GAMES
from game.core.errors import RefusedError
from game.core.play.match import up_to
from game.core.records.night import Night
from game.core.tasks import Task, advance
from game.core.words import N_, _, facts, listed
from game.household import archive
from game.household.replays import watch_stored
from game.menu.rows import Row, Sketch, cup_row, game_row, night_outcome
from game.menu.saved import SavedGame
from game.night.view import standings
from game.night.view.ceremony import Ceremony
from game.scenes import parts
from game.scenes.dialogs.question import Question
from game.storage import names, nights, saves
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event
from game.ui.layout import STAGE, centred, columns, rows
from game.ui.phone.panels import Choice
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Patch, Widget, choice
from game.ui.widgets.hints import Hints
from game.ui.widgets.pager import Pager

_ROWS = rows(FRect(100, 146, 1680, 800), 6, 12)
_NOTHING = centred((STAGE.centerx, 530), 1400, 520)
_EMPTY = {
    "nights": (N_("No game night yet"), N_("Gather everyone, and choose Game night on the menu.")),
    True: (N_("Nothing to watch yet"), N_("Finish any game, and it is here to see again, move by move.")),
    False: (N_("No game is waiting"), N_("Leave one at any moment, and it is kept here.")),
}

Tab = bool | Literal["nights"]  # True lists finished games, False unfinished ones, "nights" only nights.

_UNREADABLE = N_("This game cannot be opened")
_UNREAD = Row("", "")


class GameList(Scene):
    open_to_phones = True

    def __init__(self, app: App, *, finished: bool) -> None:
        super().__init__(app)
        self._reading: Task[bool]
        self._show(finished)

    @property
    def shown(self) -> list[Row]:
        return [self._rows.get(name, _UNREAD) for name in self.pager.shown]

    def widgets(self) -> Iterator[Widget]:
        for number, (rect, row) in enumerate(zip(_ROWS, self.shown, strict=False), 1):
            buttons = row.buttons(rect, number)
            yield from buttons
            if self.app.input_state.by_mouse and buttons:
                beside = rect.move_to(w=buttons[-1].rect.x - 16 - rect.x)
                yield Patch(
                    f"row-{number}",
                    buttons[0].label,
                    buttons[0].action,
                    rect=beside,
                    for_phones=buttons[0].for_phones,
                )
        yield from self.pager.scroll_bar(_ROWS)
        tabs: dict[Tab, str] = {True: _("Finished"), "nights": _("Game nights"), False: _("Unfinished")}
        width = len(tabs) * max(flow.widest(tabs.values(), theme.LABEL) + 40, 240)
        yield from choice(FRect(_ROWS[0].right - width, 48, width, 60), "games", tabs, self.tab, self._show)
        yield from flow.row([Button("back", _("Back"), self.back, least=200)], parts.FOOT_LINE)

    def phone_choices(self) -> Iterator[Choice]:
        """Return Back alone. A row's buttons mean nothing without the row, so the pointer has them."""
        return (choice for choice in super().phone_choices() if choice.id == "back")

    def intercept(self, event: Event) -> bool:
        return self.pager.scroll(event, _ROWS, self.controls.focused)

    def hints(self) -> Hints:
        return super().hints() | {"shoulders": _("Page")}

    def update(self, seconds: float) -> bool:
        reading = not self._sketches.keys() >= set(self.pager.shown)
        if reading and advance(self._reading):
            self._reading = self._read_rows()
        return super().update(seconds) or reading

    def leave(self) -> None:
        archive.archive_of(self.app.home).keep_index()

    def draw(self, canvas: Canvas) -> None:
        count = len(self._names)
        canvas.layer(("games", bool(count)), self._paint)
        if self.tab == "nights":
            parts.heading(canvas, _("Game nights"), _("The last one’s winner wears the crown"))
        elif self.tab:
            parts.heading(
                canvas, _("Replays"), _("Every finished game is kept: {count:,} so far", count=self._games)
            )
        else:
            parts.heading(canvas, _("Unfinished games"), _("Each is kept until you finish it or discard it"))
        for rect, name, row in zip(_ROWS, self.pager.shown, self.shown, strict=False):
            sketch = self._sketches.get(name)
            # Every row is baked in the first row's place, so that scrolling only moves the pictures.
            paint, lowered = (
                partial(row.draw, rect=_ROWS[0], sketch=sketch),
                canvas.shifted(0, rect.y - _ROWS[0].y),
            )
            lowered.layer((row._replace(actions=()), sketch), paint, _ROWS[0].inflate(4, 28))
        if not count:
            title, words = map(str, _EMPTY[self.tab])
            x, y, width = _NOTHING.centerx, _NOTHING.y, _NOTHING.w - 80
            canvas.text(title, (x, y + 340), theme.HEADLINE, theme.INK, "center", width=width)
            canvas.text(words, (x, y + 430), theme.ASIDE, theme.FAINT_INK, "center", width=width)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        if not self._names:
            backdrops.paper(canvas, _NOTHING, 20)
            for rect, game in zip(
                columns(_NOTHING.inflate(-100, -100).move_to(h=210), 3, 30), GAMES, strict=False
            ):
                canvas.picture(GAMES[game].picture, rect)

    def _show(self, tab: Tab, top: int = 0) -> None:
        home, self.tab = self.app.home, tab
        self._nights = set(home.names(nights.FOLDER))
        if tab == "nights":
            self._names = list(dict.fromkeys([*nights.latest_first(home), *home.names(nights.FOLDER)]))
        elif tab:
            grouped = ((nights.night_of(name), name) for name in saves.finished(home))
            headed = ((night, name) if night in self._nights else (name,) for night, name in grouped)
            self._names = list(dict.fromkeys(chain.from_iterable(headed)))
        else:
            games = saves.unfinished(home, nights.stranded_games(home))
            self._names = [*dict(nights.under_way(home)), *(save.name for save in games)]
        self._games = sum(name not in self._nights for name in self._names)
        self._rows: dict[str, Row] = {}
        self._sketches: dict[str, Sketch | None] = {}
        self._cups: dict[str, list[str]] = {}  # The heats of each cup that has been read, by the cup's row.
        self._reading = self._read_rows()
        self.pager: Pager[str] = Pager(self._names, len(_ROWS), scrolls=True)
        self.pager.move_to(top)

    def _read_rows(self) -> Task[bool]:
        """Read the text of the shown rows, then their pictures, which need each game replayed.

        Once the list is seen, each run changes one row, since a frame has time to bake only one.
        """
        while name := next((name for name in self.pager.shown if name not in self._rows), ""):
            row = yield from self._read(name)
            if row:
                yield from row.prepare_faces()
                yield
                self._rows[name] = row
                if not self.app.fade.holding:
                    return True
            yield
        shown = self.pager.shown
        self._sketches = {name: self._sketches[name] for name in shown if name in self._sketches}
        if name := next((name for name in shown if name not in self._sketches), ""):
            watchable, record = self.tab is True and self._rows[name].game, self._cups.get(name, [name])[-1]
            self._sketches[name] = (yield from self._sketch(record)) if watchable else None
        return True

    def _gather_heats(self, heat: str) -> None:
        """Put one row for a cup in place of all its heats, once one of them has been read."""
        cup, top = saves.series_of(heat), self.pager.top
        heats = sorted(name for name in self._names if name.startswith(cup) and saves.series_of(name) == cup)
        first = min(map(self._names.index, heats))
        above = sum(name in heats for name in self._names[:top])
        self._names[first:] = [cup, *(name for name in self._names[first:] if name not in heats)]
        self._cups[cup] = heats
        self.pager.move_to(top - above)

    def _fold(self, cup: str) -> None:
        """List a cup's heats under it, or put them away again."""
        heats, below = self._cups[cup], self._names.index(cup) + 1
        if heats[0] in self._names:
            del self._names[below : below + len(heats)]
        else:
            self._names[below:below] = heats
            self.pager.move_to(max(self.pager.top, below + len(heats) - len(_ROWS)))

    def _read(self, name: str) -> Task[Row | None]:
        """Return a name's row, or None if it is a heat that has now made way for its cup."""
        if name in self._nights:
            return self._night(name)
        if not self.tab:
            return self._unfinished(name)
        heats = self._cups.get(name)
        record = heats[-1] if heats else name
        if not (game := (yield from archive.archive_of(self.app.home).summary(record))):
            show_heats = (("heats", _("Heats"), partial(self._fold, name)),) if heats else ()
            return Row(str(_UNREADABLE), "", actions=show_heats)
        in_a_cup = saves.series_of(name) in self._cups
        if game.heat and not (heats or in_a_cup):
            self._gather_heats(name)
            return None
        indent = (nights.night_of(record) in self._nights) + (in_a_cup and not heats)
        if heats:
            return cup_row(game, len(heats), ("heats", _("Heats"), partial(self._fold, name)), indent)
        return game_row(game, ("watch", _("Watch"), partial(watch_stored, self.app, name)), indent)

    def _sketch(self, name: str) -> Task[Sketch | None]:
        with suppress(RefusedError):  # The file may have changed since its row was read.
            if record := archive.load(self.app.home, name):
                game = GAMES[record.game]
                match = game.match(up_to(record, 0))
                yield from match.catch_up(record)
                return lambda canvas, room: game.screens().sketch(canvas, room, match)
        return None

    def _night(self, name: str) -> Row:
        if not (night := self.app.home.load(name, Night)):
            return Row(str(_UNREADABLE), "")
        night = nights.with_present_names(self.app.home, night)
        played = (GAMES[each.game].title for each in night.fixtures if each.points and each.game in GAMES)
        detail = facts(parts.when(names.time_of(name)), listed(list(dict.fromkeys(played))))
        action: tuple[str, str, Action] = (
            "continue",
            _("Continue"),
            partial(standings.resume, self.app, name, night),
        )
        if night.up_next is None:
            action = "podium", _("Podium"), lambda: self.app.push(Ceremony(self.app, name, night))
        ranked = [night.players[standing.player] for standing in night.standings]
        players = nights.crowned(ranked, night.champions if night.over else ())
        return Row(night_outcome(night), detail, "", (action,), players, is_a_night=True)

    def _unfinished(self, name: str) -> Row:
        if not (saved := SavedGame.of(saves.Save(self.app.home, name))):
            return Row(str(_UNREADABLE), "")
        record = saved.record
        sky = archive.sky_name_of(record)[:30]
        actions = (
            ("continue", _("Continue"), partial(self._resume, saved)),
            ("discard", _("Discard"), partial(self._ask_to_discard, saved)),
        )
        detail = facts(parts.when(record.started), sky, saved.players)
        return Row(saved.title, detail, record.game, actions, record.players)

    def _resume(self, saved: SavedGame) -> None:
        if not saved.resume(self.app):
            self._show(False, self.pager.top)

    def _ask_to_discard(self, saved: SavedGame) -> None:
        def discard() -> None:
            saved.save.discard()
            self._show(False, self.pager.top)
            if not self._names:
                self.back()

        detail = _("{game}. It cannot be brought back.", game=saved.title)
        self.app.push(
            Question(self.app, _("Discard this game?"), detail, _("Discard it"), _("Keep it"), discard)
        )
