"""The card that shows one stop: its picture, its idea and its goals."""

from functools import partial

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _, ngettext
from game.scenes import parts
from game.scenes.faces import draw_face
from game.scenes.navigator import navigator_of
from game.sky.library.books import Page
from game.sky.library.skies import copy_of
from game.sky_view.dots import draw_dot
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button
from game.voyage.chapters import Stop
from game.voyage.journeys.journeys import Visit
from game.voyage.view import medals
from game.voyage.view.table.trip import Trip

CARD = FRect(1320, 70, 552, 870)
_PICTURE = FRect(CARD.x + 18, CARD.y + 26, CARD.w - 36, 365)
_LEFT, _WIDTH = CARD.x + 32, CARD.w - 64
FOOT = FRect(_LEFT, CARD.bottom - 96, _WIDTH, parts.BUTTON_HEIGHT)
_REMIX = FRect(_PICTURE.x, _PICTURE.y + 8, _PICTURE.w - 8, 56)


def buttons(trip: Trip, stop: Stop, why_not: str = "") -> list[Button]:
    label = _("Play on") if trip.is_under_way(stop) else _("Play")
    play = Button("play", label, lambda: trip.play(stop), main=True, disabled=why_not)
    watch = Button("watch", _("Best run"), lambda: trip.watch(stop))
    edit = partial(navigator_of(trip.app).edit_sky, copy_of(stop.page.sky))
    remix = Button("remix", _("Remix"), edit, tip=_("Open a copy in the sky editor"), for_phones=False)
    foot = flow.row([watch, play] if stop.visit(trip.journey).flicks else [play], FOOT, "fill")
    return [*foot, *flow.row([remix], _REMIX, "right")]


def draw(canvas: Canvas, stop: Stop, visit: Visit, why_not: str = "", *, under_way: bool) -> None:
    def paint(layer: Canvas) -> None:
        _paint(layer, stop, visit, why_not, under_way=under_way)

    canvas.layer(
        ("stop", stop.page.sky, stop.page.par, visit, why_not, under_way), paint, CARD.inflate(70, 80)
    )


def paint_goals(canvas: Canvas, page: Page, visit: Visit, y: float) -> float:
    """Paint a line for each medal from `y` down the card, and return the y of the line after them."""
    for medal in medals.shown(page, visit):
        medals.draw(canvas, (_LEFT + 20, y), 20, won=medal in visit.medals)
        canvas.text(medals.goal(page, medal), (_LEFT + 56, y), theme.PROMPT, theme.INK, width=_WIDTH - 56)
        y += 46
    return y


def _paint(canvas: Canvas, stop: Stop, visit: Visit, why_not: str, *, under_way: bool) -> None:
    page, sheet = stop.page, Sheet.fitted(stop.page.sky, _PICTURE)
    backdrops.paper(canvas, CARD, 16)
    with canvas.within(sheet.rect):
        Painter(sheet).draw_sky(canvas)
        draw_dot(canvas, sheet, page.sky.starts[0], theme.seat_style(0))
    canvas.paint(
        Art().shape([(-68, -16), (70, -20), (72, 18), (-66, 22)], "#E3CF96", opacity=0.85), CARD.midtop
    )
    if under_way:
        label = FRect(_PICTURE.x + 10, _PICTURE.bottom - 40, _PICTURE.w - 20, 44)
        canvas.panel(label, 22, theme.NIGHT)
        words = _("A run is under way")
        canvas.text(words, label.center, theme.LABEL, theme.GOLD, "center", width=label.w - 30)
    y = _PICTURE.bottom + 44
    canvas.text(page.sky.name, (_LEFT, y), theme.TITLE, theme.INK, width=_WIDTH)
    canvas.paragraph(page.sky.idea, (_LEFT, y + 50), theme.CAPTION, theme.FAINT_INK, _WIDTH, height=100)
    y = paint_goals(canvas, page, visit, y + 160)
    if why_not:
        canvas.text(why_not, (_LEFT, FOOT.y - 26), theme.SMALL, theme.ALARM, width=_WIDTH)
    elif page.par and visit.flicks:
        best = ngettext("Your best: {n} flick", "Your best: {n} flicks", visit.flicks)
        canvas.text(best, (_LEFT, FOOT.y - 26), theme.SMALL, theme.DARK_GOLD, width=_WIDTH)
    if not page.par and (rival := page.rival):
        draw_face(
            canvas, Player(rival.name, rival.level, face=rival.face), 1, (_LEFT + 44, y + 36), 42, "smug"
        )
        canvas.block(rival.style, FRect(_LEFT + 108, y - 14, _WIDTH - 108, 104), theme.BODY, theme.INK)
