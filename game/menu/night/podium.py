"""The end of a game night."""

from pygame import FRect

from game.catalog import GAMES
from game.core.words import _, listed, ngettext
from game.menu.night import plan
from game.scenes import parts
from game.scenes.podium import METALS, draw_medal, draw_portrait
from game.storage.nights import Night
from game.ui import backdrops, particles, theme
from game.ui.art import Art
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, columns
from game.ui.scene import Scene

_FLOOR = 820
_HEIGHTS = {1: 370, 2: 310, 3: 256}
_ACROSS = (0, -1, 1)  # Where the first three stand.


def cheer(scene: Scene) -> None:
    scene.app.sound.play("fanfare")
    for x in (420, 960, 1500):
        scene.timeline.linger(particles.sparks((x, 300), [theme.GOLD, theme.PAPER, theme.MIST], 26, 420, 2.4))


def draw(canvas: Canvas, night: Night, risen: float) -> None:
    table = plan.standings(night)
    backdrops.night(canvas)
    winners = [night.players[standing.player].name for standing in table if standing.place == 1]
    headline = ngettext(
        "{names} wins the night!", "{names} share the night!", len(winners), names=listed(winners)
    )
    if len(winners) == len(table):
        headline = _("Everyone shares the night!")
    canvas.text(
        headline, (STAGE.centerx, 100), theme.HEADLINE, theme.PAPER, "center", width=1800, opacity=risen
    )
    for across, standing in zip(_ACROSS, table, strict=False):
        height = round(170 + (_HEIGHTS[standing.place] - 170) * risen)
        step = FRect(
            STAGE.centerx + 440 * (across + 0.5 * (len(table) == 2)) - 210, _FLOOR - height, 420, height
        )
        _draw_step(canvas, step, night, standing, risen)
    if rest := table[len(_ACROSS) :]:
        row = FRect(0, _FLOOR + 26, 360 * len(rest), 104).move_to(centerx=STAGE.centerx)
        for rect, standing in zip(columns(row, len(rest), 14), rest, strict=True):
            player = night.players[standing.player]
            parts.card(canvas, rect)
            parts.badge(canvas, parts.style_of(player), (rect.x + 36, rect.centery))
            x, name = rect.x + 66, _("{number}. {name}", number=standing.place, name=player.name)
            canvas.text(name, (x, rect.centery - 19), theme.LABEL, theme.PAPER, width=rect.w - 80)
            canvas.text(_points(standing), (x, rect.centery + 19), theme.BODY, theme.MIST, width=rect.w - 80)


def _points(standing: plan.Standing) -> str:
    return ngettext("{n} point", "{n} points", standing.points)


def _draw_step(canvas: Canvas, step: FRect, night: Night, standing: plan.Standing, risen: float) -> None:
    player, metal = night.players[standing.player], METALS[standing.place]
    canvas.panel(step, 16, theme.PAPER)
    canvas.panel(step.move_to(h=18), 9, metal)
    ribbons, colour = Art(), parts.style_of(player).on_paper
    for way in (-1, 1):
        ribbons.shape([(way * x, y) for x, y in ((30, 18), (42, 66), (20, 56), (8, 72), (0, 24))], colour)
    canvas.paint(ribbons, (step.x + 78, step.y + 84))
    draw_medal(canvas, standing.place, (step.x + 78, step.y + 84), 50)
    wins, width = ngettext("{n} win", "{n} wins", standing.wins), step.w - 170
    canvas.text(_points(standing), (step.x + 150, step.y + 68), theme.TITLE, theme.INK, width=width)
    canvas.text(wins, (step.x + 152, step.y + 116), theme.LABEL, theme.FAINT_INK, width=width)
    won = [
        GAMES[each.game].title
        for each in night.fixtures
        if (standing.player, plan.WIN) in zip(each.seats, each.points, strict=False)
    ]
    if risen == 1 and won:
        room = FRect(step.x + 34, step.y + 168, step.w - 68, step.h - 180)
        canvas.block(_("Won {games}", games=listed(list(dict.fromkeys(won)))), room, theme.CAPTION, theme.INK)
    canvas.text(player.name, (step.centerx, step.y - 42), theme.TITLE, theme.PAPER, "center", width=step.w)
    first = standing.place == 1
    canvas.paint(Art().glow((0, 0), 170, theme.GOLD, 0.9), (step.centerx, step.y - 170), risen * first)
    draw_portrait(
        canvas, player, standing.player, (step.centerx, step.y - 170), 84, "glad" if first else "calm"
    )
