"""The mode of a cup's heats when the cup is a round of a game night."""

from collections.abc import Callable

from game.catalog import GAMES
from game.core.play.match import Match
from game.core.records.record import Player, Record
from game.core.words import _
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.cup.interval import Interval
from game.games.shooting_stars.view.cup.mode import CupMode
from game.games.shooting_stars.view.cup.night_sky import file_names
from game.games.shooting_stars.view.table import HeatTable
from game.night import cups
from game.night.evening import Evening
from game.night.view.latecomers import night_offer
from game.scenes.dialogs.question import Question
from game.storage.saves import RECORDS
from game.ui.app import App
from game.ui.phone.panels import Panel
from game.ui.scene import Scene
from game.ui.widgets.basic import Action, Button


def take_turns_button(app: App, evening: Evening, action: Action) -> Button:
    """Return the button that turns the cups into races. It asks first if finished heats would not count."""

    def press() -> None:
        record = app.home.load(evening.save.name, Record)
        if record and record.cup and record.cup.results:
            title, detail = (
                _("Give up this cup?"),
                _("The heats that you have played will not count tonight."),
            )
            app.push(Question(app, title, detail, _("Take turns instead"), _("Play on"), action))
        else:
            action()

    tip = _("With only a mouse, the night’s races are run in turns")
    return Button("take-turns", _("Take turns instead"), press, tip=tip)


class NightCupMode(CupMode):
    """One heat of a night's cup. The last heat leads to the standings, since the night has its own podium."""

    interval_seconds = cups.INTERVAL_SECONDS

    def __init__(self, app: App, evening: Evening, standings: Callable[[], Scene]) -> None:
        super().__init__(app, GAMES[cups.GAME], evening.match(), evening.save)
        self.evening, self._standings = evening, standings

    def table(self) -> Scene:
        """Return the heat's screen. The night's first heat has a warm-up."""
        has_raced = any(each.game == cups.GAME and each.points for each in self.evening.night.fixtures)
        is_first = not (has_raced or self._match.series.number > 1 or self._match.record.log)
        return HeatTable(self.app, self.game, self, warms_up=is_first)

    def file(self, match: Match[Heat], following: Record | None) -> None:
        self.evening.record_result(match, self.save)

    def next_table(self, following: Record) -> Scene:
        return self._table()

    def ending(self, match: Match[Heat]) -> Scene:
        self.evening.unannounced = [f"{RECORDS}/{name}" for name in file_names(match, self.save)]
        return Interval(self.app, self, match, None, self._standings)

    def exits(self) -> list[Button]:
        return [self._standings_button(), *super().exits()]

    def ways_without_devices(self) -> list[Button]:
        take_turns = take_turns_button(self.app, self.evening, self._take_turns)
        return [self._standings_button(), take_turns, self.stand_in_button()]

    def hand_over(self, members: list[Player]) -> None:
        self.evening.hand_over(members)
        self.app.go(self._table())

    def latecomer_offer(self, player: Player) -> Panel:
        if self.evening.night.over:
            return super().latecomer_offer(player)
        return night_offer(self.evening, player, lambda: None)

    def _standings_button(self) -> Button:
        return Button("standings", _("Standings"), lambda: self.app.go(self._standings()))

    def _table(self) -> Scene:
        return NightCupMode(self.app, self.evening, self._standings).table()

    def _take_turns(self) -> None:
        self.evening.set_sharing(sharing=True)
        self.app.go(self._standings())
