"""The column beside the sheet: the players, the four steps of a round, and the pressure gauge."""

from pygame import FRect

from game.core.match import Match
from game.core.record import Player
from game.core.words import N_, _, facts, ngettext, pgettext
from game.games.stroke_star.gestures import GAUGE_END, RED_ZONE
from game.games.stroke_star.pencils import STEADY_UP_TO, HeldPencil
from game.games.stroke_star.rounds import PAPER_ROUND as ROUND
from game.games.stroke_star.rounds import Step
from game.games.stroke_star.rules import KEEP_OUT, OBSTACLE_LENGTH, Race
from game.scenes import parts
from game.ui import theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN, rows
from game.ui.text import fitted, width_of

OBSTACLES = 3
_WIDTH = 470
PLAYERS = rows(FRect(MARGIN, 134, _WIDTH, 352), 2, 16)
STEPS = FRect(MARGIN, 502, _WIDTH, 310)
TOOL = FRect(MARGIN, 828, _WIDTH, 218)
_DAWN_WARNING = 5
_HANDS = ("", N_("steady"), N_("rock steady"))


def draw_players(canvas: Canvas, match: Match[Race], race: Race) -> None:
    for seat, (rect, player) in enumerate(zip(PLAYERS, match.players, strict=True)):
        style, active, x = parts.style(match, seat), race.seat == seat, rect.x + 28
        parts.card(canvas, rect, style.on_night if active else theme.PANEL_EDGE, 3 if active else 2)
        parts.badge(canvas, style, (x + 15, rect.y + 42))
        role = canvas.text(
            _("Player {number}", number=seat + 1),
            (rect.right - 28, rect.y + 44),
            theme.SMALL,
            theme.MIST,
            "midright",
        )
        canvas.text(player.name, (x + 44, rect.y + 41), theme.NAME, theme.PAPER, width=role.x - x - 56)
        canvas.text(
            _equipment(player, rect.w - 56), (x, rect.y + 88), theme.BODY, theme.MIST, width=rect.w - 56
        )
        label = canvas.text(_("Obstacles"), (x, rect.y + 130), theme.BODY, theme.MIST)
        wins = ngettext("{n} win", "{n} wins", match.series.wins[seat]) if match.series.best_of > 1 else ""
        right = canvas.text(wins, (rect.right - 28, rect.y + 130), theme.SMALL, theme.GOLD, "midright").x
        pitch = min((right - label.right - 22) / OBSTACLES, 52)
        for number in range(OBSTACLES):
            stick, unused = (
                Art().line([(0, 9), (36, -9)], style.on_night, 7),
                number < race.obstacles_left(seat),
            )
            canvas.paint(stick, (label.right + 22 + pitch * number, rect.y + 131), 1 if unused else 0.18)


def _equipment(player: Player, width: float) -> str:
    who, hand = parts.who(player), str(_HANDS[player.steady])
    pencil = _("{grade} pencil", grade=player.pencil)
    words = facts(who, player.pencil if who and hand else pencil, hand)
    return words if fitted(words, theme.BODY, width)[0] == words else facts(pencil, hand)


def draw_round(canvas: Canvas, match: Match[Race], race: Race) -> None:
    parts.card(canvas, STEPS)
    canvas.text(
        _("Round {number}", number=race.round), (STEPS.x + 28, STEPS.y + 38), theme.LABEL, theme.PAPER
    )
    left = race.options.cutting_rounds - race.round + 1
    if left <= _DAWN_WARNING:
        dawn = (
            ngettext("Dawn in {n} round", "Dawn in {n} rounds", left)
            if race.cutting
            else _("Dawn: no more cuts")
        )
        canvas.text(dawn, (STEPS.right - 28, STEPS.y + 39), theme.SMALL, theme.GOLD, "midright")
    for row, step in zip(
        rows(FRect(STEPS.x + 12, STEPS.y + 70, STEPS.w - 24, 228), 4, 4), ROUND, strict=True
    ):
        current = race.step == step and not race.outcome
        if current:
            canvas.panel(row, 12, theme.blend(theme.RAISED, theme.MIST, 0.1))
        parts.badge(
            canvas,
            parts.style(match, step.seat),
            (row.x + 28, row.centery),
            8,
            1 if current else 0.6,
        )
        style = theme.exactly(theme.SMALL if current else theme.FINE)
        room = row.w - 64 - width_of(_deed("", race, step), style)
        words = _deed(fitted(match.players[step.seat].name, style, room)[0], race, step)
        canvas.text(words, (row.x + 52, row.centery), style, theme.WHITE if current else theme.MIST)


