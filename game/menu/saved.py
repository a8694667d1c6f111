"""A game that waits to be continued."""

from dataclasses import dataclass
from functools import reduce

from game.catalog import GAMES
from game.core.errors import RefusedError
from game.core.records.record import Record
from game.core.words import _, facts, listed
from game.household import archive
from game.storage.saves import Save
from game.ui.app import App


@dataclass(frozen=True)
class SavedGame:
    save: Save
    record: Record

    @classmethod
    def of(cls, save: Save) -> "SavedGame | None":
        record = archive.load(save.home, save.name)
        return cls(save, record) if record else None

    @property
    def title(self) -> str:
        record, series = self.record, self.record.series
        if series and record.cup:
            return facts(
                GAMES[record.game].title,
                _("Heat {number} of {count}", number=series.number, count=series.best_of),
            )
        number = _("Game {number}", number=series.number) if series and series.best_of > 1 else ""
        progress = GAMES[record.game].progress_words(record.reached or {})
        return facts(GAMES[record.game].title, number, progress or record.progress)

    @property
    def players(self) -> str:
        record, names = self.record, [player.name[:30] for player in self.record.players[:8]]
        if record.format > 1 and record.options.get("teams") is True:
            names = [listed(names[side::2]) for side in (0, 1)]
        first, *others = names or [""]
        return reduce(lambda one, other: _("{one} v {other}", one=one, other=other), others, first)

    def resume(self, app: App) -> bool:
        from game.scenes.modes.saved import saved_table

        try:
            app.go(saved_table(app, GAMES[self.record.game], self.record, self.save))
        except RefusedError as error:
            app.home.reject(self.save.name, error)
            return False
        return True
