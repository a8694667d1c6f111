"""What the results screen shows of a finished match."""

from game.core.play.match import Match
from game.core.words import _, facts, ngettext
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view.score_sheet import draw_sheet, last_played
from game.scenes.results.screen import Verdict


def verdict(match: Match[Fortune]) -> Verdict:
    fortune = match.state
    notes = [
        facts(
            ngettext("{n} set", "{n} sets", sets),
            ngettext("{n} star", "{n} stars", fortune.overall.stars(seat)),
            _("SUM {points}", points=fortune.overall.sum(seat)),
        )
        for seat, sets in enumerate(fortune.scores)
    ]
    reason = ngettext("After {n} set", "After {n} sets", last_played(fortune)[0])
    return Verdict(
        reason, notes, lambda canvas, room: draw_sheet(canvas, match, fortune, room), fortune.scores
    )
