"""One pencil alone: a trial run from the editor, or practice against par and the household's best."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import FRect

from game.core.play.match import Match
from game.core.words import _, ngettext
from game.games.stroke_star.chronicle import Stroke
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.games.stroke_star.view.ending import story
from game.games.stroke_star.view.hud import corners
from game.games.stroke_star.view.hud.contest import Contest
from game.scenes import parts
from game.scenes.results.screen import Verdict
from game.sky.library.bests import Best
from game.ui import theme
from game.ui.layout import columns
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_SCORE = corners.corner(1, 1).inflate(-12, 0)
_GOAL = FRect(_SCORE.x + 12, _SCORE.y + 186, _SCORE.w - 24, _SCORE.h - 196)
_MOST_DOTS = 12


@dataclass(frozen=True)
class Par:
    """The figures to beat in practice: the sky's par and the household's best."""

    flicks: int | None  # None on a sky that the computer could not finish.
    best: Best | None

    def beaten_by(self, race: Race) -> bool:
        return race.winners == (0,) and (not self.best or race.round < self.best.flicks)

    def judge(self, race: Race) -> str:
        best = _("A new best!") if self.beaten_by(race) else self._best_words
        if self.flicks is None:
            return best
        over = flicks_made(race) - self.flicks
        if over > 0:
            standing = _("{count} over par.", count=over)
        else:
            standing = _("{count} under par.", count=-over) if over else _("Exactly par.")
        return f"{standing} {best}"

    def draw(self, canvas: Canvas, flicks: int, colour: str) -> None:
        """Draw the best, the par, and a dot for each flick of par, filled as the flicks are made."""
        x, y = _GOAL.midtop
        canvas.paragraph(self._best_words, (x, y + 118), theme.FINE, theme.INK, _GOAL.w, "center", height=100)
        if self.flicks is None:
            return
        for number, place in enumerate(columns(_GOAL.move_to(h=30), min(self.flicks, _MOST_DOTS), 0)):
            canvas.paint(Art().disc((0, 0), 7, colour if number < flicks else None, colour, 2), place.center)
        canvas.text(
            _("Par {par}", par=self.flicks),
            (x, y + 64),
            theme.TITLE,
            theme.DARK_GOLD,
            "center",
            width=_GOAL.w,
        )

    @property
    def _best_words(self) -> str:
        if not (best := self.best):
            return _("No best yet")
        return ngettext(
            "The best is {n} flick, by {name}", "The best is {n} flicks, by {name}", best.flicks, name=best.by
        )


@dataclass
class Solo(Contest):
    """The words and score that the table shows for one pencil alone."""

    par: Par | None = None

    def progress(self, race: Race) -> str:
        return _("Practice") if self.par else _("Alone")

    def aside(self, race: Race) -> str:
        return ""

    def ending(self, match: Match[Race]) -> str:
        if match.state.winners == (0,):
            return ngettext("The star in {n} flick!", "The star in {n} flicks!", flicks_made(match.state))
        return story.ending(match)

    def verdict(self, match: Match[Race], strokes: Sequence[Stroke]) -> Verdict:
        race = match.state
        reason = self.par.judge(race) if self.par and race.winners == (0,) else race.sky.name
        told = super().verdict(match, strokes)
        return replace(told, headline=self.ending(match), reason=reason, scores=[flicks_made(race)])

    def draw_score(self, canvas: Canvas, match: Match[Race], race: Race) -> None:
        colour, flicks = parts.style(match, 0).on_paper, flicks_made(race)
        canvas.panel(_SCORE, 14, theme.PAPER)
        canvas.text(str(flicks), (_SCORE.centerx, _SCORE.y + 76), theme.LOGO, colour, "center", width=_GOAL.w)
        words = ngettext("flick so far", "flicks so far", flicks)
        canvas.text(
            words, (_SCORE.centerx, _SCORE.y + 156), theme.CAPTION, theme.INK, "center", width=_GOAL.w
        )
        if self.par:
            self.par.draw(canvas, flicks, colour)
        else:
            words, at = _("A run alone, with no par to beat."), (_GOAL.centerx, _GOAL.y + 50)
            canvas.paragraph(words, at, theme.CAPTION, theme.FAINT_INK, _GOAL.w, "center", height=160)