def _deed(name: str, race: Race, step: Step) -> str:
    if step.action == "stroke":
        return _("{name} flicks", name=name)
    if race.obstacles_left(step.seat):
        return _("{name} may draw an obstacle", name=name)
    return _("{name} has no obstacle left", name=name)


def draw_gauge(canvas: Canvas, hand: HeldPencil, gauge: float, idle: str) -> None:
    red, pressure = gauge > RED_ZONE, min(gauge, 1)
    parts.card(canvas, TOOL, theme.LIGHT_ALARM if red else theme.PANEL_EDGE)
    bar = FRect(TOOL.x + 28, TOOL.y + 74, TOOL.w - 56, 28)
    canvas.text(_("Pressure"), (bar.x, TOOL.y + 40), theme.LABEL, theme.PAPER)

    def up_to(value: float) -> float:
        return bar.x + bar.w * value / GAUGE_END

    canvas.panel(bar, 14, theme.NIGHT)
    canvas.panel(FRect(up_to(RED_ZONE), bar.y, bar.right - up_to(RED_ZONE), bar.h), 14, theme.ALARM)
    if gauge:
        fill = FRect(bar.topleft, (max(up_to(min(gauge, RED_ZONE)) - bar.x, bar.h), bar.h))
        art = Art().box(fill, 14, theme.GOLD if gauge > STEADY_UP_TO else "#8FDDB0")
        canvas.paint(art.disc((max(up_to(gauge), bar.x + 28) - 14, bar.centery), 9, theme.WHITE), keep=False)
    canvas.paint(Art().line([(0, -4), (0, bar.h + 4)], theme.MIST, 2), (up_to(STEADY_UP_TO), bar.y))
    y = bar.bottom + 28
    canvas.text(pgettext("pressure", "steady"), (bar.x, y), theme.BODY, theme.MIST)
    canvas.text(_("may skip"), (up_to((STEADY_UP_TO + RED_ZONE) / 2), y), theme.BODY, theme.MIST, "center")
    canvas.text(
        _("tears") if hand.pencil.tears else _("snaps"),
        (bar.right, y),
        theme.BODY,
        theme.LIGHT_ALARM,
        "midright",
    )
    if gauge:
        canvas.text(
            _("{length:.0f} mm", length=hand.reach(pressure)),
            (bar.right, TOOL.y + 40),
            theme.LABEL,
            theme.PAPER,
            "midright",
        )
        risk = hand.skip_chance(pressure)
        words = (
            _("{chance:.0%} chance that it skips", chance=max(risk, 0.01))
            if risk
            else _("Safe: it will not skip")
        )
    else:
        words = idle
    canvas.text(
        words, (bar.x, TOOL.bottom - 38), theme.BODY, theme.PAPER if gauge else theme.MIST, width=bar.w
    )


def draw_obstacle_help(canvas: Canvas) -> None:
    parts.card(canvas, TOOL)
    canvas.text(_("Obstacles"), (TOOL.x + 28, TOOL.y + 40), theme.LABEL, theme.PAPER)
    words = _(
        "A line of up to {length:g} mm that stops both pencils. Keep it {gap:g} mm from the dots, and off "
        "the paths and the star.",
        length=OBSTACLE_LENGTH,
        gap=KEEP_OUT,
    )
    canvas.paragraph(words, (TOOL.x + 28, TOOL.y + 88), theme.BODY, theme.MIST, TOOL.w - 56, height=136)
