"""How much of the arithmetic a dice game shows, and the one button that asks for all of it."""

from fractions import Fraction
from functools import partial
from typing import Literal

from pygame import FRect

from game.core.records.record import Player
from game.core.words import N_, Phrase, _, facts, number, pgettext
from game.scenes import parts
from game.scenes.dialogs.rulebook import Page
from game.scenes.dice.look import draw_dice
from game.storage.settings import Settings
from game.ui import theme
from game.ui.app import App
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button

# No odds or hints; a young child's pictures; words and whole numbers; or percentages and decimals.
Detail = Literal["none", "pictures", "rough", "exact"]

_RARE = 0.01
_SIMPLE_FROM, _SIMPLE_TO = 0.18, 0.87  # Between these, a chance is near to some fraction of six or fewer.


def detail_for(settings: Settings, player: Player) -> Detail:
    if not settings.hints_for(player):
        return "none"
    if player.helped:
        return "pictures"
    return "exact" if settings.exact_figures else "rough"


def button(app: App) -> Button:
    """Return the button that switches between rough and exact figures, in every dice game at once."""
    exact = app.settings.exact_figures
    label = _("Fewer figures") if exact else _("Exact figures")
    return Button("figures", label, partial(app.change_settings, exact_figures=not exact))


def chance(share: float, detail: Detail) -> str:
    """Return a chance in a word or two, or an empty string for a player who is shown no odds."""
    if detail in ("none", "pictures"):
        return ""
    if not share:
        return _("never")
    if detail == "exact":
        return "<" + number(0.001, ".1%") if share < 0.001 else number(share, ".1%")
    if share < _RARE:
        return pgettext("a chance", "rare")
    if share == 1:
        return pgettext("a chance", "sure")
    if share < _SIMPLE_FROM:
        odds = Fraction(1, round(1 / share))
    else:
        odds = Fraction(share).limit_denominator(6) if share < _SIMPLE_TO else Fraction(9, 10)
    return _("{ways} in {tries}", ways=odds.numerator, tries=odds.denominator)


def rule_page(for_a_child: Phrase) -> Page:
    """Return the page of the rules about hints, given the sentence on how this game helps a young child."""
    return Page(
        N_("Hints"),
        (
            N_("Hint shows a good move and says why. Odds are given in words and whole numbers."),
            N_("Exact figures, beside Hint, shows percentages and decimals until you press Fewer figures."),
            N_("To give a young child a helping hand, click their face in the setup and choose Young child."),
            for_a_child,
        ),
        _one_chance_two_ways,
    )


def _one_chance_two_ways(canvas: Canvas, room: FRect) -> None:
    """Show the chance that two dice make 7, roughly and exactly."""
    (x, y), seven = room.center, 6 / 36
    parts.card(canvas, room)
    draw_dice(canvas, (3, 4), (x - 250, y - 160), 130)
    canvas.text("= 7", (x + 60, y - 160), theme.SHOUT, theme.PAPER)
    canvas.text(chance(seven, "rough"), (x, y + 30), theme.SHOUT, theme.GOLD, "center")
    canvas.text(
        facts(_("Exact figures"), chance(seven, "exact")), (x, y + 190), theme.LARGE, theme.MIST, "center"
    )
