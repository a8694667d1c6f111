"""The end of a game night."""

from pygame import FRect

from game.menu.night import plan
from game.scenes import parts
from game.storage.nights import Night
from game.ui import backdrops, particles, shapes, theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, columns
from game.ui.scene import Scene

_FLOOR = 820
_HEIGHTS = {1: 360, 2: 270, 3: 200}
_METALS = {1: theme.GOLD, 2: "#D5DAEA", 3: "#E0A374"}
_ACROSS = (0, -1, 1)  # Where the first three stand.


def cheer(scene: Scene) -> None:
    scene.app.sound.play("fanfare")
    for x in (420, 960, 1500):
        scene.timeline.linger(particles.sparks((x, 300), [theme.GOLD, theme.PAPER, theme.MIST], 26, 420, 2.4))


def draw(canvas: Canvas, night: Night, risen: float) -> None:
    table = plan.standings(night)
    backdrops.night(canvas)
    winners = [night.players[standing.player].name for standing in table if standing.place == 1]
    headline = f"{parts.listed(winners)} {'share' if len(winners) > 1 else 'wins'} the night!"
    headline = "Everyone shares the night!" if len(winners) == len(table) else headline
    canvas.text(
        headline, (STAGE.centerx, 100), theme.HEADLINE, theme.PAPER, "center", width=1800, opacity=risen
    )
    for across, standing in zip(_ACROSS, table, strict=False):
        player, metal = night.players[standing.player], _METALS[standing.place]
        height = round(130 + (_HEIGHTS[standing.place] - 130) * risen)
        step = FRect(
            STAGE.centerx + 440 * (across + 0.5 * (len(table) == 2)) - 210, _FLOOR - height, 420, height
        )
        canvas.panel(step, 18, metal, theme.blend(metal, theme.WHITE, 0.5), 4)
        canvas.text(str(standing.place), (step.centerx, step.y + 52), theme.HEADLINE, theme.INK, "center")
        score = f"{standing.points} points · {parts.counted(standing.wins, 'win')}"
        canvas.text(score, (step.centerx, step.y + 112), theme.LABEL, theme.INK, "center")
        canvas.text(
            player.name, (step.centerx, step.y - 42), theme.TITLE, theme.PAPER, "center", width=step.w
        )
        parts.badge(canvas, parts.style_of(player), (step.centerx, step.y - 122), 36)
        if standing.place == 1:
            star = shapes.gold_star(Art().glow((0, 0), 96, theme.GOLD, 0.6), (0, 0), 38)
            canvas.paint(star, (step.centerx, step.y - 222), risen)
    if rest := table[len(_ACROSS) :]:
        row = FRect(0, _FLOOR + 26, 360 * len(rest), 104).move_to(centerx=STAGE.centerx)
        for rect, standing in zip(columns(row, len(rest), 14), rest, strict=True):
            player = night.players[standing.player]
            parts.card(canvas, rect)
            parts.badge(canvas, parts.style_of(player), (rect.x + 36, rect.centery))
            canvas.text(
                f"{standing.place}. {player.name}",
                (rect.x + 66, rect.centery - 19),
                theme.LABEL,
                theme.PAPER,
                width=rect.w - 80,
            )
            canvas.text(f"{standing.points} points", (rect.x + 66, rect.centery + 19), theme.BODY, theme.MIST)
