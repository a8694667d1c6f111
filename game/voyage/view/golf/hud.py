"""A hole at the table: the other golfers' lines on the sheet, and everyone's score beside it."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
import shapely
from pygame import FRect

from game.core.plane import Point, ahead
from game.core.play.match import Match
from game.core.records.record import Player
from game.core.words import _, ngettext
from game.flicking.paths import Path
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.games.stroke_star.view.board.camera import Camera
from game.games.stroke_star.view.hud import corners
from game.scenes import parts
from game.scenes.faces import Mood, draw_face
from game.sky_view import strokes
from game.sky_view.dots import draw_dot
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.layout import rows
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.voyage.chapters import Stop
from game.voyage.golf.round import Round, most_on, par_of
from game.voyage.view.golf import card, wording
from game.voyage.view.table.stop_hud import StopHud

_BOARD = corners.column(1).move_to(y=112, h=852)
_ROW = 106
_FACE = 27
_CLEAR = 2.5 * _FACE  # How far a face on the sheet keeps from the middle of anything else.
_FAINT = 0.6  # The opacity of the lines of those who wait.


class HoleHud(StopHud):
    """What the table shows in one golfer's turn. `lines` are the paths of the others."""

    def __init__(self, played: Round, hole: Stop, golfer: Player, lines: Mapping[Player, Path]) -> None:
        super().__init__(hole.page)
        self.round, self.golfer, self.lines, self._hole = played, golfer, lines, hole
        self.up_next = played.queue(hole)[1:2]
        self._key = object()
        self._faces: list[Point] = []  # Where the face of each line lies. They are placed at the first draw.

    def progress(self, race: Race) -> str:
        holes = self.round.holes
        return _("Hole {number} of {count}", number=holes.index(self._hole) + 1, count=len(holes))

    def aside(self, race: Race) -> str:
        return _("Par {par}", par=self.page.par)

    def draw_on_paper(self, canvas: Canvas, camera: Camera, race: Race) -> None:
        sheet, dots = camera.sheet, [line.dot for line in self.lines.values()]
        self._faces = self._faces or _places_for_faces(sheet, dots, race)
        for golfer, line in self.lines.items():
            for stroke in strokes.recent_strokes(line):
                canvas.paint(strokes.finished(sheet, stroke, parts.style_of(golfer)), opacity=_FAINT)
        for golfer, dot, face in zip(self.lines, dots, self._faces, strict=True):
            style = parts.style_of(golfer)
            canvas.paint(Art().line([sheet.at(dot), face], style.on_paper, 2, dash=(2, 5)))
            draw_dot(canvas, sheet, dot, style, 0.8)
        for golfer, face in zip(self.lines, self._faces, strict=True):
            self._draw_marker(canvas, golfer, face)
        if self.lines:
            draw_dot(canvas, sheet, race.dots[0], parts.style_of(self.golfer))

    def draw_score(self, canvas: Canvas, match: Match[Race], race: Race) -> None:
        x, width, flicks = corners.column(0).centerx, corners.WIDTH, flicks_made(race)
        canvas.text(str(flicks), (x, 630), theme.LOGO, parts.style_of(self.golfer).on_night, "center")
        words = ngettext("flick so far", "flicks so far", flicks)
        canvas.text(words, (x, 706), theme.CAPTION, theme.PAPER, "center", width=width)
        canvas.paragraph(race.sky.idea, (x, 790), theme.CAPTION, theme.MIST, width, "center", height=180)
        for golfer in self.up_next:
            canvas.text(_("up next"), (x, 124), theme.LABEL, theme.MIST, "center", width=width)
            canvas.text(
                golfer.name, (x, 166), theme.NAME, parts.style_of(golfer).on_night, "center", width=width
            )
        golfers = self.round.golfers
        places = rows(_BOARD.move_to(h=_ROW * len(golfers)), len(golfers), 8)
        for golfer, row in zip(golfers, places, strict=True):
            canvas.layer((self._key, golfer), partial(self._paint_row, golfer, row), row.inflate(16, 16))
            if golfer == self.golfer:
                self._draw_count(canvas, golfer, row, flicks)

    def _flicks_of(self, golfer: Player) -> int:
        play = self.round.play(self._hole, golfer)
        return play.score or len(play.log)

    def _mood_of(self, golfer: Player) -> Mood:
        score = self.round.play(self._hole, golfer).score
        return "glad" if 0 < score <= par_of(self._hole) else "calm"

    def _draw_marker(self, canvas: Canvas, golfer: Player, at: Point) -> None:
        """Draw a golfer's face on the sheet, with the count of their flicks on its rim."""
        draw_face(canvas, golfer, 0, at, _FACE, self._mood_of(golfer))
        rim = at[0] + _FACE * 0.9, at[1] + _FACE * 0.7
        canvas.paint(Art().disc((0, 0), 17, parts.style_of(golfer).on_paper, theme.WHITE, 2), rim)
        canvas.text(str(self._flicks_of(golfer)), rim, theme.exactly(theme.SMALL), theme.WHITE, "center")

    def _paint_row(self, golfer: Player, row: FRect, canvas: Canvas) -> None:
        """Paint a golfer's row, with a star if they have reached it. Only a waiting golfer's has a count."""
        style, score = parts.style_of(golfer), self.round.play(self._hole, golfer).score
        if golfer == self.golfer:
            canvas.panel(row, 14, theme.WHITE, theme.GOLD, 5)
        else:
            canvas.panel(row, 14, theme.PAPER)
        draw_face(canvas, golfer, 0, (row.x + 38, row.bottom - 34), _FACE, self._mood_of(golfer))
        name = theme.exactly(theme.LABEL)
        canvas.text(golfer.name, (row.centerx, row.y + 19), name, style.on_paper, "center", width=row.w - 20)
        if self.round.total(golfer):
            to_par, at = wording.to_par(self.round.to_par(golfer)), (row.centerx + 4, row.bottom - 34)
            canvas.text(to_par, at, theme.exactly(theme.NAME), theme.FAINT_INK, "center")
        if 0 < score < most_on(self._hole):
            canvas.paint(shapes.star(17), (row.x + 66, row.bottom - 19))
        if score:
            card.draw_score(canvas, score, par_of(self._hole), _count_in(row), 28, style.on_paper)
        elif golfer != self.golfer:
            self._draw_count(canvas, golfer, row, self._flicks_of(golfer))

    def _draw_count(self, canvas: Canvas, golfer: Player, row: FRect, flicks: int) -> None:
        ink = parts.style_of(golfer).on_paper
        canvas.text(str(flicks), _count_in(row), theme.exactly(theme.TITLE), ink, "center")


def _count_in(row: FRect) -> Point:
    return row.right - 38, row.bottom - 34


def _places_for_faces(sheet: Sheet, dots: Sequence[Point], race: Race) -> list[Point]:
    """Return a place on the stage near each dot where a face hides no dot, no face and no way to the star."""
    way = shapely.LineString(sheet.line([race.dots[0], race.sky.star.at]))
    taken = [way, *map(shapely.Point, sheet.line([*dots, *race.stardust]))]
    paper, places = sheet.rect.inflate(-_CLEAR, -_CLEAR), []
    for dot in sheet.line(dots):
        around = [
            ahead(dot, math.radians(degrees), ring * (_CLEAR + 1))
            for ring in (1, 1.5, 2, 3)
            for degrees in range(-90, 270, 30)
        ]
        gaps = np.ravel(shapely.distance(shapely.GeometryCollection(taken), shapely.points(around)))
        free = (at for at, gap in zip(around, gaps, strict=True) if gap > _CLEAR and paper.collidepoint(at))
        places.append(next(free, around[0]))
        taken.append(shapely.Point(places[-1]))
    return places
