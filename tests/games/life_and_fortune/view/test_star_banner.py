import pytest

from game.catalog import GAMES
from game.core.records.record import Player
from game.games.life_and_fortune.view.cards import closeup
from game.scenes.modes.replay import replay_table
from game.storage import files
from game.ui.render.canvas import Canvas
from tests.support.records import EXAMPLES, record_of
from tools.drive.tours.common import LONGEST_NAME

ONE_SET = files.read(EXAMPLES / "life-and-fortune-one-set.json")["log"]
DEALS = [index for index, entry in enumerate(ONE_SET) if entry.startswith("deal")]


def watch_a_star_won(robot, game):
    players = [Player(LONGEST_NAME[:-1] + letter) for letter in "abc"]
    record = record_of("life-and-fortune", tuple(players), *ONE_SET)
    table = replay_table(robot.app, GAMES[record.game], record)
    robot.app.push(table)
    table.mode.seek([*DEALS, len(ONE_SET)][game + 1] - 1)
    robot.click("step-on")
    robot.until(lambda: table.timeline.current and "star" in table.timeline.current.caption)
    robot.wait(0.4)


@pytest.mark.parametrize("game", [2, 3])
def test_the_star_is_announced_clear_of_the_cards_and_nobody_is_asked_to_throw(robot, monkeypatch, game):
    written, text = [], Canvas.text

    def note(canvas, words, *where, **how):
        written.append((words, text(canvas, words, *where, **how)))
        return written[-1][1]

    monkeypatch.setattr(Canvas, "text", note)
    watch_a_star_won(robot, game)
    banners = [
        rect for words, rect in written if words.endswith("wins the star!") and rect.y > closeup.AREA.y
    ]
    assert banners
    assert closeup.AREA.collidelist(banners) == -1
    last_hand = max(
        at for at, (_, rect) in enumerate(written) if rect.collidepoint(closeup.NAME[0] + 5, closeup.NAME[1])
    )
    assert not [words for words, _ in written[last_hand:] if words.startswith(("Throw six", "Be the first"))]
