"""The score sheet of the set, on paper and as a screen of its own."""

from collections.abc import Iterator

from pygame import FRect

from game.core.play.match import Match
from game.core.words import _, ngettext
from game.games.life_and_fortune.hands import GAMES
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.sets import Set
from game.games.life_and_fortune.view import captions
from game.games.life_and_fortune.view.words import SHEET_ROWS, set_verdict
from game.scenes import parts
from game.scenes.faces import Mood, draw_portrait
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE, centred, columns, rest, rows
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.text.typesetting import width_of
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget

_PAPER = centred((STAGE.centerx, 540), 1300, 800)
_UNATTENDED_SECONDS = 4.0


def last_played(fortune: Fortune) -> tuple[int, Set]:
    """Return the number of the set to show, and the set. A finished set stays until the next is dealt."""
    number = len(fortune.sets) - (
        fortune.phase == "deal" and len(fortune.sets) > 1 and not fortune.sets[-1].results
    )
    return number, fortune.sets[number - 1]


def draw_sheet(canvas: Canvas, match: Match[Fortune], fortune: Fortune, rect: FRect) -> None:
    (number, sheet), inner = last_played(fortune), rect.inflate(-48, -40)
    backdrops.paper(canvas, rect)
    head, *lines = rows(inner.move_to(y=inner.y + 20, h=inner.h - 116), len(SHEET_ROWS) + 1, 0)
    title = canvas.text(_("Set {number}", number=number), (head.x + 12, head.centery), theme.TITLE, theme.INK)
    labels = list(map(str, SHEET_ROWS))
    margin = max(title.w, flow.widest(labels, theme.NAME)) + 50
    for index, (line, label) in enumerate(zip(lines, labels, strict=True)):
        if index >= len(GAMES):
            canvas.panel(line, 2, theme.INK, opacity=0.07)
        elif index == len(sheet.results) - 1:
            canvas.panel(line, 2, theme.GOLD, opacity=0.22)
        canvas.paint(Art().line([(0, 0), (line.w, 0)], theme.INK, 1.5, opacity=0.25), line.topleft)
        canvas.text(label, (line.x + 12, line.centery), theme.NAME, theme.INK)
    star = shapes.star(20)
    for seat, (column, player) in enumerate(
        zip(columns(rest(head, margin), fortune.players, 0), match.players, strict=True)
    ):
        style, x = parts.style(match, seat), column.centerx
        mood: Mood = "glad" if sheet.results and seat in sheet.results[-1].stars else "calm"
        draw_portrait(canvas, player, seat, (x, head.y + head.h * 0.12), round(head.h * 0.38), mood)
        canvas.text(
            player.name,
            (x, head.y + head.h * 0.74),
            theme.NAME,
            style.on_paper,
            "center",
            width=column.w - 10,
        )
        for line, result in zip(lines, sheet.results, strict=False):
            if seat in result.stars:
                canvas.paint(
                    star, (x + width_of(str(result.points[seat]), theme.EXCLAMATION) / 2 + 26, line.centery)
                )
            canvas.text(
                str(result.points[seat]), (x, line.centery), theme.EXCLAMATION, style.on_paper, "center"
            )
        canvas.text(str(sheet.sum(seat)), (x, lines[-2].centery), theme.TITLE, theme.INK, "center")
        if seat == sheet.winner:
            canvas.panel(
                centred((x, lines[-1].centery), min(column.w - 12, 150), lines[-1].h - 16), 16, theme.GOLD
            )
        sets = ngettext("{n} won", "{n} won", fortune.scores[seat]) if any(fortune.scores) else "–"
        canvas.text(
            sets, (x, lines[-1].centery), theme.NAME, theme.INK, "center", width=min(column.w - 16, 146)
        )
    words = set_verdict(sheet, match.players)
    canvas.paragraph(
        words, (inner.centerx, lines[-1].bottom + 30), theme.CAPTION, theme.INK, inner.w, "center", height=96
    )


class SetSheet(Overlay):
    open_to_phones = True

    def __init__(self, app: App, match: Match[Fortune], fortune: Fortune, *, unattended: bool) -> None:
        super().__init__(app)
        self.match, self.fortune, self._age = match, fortune, 0.0
        self._unattended = unattended
        app.sound.play("page")

    def widgets(self) -> Iterator[Widget]:
        button = Button("continue", _("Continue"), self.back, main=True, least=320)
        yield from flow.row([button], parts.FOOT_LINE.move_to(centery=1000), "centre")

    def update(self, seconds: float) -> bool:
        self._age += seconds * self.speed
        if self._age > _UNATTENDED_SECONDS and self._unattended:
            self.back()
        return False

    def paint(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self.match, self.fortune, _PAPER)
        if self.fortune.phase == "deal" and (results := self.fortune.sheet):
            news = captions.stars_for([self.match.players[seat] for seat in results[-1].stars])
            why = captions.why_nobody_threw(self.fortune.hands)
            canvas.text(
                news, (STAGE.centerx, 46 if why else 76), theme.HEADLINE, theme.PAPER, "center", width=1800
            )
            canvas.text(why, (STAGE.centerx, 112), theme.LABEL, theme.GOLD, "center", width=1800)
