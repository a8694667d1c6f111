"""Measure how long The Life and Fortune takes, for the estimate that its setup shows."""

import statistics
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.catalog import GAMES
from game.core.records.record import Level, Player, Record
from game.games.life_and_fortune.length import minutes
from game.games.life_and_fortune.view.table import FortuneTable
from game.scenes.modes.saved import saved_table
from tools.drive.computers import quick_entry
from tools.drive.robot import Robot, without_a_screen
from tools.drive.tours.life_and_fortune import make_a_move

GAME = GAMES["life-and-fortune"]
SECONDS_TO_MOVE, SECONDS_TO_READ = 1.0, 3.0


def lengths(players: int, matches: int = 100) -> str:
    throws, luck = [], Random(1)
    sets: dict[int, list[int]] = {1: [], 2: [], 3: []}
    for number in range(matches):
        match = GAME.match(Record(1, GAME.id, (Player("", "medium"),) * players, ()))
        while not match.over:
            if (
                match.play(quick_entry(match, luck))
                and len(sets.get(lead := max(match.state.scores), [0] * matches)) == number
            ):
                sets[lead].append(len(match.state.sets) - 1)
        throws.append(sum(entry.startswith("roll") for entry in match.record.log) / sets[3][-1])
    played = ", ".join(f"{statistics.fmean(counts):.1f}" for counts in sets.values())
    return (
        f"{players} players: {statistics.fmean(throws):.0f} throws a set; {played} sets played to win 1, 2, 3"
    )


def one_set(players: tuple[Player, ...], seed: int) -> float:
    """Return the minutes that one set takes at the real table, with no animation skipped or hurried."""
    with TemporaryDirectory() as home:
        robot = Robot(Path(home), (640, 360), seed=seed, frame_rate=30)
        robot.loop.draw = lambda *_: None  # type: ignore[method-assign]
        robot.hesitate = lambda: None  # type: ignore[method-assign]  # The waits below are the hesitation.
        table = saved_table(robot.app, GAME, Record(1, GAME.id, players, (), {"sets_to_win": 1}))
        assert isinstance(table, FortuneTable)
        robot.app.go(table)
        while len(table.match.state.sheet) < 4 or table.timeline.current:
            if robot.app.scene is not table:
                robot.wait(SECONDS_TO_READ)
                robot.click("continue" if robot.find("continue") else "deal-the-cards")
            elif table.person_to_play:
                robot.wait(SECONDS_TO_MOVE)
                make_a_move(robot, table)
            else:
                robot.step()
        robot.close()
    return robot.app.time / 60


def main() -> None:
    without_a_screen()
    for count in GAME.seats:
        print(lengths(count), flush=True)
    opponents: tuple[Level | None, ...] = None, "medium"
    for level in opponents:
        players = Player("A"), Player("B", level)
        times = [one_set(players, seed) for seed in range(20)]
        print(
            f"Against {level or 'a person'}: a set takes {statistics.fmean(times):.1f} minutes "
            f"({min(times):.1f} to {max(times):.1f}); the setup says {minutes(players, 1):.1f}"
        )


if __name__ == "__main__":
    main()
