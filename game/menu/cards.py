"""What the menu shows: a card for the Voyage, game night and each game, and the newest constellations."""

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _, listed, ngettext
from game.scenes import stargazing
from game.scenes.game_spec import Game
from game.sky.library.constellations import Constellation
from game.storage.bundled import ART
from game.ui import theme
from game.ui.layout import centred
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.voyage.journeys.journeys import Journey

# The stars of the Big Dipper, as fractions of the card's size.
_DIPPER = ((0.12, 0.2), (0.29, 0.14), (0.41, 0.2), (0.56, 0.27), (0.6, 0.42), (0.85, 0.42), (0.89, 0.24))
_ROOM_FOR_A_TAGLINE = 260  # A game's card shows its tagline from this height up.


def draw_constellation(canvas: Canvas, constellation: Constellation, rect: FRect) -> None:
    stargazing.draw_constellation(
        canvas, constellation, FRect(rect.x + 14, rect.y + 14, rect.w - 28, rect.h - 84), 3.6
    )
    at = rect.centerx, rect.bottom - 36
    canvas.text(constellation.name, at, theme.CAPTION, theme.MIST, "center", width=rect.w)


def draw_game(game: Game, canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        backdrops.paper(layer, rect, 14)
        left, width, foot = rect.x + 24, rect.w - 48, rect.bottom - 26
        roomy = rect.h >= _ROOM_FOR_A_TAGLINE
        title_y = foot - 78 if roomy else foot - 40
        layer.picture(game.picture, FRect(rect.x + 20, rect.y + 14, rect.w - 40, title_y - rect.y - 46))
        layer.text(game.title, (left, title_y), theme.TITLE, theme.INK, width=width + 8)
        if roomy:
            style = theme.exactly(theme.BODY)
            layer.text(str(game.tagline), (left, foot - 34), style, theme.FAINT_INK, width=width + 16)
        layer.text(game.for_whom, (left, foot), theme.exactly(theme.SMALL), theme.DARK_GOLD)

    canvas.layer(("card", game.id, rect.size), paint, centred(rect.center, rect.w + 60, rect.h + 80))


def draw_night(champions: tuple[Player, ...], canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        layer.shadow(rect)
        backdrops.cloth(layer, rect, 14, "#8A3258", "#43183E")
        picture = FRect(rect.x + 12, rect.y + 12, 180, rect.h - 24)
        x, width = rect.x + 204, rect.w - 218
        layer.text(_("Game night"), (x, rect.y + 50), theme.TITLE, theme.PAPER, width=width)
        words = _("An evening for up to eight")
        if not champions:
            layer.picture(ART / "game-night.svg", picture)
        else:
            from game.scenes.faces import (
                draw_face,
            )  # Imported late, so that a new household's menu opens sooner.

            draw_face(layer, champions[0], 0, picture.move(0, 6).center, 72, "glad")
            words = ngettext(
                "{names} wears the crown",
                "{names} wear the crown",
                len(champions),
                names=listed([player.name for player in champions]),
            )
        layer.block(words, FRect(x, rect.y + 80, width, rect.h - 88), theme.CAPTION, theme.PAPER)

    canvas.layer(("night card", champions), paint, centred(rect.center, rect.w + 60, rect.h + 80))


def draw_voyage(journey: Journey, canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        layer.shadow(rect)
        backdrops.cloth(layer, rect, 14, "#5A3E9C", "#1F2A66")
        layer.panel(rect, 14, None, theme.GOLD, 4)
        stars = tuple((rect.x + x * rect.w, rect.y + 0.8 * y * rect.h) for x, y in _DIPPER)
        backdrops.constellation(layer, [(*stars, stars[3])], 7)
        x, y, width = rect.centerx, rect.y + 196, rect.w - 48
        layer.text(_("The Voyage"), (x, y), theme.HEADLINE, theme.PAPER, "center", width=width)
        words = _("Flick your way across six constellations")
        layer.paragraph(words, (x, y + 58), theme.CAPTION, theme.PAPER, width, "center", height=76)
        pill = centred((x, rect.bottom - 58), width - 30, 72)
        layer.panel(pill, 36, theme.GOLD)
        words = (
            ngettext("Go on, with {n} medal", "Go on, with {n} medals", medals) if medals else _("Start here")
        )
        layer.text(words, pill.center, theme.NAME, theme.INK, "center", width=pill.w - 40)

    medals = journey.medals
    canvas.layer(("voyage card", medals), paint, centred(rect.center, rect.w + 60, rect.h + 80))
