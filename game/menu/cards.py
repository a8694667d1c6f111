"""What the menu shows: a card for the Voyage, game night and each game, and the newest constellations."""

from pygame import FRect

from game.core.records.record import Player
from game.core.words import _, listed, ngettext
from game.scenes import constellation_art
from game.scenes.game_spec import Game
from game.sky.library.constellations import Constellation
from game.storage.bundled import ART
from game.ui import theme
from game.ui.layout import centred
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.voyage.journeys.journeys import Journey

# The stars of the Big Dipper, from the corner of the Voyage's card.
_DIPPER = ((26, 52), (58, 46), (78, 66), (102, 90), (98, 126), (144, 140), (158, 100))
_WORDS_FROM = 184  # Where the words begin on the cards of the Voyage and game night.
_GAME_TITLE = theme.Type(theme.TITLE.face, 36, exact=True)


def draw_constellation(canvas: Canvas, constellation: Constellation, rect: FRect) -> None:
    constellation_art.draw_constellation(
        canvas, constellation, FRect(rect.x + 14, rect.y + 14, rect.w - 28, rect.h - 84), 3.6
    )
    at = rect.centerx, rect.bottom - 36
    canvas.text(constellation.name, at, theme.CAPTION, theme.MIST, "center", width=rect.w)


def draw_featured(game: Game, canvas: Canvas, rect: FRect) -> None:
    """Draw the large card of the game that has the place of honour."""

    def paint(layer: Canvas) -> None:
        layer.shadow(rect)
        backdrops.cloth(layer, rect, 14, "#1F7FC4", "#173A8C")
        layer.panel(rect, 14, None, theme.GOLD, 4)
        inside = rect.inflate(-72, -56)
        picture = inside.move_to(w=750, h=236).move_to(right=inside.right + 8, bottom=inside.bottom + 8)
        layer.picture(game.picture, picture)
        left, width = inside.x, picture.x - inside.x - 24
        title = layer.text(game.title, (left, rect.y + 60), theme.HEADLINE, theme.PAPER, width=inside.w - 260)
        layer.text(
            game.for_whom, (inside.right, rect.y + 52), theme.LABEL, theme.PAPER, "midright", width=240
        )
        pill = FRect(left, inside.bottom - 80, width - 10, 76)
        room = FRect(left, title.bottom + 16, width, pill.y - title.bottom - 32)
        layer.block(str(game.tagline), room, theme.EXCLAMATION, theme.PAPER)
        layer.panel(pill, 38, theme.GOLD)
        layer.text(_("Play together"), pill.center, theme.NAME, theme.INK, "center", width=pill.w - 40)

    canvas.layer(("featured card", game.id), paint, _with_shadow(rect))


def draw_game(game: Game, canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        backdrops.paper(layer, rect, 14)
        inside = rect.inflate(-36, -32)
        layer.picture(game.picture, inside.move_to(h=106))
        layer.block(game.title, inside.move_to(y=inside.y + 104, h=64), _GAME_TITLE, theme.INK)
        at, style = (inside.x, inside.y + 178), theme.exactly(theme.FINE)
        layer.paragraph(str(game.tagline), at, style, theme.FAINT_INK, inside.w, height=64)
        at = inside.x, inside.bottom - 10
        layer.text(game.for_whom, at, theme.exactly(theme.SMALL), theme.DARK_GOLD, width=inside.w)

    canvas.layer(("card", game.id, rect.size), paint, _with_shadow(rect))


def draw_night(champions: tuple[Player, ...], canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        layer.shadow(rect)
        backdrops.cloth(layer, rect, 14, "#8A3258", "#43183E")
        picture = FRect(rect.x + 16, rect.y + 12, _WORDS_FROM - 32, rect.h - 24)
        x, width = rect.x + _WORDS_FROM, rect.w - _WORDS_FROM - 20
        layer.text(_("Game night"), (x, rect.y + 40), theme.TITLE, theme.PAPER, width=width)
        words = _("An evening for up to eight")
        if not champions:
            layer.picture(ART / "game-night.svg", picture)
        else:
            from game.scenes.faces import (
                draw_face,
            )  # Imported late, so that a new household's menu opens sooner.

            draw_face(layer, champions[0], 0, picture.move(0, 6).center, 50, "glad")
            words = ngettext(
                "{names} wears the crown",
                "{names} wear the crown",
                len(champions),
                names=listed([player.name for player in champions]),
            )
        layer.block(words, FRect(x, rect.y + 68, width, rect.h - 80), theme.CAPTION, theme.PAPER)

    canvas.layer(("night card", champions), paint, _with_shadow(rect))


def draw_voyage(journey: Journey, canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        layer.shadow(rect)
        backdrops.cloth(layer, rect, 14, "#5A3E9C", "#1F2A66")
        stars = tuple((rect.x + x, rect.y + y) for x, y in _DIPPER)
        backdrops.constellation(layer, [(*stars, stars[3])], 5)
        x, width = rect.x + _WORDS_FROM, rect.w - _WORDS_FROM - 20
        layer.text(_("The Voyage"), (x, rect.y + 40), theme.TITLE, theme.PAPER, width=width)
        words = _("Cross the sky, or play golf")
        layer.block(words, FRect(x, rect.y + 66, width, 68), theme.CAPTION, theme.PAPER)
        words = (
            ngettext("Go on, with {n} medal", "Go on, with {n} medals", medals) if medals else _("Set out")
        )
        layer.text(words, (x, rect.bottom - 30), theme.exactly(theme.LABEL), theme.GOLD, width=width)

    medals = journey.medals
    canvas.layer(("voyage card", medals), paint, _with_shadow(rect))


def _with_shadow(rect: FRect) -> FRect:
    return centred(rect.center, rect.w + 60, rect.h + 80)
