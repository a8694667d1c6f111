"""The column beside the sheet: the players, the four steps of a round, and the pressure gauge."""

from pygame import FRect

from game.core.match import Match
from game.games.stroke_star.gestures import GAUGE_END, RED_ZONE
from game.games.stroke_star.pencils import HANDS, STEADY_UP_TO, HeldPencil
from game.games.stroke_star.rules import KEEP_OUT, OBSTACLE_LENGTH, OBSTACLES, ROUND, Race
from game.scenes import parts
from game.ui import theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN, rows
from game.ui.text import fitted, width_of

_WIDTH = 470
PLAYERS = rows(FRect(MARGIN, 134, _WIDTH, 352), 2, 16)
STEPS = FRect(MARGIN, 502, _WIDTH, 310)
TOOL = FRect(MARGIN, 828, _WIDTH, 218)
_DAWN_WARNING = 5


def draw_players(canvas: Canvas, match: Match[Race], race: Race) -> None:
    for seat, (rect, player) in enumerate(zip(PLAYERS, match.players, strict=True)):
        style, active, x = parts.style(match, seat), race.seat == seat, rect.x + 28
        parts.card(canvas, rect, style.on_night if active else theme.PANEL_EDGE, 3 if active else 2)
        parts.badge(canvas, style, (x + 15, rect.y + 42))
        role = canvas.text(
            f"Player {seat + 1}", (rect.right - 28, rect.y + 44), theme.SMALL, theme.MIST, "midright"
        )
        canvas.text(player.name, (x + 44, rect.y + 41), theme.NAME, theme.PAPER, width=role.x - x - 56)
        facts = [parts.who(player)] if player.bot else []
        facts += [f"{player.pencil} pencil"] if not (player.bot and player.steady) else [player.pencil]
        facts += [HANDS[player.steady].lower()] if player.steady else []
        canvas.text(" · ".join(facts), (x, rect.y + 88), theme.BODY, theme.MIST, width=rect.w - 56)
        canvas.text("Obstacles", (x, rect.y + 130), theme.BODY, theme.MIST)
        for number in range(OBSTACLES):
            unused = number < race.obstacles_left(seat)
            stick = Art().line([(0, 9), (36, -9)], style.on_night, 7)
            canvas.paint(stick, (x + 130 + 52 * number, rect.y + 131), 1 if unused else 0.18)
        if match.series.best_of > 1:
            wins = parts.counted(match.series.wins[seat], "win")
            canvas.text(wins, (rect.right - 28, rect.y + 130), theme.SMALL, theme.GOLD, "midright")


def draw_round(canvas: Canvas, match: Match[Race], race: Race) -> None:
    parts.card(canvas, STEPS)
    canvas.text(f"Round {race.round}", (STEPS.x + 28, STEPS.y + 38), theme.LABEL, theme.PAPER)
    left = race.options.cutting_rounds - race.round + 1
    if left <= _DAWN_WARNING:
        dawn = f"Dawn in {parts.counted(left, 'round')}" if race.cutting else "Dawn: no more cuts"
        canvas.text(dawn, (STEPS.right - 28, STEPS.y + 39), theme.SMALL, theme.GOLD, "midright")
    for row, step in zip(
        rows(FRect(STEPS.x + 12, STEPS.y + 70, STEPS.w - 24, 228), 4, 4), ROUND, strict=True
    ):
        current = race.step == step and not race.outcome
        deed = " flicks"
        if step.action == "obstacle":
            deed = " may draw an obstacle" if race.obstacles_left(step.seat) else " has no obstacle left"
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
        name, _ = fitted(match.players[step.seat].name, style, row.w - 64 - width_of(deed, style))
        canvas.text(name + deed, (row.x + 52, row.centery), style, theme.WHITE if current else theme.MIST)


def draw_gauge(canvas: Canvas, hand: HeldPencil, gauge: float, idle: str) -> None:
    red, pressure = gauge > RED_ZONE, min(gauge, 1)
    parts.card(canvas, TOOL, theme.LIGHT_ALARM if red else theme.PANEL_EDGE)
    bar = FRect(TOOL.x + 28, TOOL.y + 74, TOOL.w - 56, 28)
    canvas.text("Pressure", (bar.x, TOOL.y + 40), theme.LABEL, theme.PAPER)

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
    canvas.text("steady", (bar.x, y), theme.BODY, theme.MIST)
    canvas.text("may skip", (up_to((STEADY_UP_TO + RED_ZONE) / 2), y), theme.BODY, theme.MIST, "center")
    canvas.text(
        "tears" if hand.pencil.tears else "snaps", (bar.right, y), theme.BODY, theme.LIGHT_ALARM, "midright"
    )
    if gauge:
        canvas.text(
            f"{hand.reach(pressure):.0f} mm", (bar.right, TOOL.y + 40), theme.LABEL, theme.PAPER, "midright"
        )
        risk = hand.skip_chance(pressure)
        words = f"{max(risk, 0.01):.0%} chance that it skips" if risk else "Safe: it will not skip"
    else:
        words = idle
    canvas.text(words, (bar.x, TOOL.bottom - 38), theme.BODY, theme.PAPER if gauge else theme.MIST)


def draw_obstacle_help(canvas: Canvas) -> None:
    parts.card(canvas, TOOL)
    canvas.text("Obstacles", (TOOL.x + 28, TOOL.y + 40), theme.LABEL, theme.PAPER)
    words = (
        f"A line of up to {OBSTACLE_LENGTH:g} mm that stops both pencils. Keep it {KEEP_OUT:g} mm "
        "from the dots, and off the paths and the star."
    )
    canvas.paragraph(words, (TOOL.x + 28, TOOL.y + 88), theme.BODY, theme.MIST, TOOL.w - 56, height=136)
