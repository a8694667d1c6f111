"""The rule pages."""

from pygame import FRect

from game.core.words import N_, _
from game.games.battleship.rules import Waters
from game.games.battleship.ships import Options, Ship, read_box
from game.games.battleship.view.grid import GridView
from game.scenes.dialogs.rulebook import Page
from game.ui import theme
from game.ui.render.canvas import Canvas


def _ships(words: str) -> list[Ship]:
    return [frozenset(map(read_box, word.split("-"))) for word in words.split()]


def _example_grid(canvas: Canvas, room: FRect, ships: str = "") -> GridView:
    grid = GridView((room.x + 90, room.y + 42), 64)
    grid.draw_grid(canvas)
    grid.draw_ships(canvas, _ships(ships), theme.seat_style(0).on_paper)
    return grid


def _fleet(canvas: Canvas, room: FRect) -> None:
    _example_grid(canvas, room, "B2-C2-D2-E2 H1-H2-H3 A5-A6-A7 D5-D6 G6-H6 E9-F9 J2 J5 B9 I8")


def _shots(canvas: Canvas, room: FRect) -> None:
    misses, hits, *sunk = _ships("A1-E2-H7-F8-J4-B8 G3-G4 C4-C5-C6 J9")
    _example_grid(canvas, room).draw_waters(canvas, Waters(Options(), misses, hits, tuple(sunk)))


def _variations(canvas: Canvas, room: FRect) -> None:
    grid = _example_grid(canvas, room, "B1-C1 D2-E2 B4-C4-D4 B5-C5 B7-B8-C8 E7-E8-E9-D9")
    for box, words in (((6, 1), _("Corners touch")), ((6, 4), _("Sides touch")), ((6, 7), _("Any shape"))):
        canvas.text(words, grid.cell(box).midleft, theme.ASIDE, theme.INK, width=3.9 * grid.size)


PAGES = (
    Page(
        N_("The fleet"),
        (
            N_(
                "Each player hides ten ships on a grid: a battleship of four boxes, two destroyers of "
                "three, three cruisers of two and four submarines of one."
            ),
            N_("Ships are straight and may not touch, not even at a corner."),
            N_("Take turns to fire, until one fleet is sunk. After a hit you fire again."),
        ),
        _fleet,
    ),
    Page(
        N_("Firing"),
        (
            N_(
                "Click a box of the enemy’s grid. A dot is a miss, and a cross a hit. A ship hit in every "
                "box is sunk, and shown."
            ),
            N_("After a hit you fire again; a miss passes the turn. Sink all ten to win."),
            N_("Hatched boxes cannot hold a ship, because it would touch another."),
            N_("Two people share one screen: it shows only what both know."),
        ),
        _shots,
    ),
    Page(
        N_("Variations"),
        (
            N_("Agree on any of these before the game."),
            N_("Ships may touch at their corners."),
            N_("Ships may touch along their sides, and then at corners too."),
            N_("A ship may be any shape whose boxes join side to side. Paint it box by box."),
        ),
        _variations,
    ),
    Page(
        N_("Rulings"),
        (
            N_("A box cannot be fired at twice."),
            N_("When a ship sinks, both players see which boxes it filled."),
            N_("Where sides may touch, corners may too."),
            N_("For a young child, Hint marks just one box."),
        ),
    ),
)
