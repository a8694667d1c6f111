"""What the results screen shows of a finished match."""

from collections.abc import Sequence

from pygame import FRect

from game.core.play.match import Match
from game.core.words import N_, _, listed, ngettext
from game.games.stargame.boxes import Column
from game.games.stargame.review import first_person_seat
from game.games.stargame.rules import Scorecard
from game.games.stargame.view import columns
from game.games.stargame.view.review_scene import ReviewScene
from game.games.stargame.view.sheet import ScoreSheet
from game.scenes.game_spec import Review
from game.scenes.results.screen import Verdict
from game.ui.app import App
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button

REVIEW = Review(
    N_("Luck or skill?"), lambda app, match: ReviewScene(app, match, first_person_seat(match.record))
)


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

    notes = [_feats(games) for games in card.columns]
    more = [Button("review", str(REVIEW.label), lambda: app.push(REVIEW.screen(app, match)))]
    if not others:
        reason = ngettext("In {n} game", "In {n} games", card.games)
        return Verdict(reason, notes, picture, card.scores, ngettext("{n} point", "{n} points", best), more)
    if best > others[0]:
        reason = ngettext("By {n} point", "By {n} points", best - others[0])
    else:
        reason = ngettext("With {n} point each", "With {n} points each", best)
    return Verdict(reason, notes, picture, card.scores, more=more)


def _feats(games: Sequence[Column]) -> str:
    feats = []
    if stars := sum(bool(game["star"]) for game in games):
        feats.append(ngettext("{n} Star", "{n} Stars", stars))
    if bonuses := sum(bool(game.bonus) for game in games):
        feats.append(ngettext("the bonus", "{n} bonuses", bonuses))
    return _("With {feats}", feats=listed(feats)) if feats else ""
