"""One person's results, by game and by rival."""

from collections.abc import Mapping
from statistics import fmean

from pygame import FRect

from game.catalog import GAMES
from game.core.words import N_, _, facts, ngettext
from game.household.emblems import emblem
from game.household.players.statistics import GUESTS, Career, guests_as_one
from game.scenes import parts
from game.ui import theme
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow

_GAMES = FRect(490, 346, 820, 600)
_RIVALS = FRect(1326, 346, 546, 600)
_MOST_RIVALS = 7
_MOST_PARTNERS = 2  # How many of the rivals' rows may go to partners.
_OTHERS = {GUESTS: N_("Guests")} | {str(level): name for level, name in parts.COMPUTERS.items()}


def paint_sheets(canvas: Canvas) -> None:
    for rect, title in ((_GAMES, _("Results")), (_RIVALS, _("Head to head"))):
        backdrops.paper(canvas, rect, 20)
        canvas.text(title, (rect.x + 32, rect.y + 52), theme.TITLE, theme.INK, width=rect.w - 64)
    y, (played, won, best) = _GAMES.y + 108, _columns()[1:]
    for cell, label in ((played, _("Played")), (won, _("Won"))):
        canvas.text(label, (cell.centerx, y), theme.SMALL, theme.FAINT_INK, "center", width=cell.w)
    canvas.text(_("Personal best"), (best.x, y), theme.SMALL, theme.FAINT_INK, width=best.w)
    canvas.text(_("Won – drawn – lost"), (_RIVALS.right - 32, y), theme.SMALL, theme.FAINT_INK, "midright")


def draw_waiting(canvas: Canvas) -> None:
    canvas.text(_("Adding up the games…"), _GAMES.center, theme.ASIDE, theme.FAINT_INK, "center")


def draw_games(canvas: Canvas, career: Career) -> None:
    _draw_honours(canvas, career)
    title, played, won, best = _columns()
    pitch = min(72, (_GAMES.h - 204) / (len(GAMES) - 1))
    for number, game in enumerate(GAMES.values()):
        score, y = career.by_game[game.id], _GAMES.y + 162 + pitch * number
        placed, solo = bool(score.places) and game.seats[-1] > 2, score.played - len(score.places)
        fine = theme.exactly(theme.FINE)
        canvas.text(game.title, (title.x, y - 12 if placed else y), theme.LABEL, theme.INK, width=title.w)
        if placed:
            words = _("Average place {place:.1f}", place=fmean(score.places))
            canvas.text(words, (title.x, y + 19), fine, theme.FAINT_INK, width=title.w)
        solos = ngettext("{n} solo", "{n} solo", solo) if solo else ""  # A solo game has no winner or places.
        cups = ngettext("{n} cup", "{n} cups", score.cups) if score.cups else ""
        for cell, count, note in ((played, score.played, solos), (won, score.won, cups)):
            shown = str(count) if score.played else "–"
            canvas.text(
                shown, (cell.centerx, y - 12 if solos or cups else y), theme.WRITTEN, theme.INK, "center"
            )
            if note:
                canvas.text(note, (cell.centerx, y + 19), fine, theme.FAINT_INK, "center", width=cell.w + 24)
        if score.best is not None:
            room = FRect(best.x, y - pitch / 2 + 1, best.w, pitch - 2)
            canvas.block(game.best(abs(score.best)), room, theme.LABEL, theme.DARK_GOLD)


def _draw_honours(canvas: Canvas, career: Career) -> None:
    """Write the nights won and the Voyage's medals beside the sheet's title, each with its emblem."""
    nights, lines = career.nights, []
    if nights.played:
        won = ngettext(
            "{won} of {n} game night won", "{won} of {n} game nights won", nights.played, won=nights.won
        )
        shared = ngettext("{n} shared", "{n} shared", nights.shared) if nights.shared else ""
        lines.append(("crown", facts(won, shared)))
    if career.medals:
        lines.append(("star", ngettext("{n} Voyage medal", "{n} Voyage medals", career.medals)))
    right, width = _GAMES.right - 32, _GAMES.w - 130 - flow.widest([_("Results")], theme.TITLE)
    for number, (picture, words) in enumerate(lines):
        y = _GAMES.y + 52 - 20 * (len(lines) - 1) + 35 * number
        canvas.text(words, (right - 40, y), theme.LABEL, theme.DARK_GOLD, "midright", width=width)
        canvas.paint(emblem(picture, theme.DARK_GOLD, 0.75), (right - 14, y))


def draw_rivals(canvas: Canvas, career: Career, roster: Mapping[str, str]) -> None:
    """Draw a person's results with rivals and partners. `roster` maps people's ids to names."""
    names = {**_OTHERS, **roster}
    against, beside = guests_as_one(career.against, roster), guests_as_one(career.beside, roster)
    rivals = sorted(against, key=lambda key: (key in _OTHERS, -against[key].played))
    partners = sorted(beside, key=lambda key: (-beside[key].played, key))
    teams = [(_("With {name}", name=names[key]), beside[key]) for key in partners[:_MOST_PARTNERS]]
    lines = [(str(names[key]), against[key]) for key in rivals[: _MOST_RIVALS - len(teams)]] + teams
    for number, (name, score) in enumerate(lines):
        y = _RIVALS.y + 164 + 62 * number
        tally = f"{score.won} – {score.drawn} – {score.lost}"
        left = canvas.text(tally, (_RIVALS.right - 32, y), theme.WRITTEN, theme.INK, "midright").x
        canvas.text(name, (_RIVALS.x + 32, y), theme.LABEL, theme.INK, width=left - _RIVALS.x - 50)
    if not lines:
        words = _("No game against anyone yet")
        canvas.text(words, _RIVALS.center, theme.CAPTION, theme.FAINT_INK, "center", width=_RIVALS.w - 64)


def _columns() -> list[FRect]:
    titles = flow.widest((game.title for game in GAMES.values()), theme.LABEL)
    counts = (flow.widest([head], theme.SMALL) + 24 for head in (_("Played"), _("Won")))
    return flow.cells([max(titles, 300), *counts, 240], _GAMES.inflate(-64, 0))
