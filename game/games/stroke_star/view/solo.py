"""One pencil alone: a trial run from the editor, or practice against par and the household's best."""

from dataclasses import dataclass, replace

from pygame import FRect

from game.core.match import Match
from game.core.words import _, ngettext
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.games.stroke_star.view import sidebar, story
from game.games.stroke_star.view.contest import Contest
from game.scenes import parts
from game.scenes.results import Verdict
from game.storage.practice import Best
from game.ui import backdrops, theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.layout import columns

_CARD = sidebar.PLAYERS[0].union(sidebar.STEPS)
_SCORE = FRect(_CARD.x + 20, _CARD.y + 126, _CARD.w - 40, _CARD.h - 146)
_GOAL = FRect(_SCORE.x + 28, _SCORE.y + 240, _SCORE.w - 56, _SCORE.h - 260)
_MOST_DOTS = 12


@dataclass(frozen=True)
class Par:
    flicks: int
    best: Best | None

    def beaten_by(self, race: Race) -> bool:
        return race.winners == (0,) and (not self.best or race.round < self.best.flicks)

    def judge(self, race: Race) -> str:
        over = flicks_made(race) - self.flicks
        if over > 0:
            standing = _("{count} over par.", count=over)
        else:
            standing = _("{count} under par.", count=-over) if over else _("Exactly par.")
        return " ".join([standing, _("A new best!") if self.beaten_by(race) else self._best_words])

    def draw(self, canvas: Canvas, flicks: int, colour: str) -> None:
        """A dot for each flick of par, filled as they are made."""
        for number, place in enumerate(columns(_GOAL.move_to(h=50), min(self.flicks, _MOST_DOTS), 0)):
            canvas.paint(
                Art().disc((0, 0), 12, colour if number < flicks else None, colour, 2.5), place.center
            )
        x, y = _GOAL.midtop
        canvas.text(_("Par {par}", par=self.flicks), (x, y + 100), theme.TITLE, theme.DARK_GOLD, "center")
        canvas.paragraph(self._best_words, (x, y + 170), theme.BODY, theme.INK, _GOAL.w, "center", height=110)

    @property
    def _best_words(self) -> str:
        if not (best := self.best):
            return _("No best yet")
        return ngettext(
            "The best is {n} flick, by {name}", "The best is {n} flicks, by {name}", best.flicks, name=best.by
        )


@dataclass
class Solo(Contest):
    racers = 1

    par: Par | None = None

    def subtitle(self, usual: str) -> str:
        return _("Practice") if self.par else _("Alone")

    def ending(self, match: Match[Race]) -> str:
        if match.state.winners == (0,):
            return ngettext("The star in {n} flick!", "The star in {n} flicks!", flicks_made(match.state))
        return story.ending(match)

    def verdict(self, match: Match[Race]) -> Verdict:
        race = match.state
        reason = self.par.judge(race) if self.par and race.winners == (0,) else race.sky.name
        told = super().verdict(match)
        return replace(told, headline=self.ending(match), reason=reason, scores=[flicks_made(race)])

    def draw_sidebar(self, canvas: Canvas, match: Match[Race], race: Race) -> None:
        x, player, style, flicks = _CARD.x + 28, match.players[0], parts.style(match, 0), flicks_made(race)
        parts.card(canvas, _CARD, style.on_night, 3)
        parts.badge(canvas, style, (x + 15, _CARD.y + 42))
        canvas.text(player.name, (x + 44, _CARD.y + 41), theme.NAME, theme.PAPER, width=_CARD.w - 100)
        canvas.text(_("{grade} pencil", grade=player.pencil), (x, _CARD.y + 88), theme.BODY, theme.MIST)
        backdrops.parchment(canvas, _SCORE, 14)
        canvas.text(str(flicks), (_SCORE.centerx, _SCORE.y + 96), theme.LOGO, style.on_paper, "center")
        words = ngettext("flick so far", "flicks so far", flicks)
        canvas.text(words, (_SCORE.centerx, _SCORE.y + 180), theme.ASIDE, theme.INK, "center", width=_GOAL.w)
        if self.par:
            self.par.draw(canvas, flicks, style.on_paper)
        else:
            words = _("A trial run. Nothing is recorded, and your drawing waits just as you left it.")
            canvas.block(words, _GOAL, theme.CAPTION, theme.FAINT_INK)
