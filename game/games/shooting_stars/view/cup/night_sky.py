"""The constellations that a cup leaves: one for each heat, kept in Our sky under a name of its own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.core.errors import RefusedError
from game.core.plane import Line
from game.core.play.match import Match, up_to
from game.core.play.shares import Share, shares_of
from game.core.records.record import Record
from game.core.tasks import Task
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.cup.paper import paint_heat
from game.scenes import parts
from game.scenes.game_spec import Game
from game.scenes.rising import figure_of, keep_unasked, rising
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.sky_view.sheet import Sheet
from game.storage.saves import RECORDS, Save
from game.ui import theme
from game.ui.layout import MARGIN, STAGE, centred, columns, fit_lines
from game.ui.motion import ease_in_out, part
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.render.pixel_canvas import around

_HEAVENS = FRect(MARGIN, 136, STAGE.w - 2 * MARGIN, 256)
_WIDEST = 400  # The most width that one constellation takes.
_NAME_HEIGHT = 46
_CARD, _CARDS_IN_A_ROW, _CARD_GAP = (580, 404), 3, 28
_MOST_HEATS = 6  # The most constellations that fit side by side.


@dataclass(eq=False)
class HeatStars:
    """One heat's paths, on their way from its card on the table to their place among the stars."""

    match: Match[Heat]
    file_name: str
    constellation: Constellation
    shares: list[Share]  # What each seat did in the heat.
    card: FRect
    place: FRect  # The room for the figure and its name.

    def __post_init__(self) -> None:
        match, figure = self.match, figure_of(self.match.state.paths)
        self._on_paper = list(map(Sheet.fitted(match.state.sky, self.card).line, figure))
        self._risen = fit_lines(figure, self.place.move_to(h=self.place.h - _NAME_HEIGHT).inflate(-50, -30))
        self._colours = [
            parts.style(match, seat).on_night
            for seat, path in enumerate(match.state.paths)
            for _line in figure_of([path])
        ]

    def draw(self, canvas: Canvas, share: float) -> None:
        """Draw the heat at `share` of its rise: the paper darkens, its joints light up, and they lift off."""
        dark, risen = ease_in_out(part(share, 0.22, 0.5)), ease_in_out(part(share, 0.52, 1))
        if dark < 1:
            paint = partial(paint_heat, room=self.card, match=self.match)
            canvas.slow_layer((self, "card"), paint, self.card.inflate(24, 24), 1 - dark)
        if risen == 0:
            canvas.slow_layer(
                (self, "low"), partial(self._paint, self._on_paper), self.card.inflate(60, 60), dark
            )
        elif risen < 1:
            self._draw_rising(canvas, rising(self._on_paper, self._risen, risen))
        else:
            canvas.layer((self, "high"), partial(self._paint, self._risen), self.place.inflate(30, 30))
            at = self.place.centerx, self.place.bottom - _NAME_HEIGHT / 2
            canvas.text(
                self.constellation.name, at, theme.CAPTION, theme.MIST, "center", width=self.place.w - 12
            )

    def _paint(self, figure: Sequence[Line], canvas: Canvas) -> None:
        for line, colour in zip(figure, self._colours, strict=True):
            if len(line) > 1:
                canvas.paint(Art().line(line, colour, 2, opacity=0.75))
        for line in figure:
            for point in line:
                backdrops.starlight(canvas, point, 2.6)

    def _draw_rising(self, canvas: Canvas, figure: Sequence[Line]) -> None:
        """Draw with plain lines and one sprite, which keeps hundreds of moving stars cheap."""
        star = canvas.sprite(Art().glow((0, 0), 14, theme.GOLD, 0.6).disc((0, 0), 2.6, theme.WHITE))
        lines = tuple(tuple(map(canvas.to_pixel, line)) for line in figure)
        corners = [(x - star.width // 2, y - star.height // 2) for line in lines for x, y in line]

        def draw(surface: Surface) -> None:
            for line, colour in zip(lines, self._colours, strict=True):
                if len(line) > 1:
                    pygame.draw.aalines(surface, colour, closed=False, points=line)
            surface.fblits([(star, corner) for corner in corners], pygame.BLEND_PREMULTIPLIED)

        canvas.direct((self, lines), around(corners, star.width + 2), draw)


def keep_constellation(match: Match[Heat], save: Save) -> None:
    """Keep a finished heat's paths in Our sky, under a name that no other heat of its cup is given."""
    keep_unasked(save.home, save.game_name(match.record), match.record, dict(enumerate(match.state.paths)))


def stars_of(game: Game, last: Match[Heat], save: Save) -> Task[list[HeatStars]]:
    """Return the heats of a finished cup, but for any whose files have been removed or damaged since."""
    heats = []
    for name in file_names(last, save)[-_MOST_HEATS:]:
        record = save.home.load(f"{RECORDS}/{name}", Record)
        kept = save.home.load(f"{constellations.FOLDER}/{name}", Constellation)
        yield
        if record and kept and record.game == game.id:
            with suppress(RefusedError):
                match = game.match(up_to(record, 0))
                yield
                shares = yield from shares_of(match, record)
                heats.append((match, name, kept, shares))
    row = centred(_HEAVENS.center, min(_HEAVENS.w, _WIDEST * len(heats)), _HEAVENS.h)
    places = zip(heats, _cards(len(heats)), columns(row, len(heats) or 1, 12), strict=False)
    return [HeatStars(*heat, card, place) for heat, card, place in places]


def file_names(last: Match[Heat], save: Save) -> list[str]:
    """Return the name under which each heat of a finished cup was filed."""
    numbers = range(1, last.series.number + 1)
    return [save.game_name(replace(last.record, series=replace(last.series, number=n))) for n in numbers]


def _cards(count: int) -> Iterator[FRect]:
    """Yield the cards' places on the table, in centred rows."""
    rows = -(-count // _CARDS_IN_A_ROW)
    for number in range(count):
        row, column = divmod(number, _CARDS_IN_A_ROW)
        across = min(count - row * _CARDS_IN_A_ROW, _CARDS_IN_A_ROW)
        x = STAGE.centerx + (column - (across - 1) / 2) * (_CARD[0] + _CARD_GAP)
        yield centred((x, 600 + (row - (rows - 1) / 2) * (_CARD[1] + _CARD_GAP)), *_CARD)
