"""The computer players. Hard follows the coach, medium uses rules of thumb, and easy mostly guesses."""

from random import Random

from game.core.records import entries
from game.core.records.record import Level
from game.core.tasks import Task
from game.games.life_and_fortune import coach, odds
from game.games.life_and_fortune.hands import FAIR_TARGET, LINES
from game.games.life_and_fortune.rules import Fortune


def only_choice(fortune: Fortune) -> str | None:
    """Return the entry to make if there is nothing to decide, and otherwise None."""
    if fortune.phase == "card" and len(fortune.choosable) == 1:
        return entries.write("card", fortune.choosable[0] + 1)
    if fortune.phase not in ("review", "clear"):
        return None
    within_reach = set(fortune.clearable)
    for face in fortune.dice if fortune.phase == "review" else ():
        within_reach.update(odds.rethrow_chances(fortune.dice, face, fortune.hand.suits))
    if not within_reach:
        return "pass"
    return entries.write("clear", *within_reach) if len(within_reach) == 1 and fortune.clearable else None


def decide(fortune: Fortune, level: Level, luck: Random) -> Task[str]:
    if forced := only_choice(fortune):
        return forced
    if level == "hard":
        return (yield from coach.advise(fortune))
    hand, careful = fortune.hand, level == "medium"
    match fortune.phase:
        case "pay":
            return "pay" if careful or luck.random() < 0.7 else "pass"
        case "lines":
            fair = sorted((line for line in LINES if hand.line_sum(line) <= FAIR_TARGET), key=hand.line_sum)
            return entries.write("lines", *luck.sample(fair[:4] if careful else fair, 2))
        case "card":
            lowest = sorted(fortune.choosable, key=hand.double)
            return entries.write("card", luck.choice(lowest[:2] if careful else lowest) + 1)
        case "count":
            target = min(fortune.targets) if careful else luck.choice(fortune.targets)
            guess = target / 3.5 + luck.gauss(0, 0.25 if careful else 0.9)
            counts = [count for count in odds.COUNTS if odds.chance(count, [target])]
            return entries.write("dice", min(counts, key=lambda count: abs(count - guess)))
    if fortune.clearable:
        return entries.write("clear", luck.choice(fortune.clearable))
    hopes = {face: odds.rethrow_chances(fortune.dice, face, hand.suits).total() for face in fortune.dice}
    return entries.write(
        "rethrow", max(hopes, key=hopes.__getitem__) if careful else luck.choice(fortune.dice)
    )
