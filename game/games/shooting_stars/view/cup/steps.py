"""The podium of a cup: each player's step, with their points and the award that they earned."""

from collections.abc import Iterable

from pygame import FRect

from game.core.play import deeds
from game.core.play.deeds import Deeds
from game.core.play.honours import share_out
from game.core.play.match import Match
from game.core.play.shares import Share
from game.core.words import _, ngettext
from game.games.shooting_stars import cup
from game.games.shooting_stars.honours import AWARDS
from game.games.shooting_stars.rules import Heat
from game.scenes.results import podium
from game.scenes.results.podium import Finisher, PodiumStep
from game.ui import theme
from game.ui.layout import MARGIN, STAGE
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_ROOM = FRect(MARGIN, 0, STAGE.w - 2 * MARGIN, 960)
_AWARD_HEIGHT, _EXTRA_HEIGHT = 156, 60
_CUP = shapes.gold_star(podium.add_trophy(Art(), theme.GOLD, theme.DARK_GOLD, theme.INK, 0.76), (0, -56), 17)


def steps_of(match: Match[Heat]) -> list[tuple[PodiumStep, FRect]]:
    """Return the steps from the best to the worst, each with its column of the stage."""
    results, count = cup.results(match), len(match.players)
    places, totals = cup.standings(results, count), cup.totals(results, count)
    steps = []
    for seat, (player, place, total) in enumerate(zip(match.players, places, totals, strict=True)):
        note = ngettext("{n} point", "{n} points", total)
        finisher = Finisher(player, seat, "glad" if place <= (count + 1) // 2 else "calm", note)
        steps.append(PodiumStep(place, [finisher], won=place == 1, medal=True, extra_height=_EXTRA_HEIGHT))
    return podium.arranged(steps, _ROOM)


def tie_note(match: Match[Heat]) -> str:
    """Return the reason why players with equal points have different places, if any do."""
    results, count = cup.results(match), len(match.players)
    parted = len(set(cup.totals(results, count))) < len(set(cup.standings(results, count)))
    return _("Between equal points, the latest heat decides.") if parted else ""


def awards_for(shares: Iterable[Share], seats: int) -> dict[int, tuple[str, str]]:
    """Return the title and the reason of each seat's award, from the shares of all the heats."""
    done = [Deeds() for _seat in range(seats)]
    for share in shares:
        for kind, more in share.deeds.items():
            deeds.add(done[share.seat], kind, more)
    given = share_out(sorted(AWARDS, key=lambda award: -award.rarity), done)
    return {seat: (str(award.title), award.reason(done[seat][award.kind])) for seat, award in given.items()}


def paint_step(step: PodiumStep, column: FRect, award: tuple[str, str] | None, canvas: Canvas) -> None:
    podium.paint_step(canvas, step, column)
    if step.won:
        canvas.paint(_CUP, (column.centerx, column.bottom - _AWARD_HEIGHT - 18))
    if award:
        title, reason = award
        card = FRect(column.x + 6, column.bottom - 6 - _AWARD_HEIGHT, column.w - 12, _AWARD_HEIGHT)
        x, width = card.centerx, card.w - 8
        canvas.panel(card, 12, theme.GOLD, opacity=0.25)
        y = canvas.paragraph(
            title, (x, card.y + 24), theme.WRITTEN, theme.DARK_GOLD, width, "center", height=70
        )
        canvas.paragraph(reason, (x, y), theme.BODY, theme.INK, width, "center", height=card.bottom - y + 16)
