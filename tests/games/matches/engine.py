from game.core.play.deeds import Deed
from game.core.play.rules import Engine
from game.core.tasks import at_once
from tests.games.matches import rules

ENGINE = Engine(
    rules.Options,
    rules.start,
    decide=lambda heap, players, luck: at_once("take 1"),
    feat=lambda heap, seat: None,
    deeds=lambda played: [Deed("took", played.before.left - played.after.left)],
)
