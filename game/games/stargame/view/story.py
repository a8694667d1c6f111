"""How a finished match is told."""

from pygame import FRect

from game.core.match import Match
from game.core.words import N_
from game.games.stargame.rules import Scorecard
from game.games.stargame.view import columns
from game.games.stargame.view.debrief import Debrief
from game.games.stargame.view.sheet import ScoreSheet
from game.scenes.kit import Review
from game.scenes.parts import counted
from game.scenes.results import Verdict
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.widgets import Button

REVIEW = Review(N_("Luck or skill?"), Debrief)


def verdict(app: App, match: Match[Scorecard]) -> Verdict:
    card = match.state
    best, *others = sorted(card.scores, reverse=True)

    def picture(canvas: Canvas, room: FRect) -> None:
        entries = (
            columns.everyone(match, card, card.game) if others else columns.own(match, card, 0)[: card.games]
        )
        sheet = ScoreSheet(room.inflate(0, 36).move(0, -10), len(entries), card.games > 1)
        sheet.draw_form(canvas)
        sheet.draw_columns(canvas, entries)

    notes = []
    for games in card.columns:
        stars, bonuses = sum(bool(game["star"]) for game in games), sum(bool(game.bonus) for game in games)
        feats = [counted(stars, "Star")] * bool(stars) + [
            "the bonus" if bonuses == 1 else f"{bonuses} bonuses"
        ] * bool(bonuses)
        notes.append(f"With {' and '.join(feats)}" if feats else "")
    more = [Button("review", str(REVIEW.label), lambda: app.push(Debrief(app, match)))]
    if not others:
        return Verdict(
            f"In {counted(card.games, 'game')}", notes, picture, card.scores, f"{best} points", more
        )
    reason = f"By {counted(best - others[0], 'point')}" if best > others[0] else f"With {best} points each"
    return Verdict(reason, notes, picture, card.scores, more=more)
