"""The rule pages. Their pictures are small races, drawn by the table's own code."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.core.plane import Point
from game.core.words import N_, _
from game.games.stroke_star.events import Obstacle
from game.games.stroke_star.gestures import BREAKS_AFTER
from game.games.stroke_star.paths import Path
from game.games.stroke_star.pencils import PENCILS, Aim, HeldPencil
from game.games.stroke_star.rounds import PAPER_ROUND
from game.games.stroke_star.rules import Options, Race
from game.games.stroke_star.view import marks
from game.games.stroke_star.view.sheet import Sheet
from game.scenes.pencil import Pose, draw_pencil, leaning
from game.scenes.rulebook import Page
from game.sky.model import Sky, Star
from game.ui import shapes, theme
from game.ui.art import Art
from game.ui.canvas import Canvas

_STYLES = theme.seat_style(0), theme.seat_style(1)
_RED, _BLUE = (style.on_paper for style in _STYLES)
_SKY = Sky(
    format=1,
    name="Rules",
    size=(160, 125),
    outline=tuple(
        point
        for centre, turn in (((138, 103), 0), ((22, 103), 1), ((22, 22), 2), ((138, 22), 3))
        for point in shapes.arc(centre, 19, turn * 1.5708, (turn + 1) * 1.5708)
    ),
    starts=((18, 40), (18, 88)),
    star=Star((140, 62)),
)


def _scene(
    canvas: Canvas, room: FRect, red: Sequence[Point], blue: Sequence[Point], *fences: Obstacle
) -> Sheet:
    one, other = (Path.through(dots) for dots in (red, blue))
    sheet, race = (
        Sheet.fitted(_SKY, room),
        Race(_SKY, Options(), (one, other), PAPER_ROUND[0], obstacles=fences),
    )
    sheet.draw_sky(canvas)
    marks.draw_marks(canvas, sheet, race, _STYLES)
    marks.draw_dots(canvas, sheet, race, _STYLES)
    return sheet


def _label(canvas: Canvas, sheet: Sheet, words: str, at: Point, colour: str = theme.INK) -> None:
    room = 2 * min(at[0] - 6, _SKY.size[0] - 6 - at[0]) * sheet.mm
    canvas.paragraph(words, sheet.at(at), theme.CAPTION, colour, room, "center")


def _race(canvas: Canvas, room: FRect) -> None:
    red, blue = [(18, 40), (55, 26), (98, 34), (136.4, 59)], [(18, 88), (52, 100), (84, 84), (109, 79)]
    sheet = _scene(canvas, room, red, blue, Obstacle(0, ((108, 69), (112, 88))))
    _label(canvas, sheet, _("First to the star wins"), (112, 20), _RED)
    _label(canvas, sheet, _("Stopped by an obstacle"), (108, 102), _BLUE)


def _flick(canvas: Canvas, room: FRect) -> None:
    sheet = _scene(canvas, room, [(62, 42)], [(18, 100), (50, 96)])
    race = Race(_SKY, Options(), (Path((62, 42)), Path((50, 96))), PAPER_ROUND[0])
    marks.draw_cone(canvas, sheet, race, HeldPencil(PENCILS["HB"]), Aim(-0.12, 0.9), _RED)
    draw_pencil(canvas, leaning(sheet.at((62, 42)), -0.12, 0.9), _RED)
    canvas.paint(shapes.arrow(Art(), sheet.at((58, 58)), sheet.at((22, 62)), theme.FAINT_INK, 3))
    _label(canvas, sheet, _("Pull back"), (41, 68))
    _label(canvas, sheet, _("It lands in the cone"), (102, 19), _RED)
    canvas.paint(marks.stroke(sheet, ((74, 93), (98, 90)), _BLUE), opacity=0.3)
    canvas.paint(Art().line(sheet.line(shapes.arc((63, 102), 14, -2.55, -0.8)), _BLUE, 2, dash=(2, 7)))
    _label(canvas, sheet, _("A skip: only the first line counts"), (78, 110), _BLUE)


def _obstacles(canvas: Canvas, room: FRect) -> None:
    line = (84, 78), (86, 58)
    sheet = _scene(canvas, room, [(18, 40), (56, 30)], [(18, 88), (62, 72)], Obstacle(0, line))
    for dot, colour in (((56, 30), _RED), ((62, 72), _BLUE)):
        marks.draw_keep_out(canvas, sheet, dot, colour)
    marks.draw_ruler(canvas, sheet, *line)
    _label(canvas, sheet, _("1 cm from both dots"), (98, 28))
    _label(canvas, sheet, _("Up to 2 cm long"), (94, 92))


def _cutting(canvas: Canvas, room: FRect) -> None:
    sheet = _scene(canvas, room, [(18, 40), (48, 46), (76, 96)], [(18, 88), (44, 82), (65, 76.4)])
    canvas.paint(marks.smudge(sheet, ((65, 76.4), (88, 70), (124, 64)), _BLUE))
    canvas.paint(shapes.arrow(Art(), sheet.at((118, 56)), sheet.at((74, 64)), _BLUE, 3))
    _label(canvas, sheet, _("Back to the crossing"), (98, 46), _BLUE)
    canvas.text(_("Cut!"), sheet.at((92, 100)), theme.EXCLAMATION, _RED, "center")


def _losing(canvas: Canvas, room: FRect) -> None:
    corners = (130.5, 68), (149.5, 68), (140, 51)
    fences = [Obstacle(index % 2, (corners[index - 1], corners[index])) for index in range(3)]
    sheet = _scene(canvas, room, [(18, 40), (72, 36)], [(18, 88), (60, 96)], *fences)
    draw_pencil(canvas, replace(Pose(sheet.at((72, 36)), 0.4, 240), bend=18, cracked=True), _RED)
    _label(canvas, sheet, _("Pressed too hard for too long"), (70, 52), _RED)
    _label(canvas, sheet, _("The last line loses"), (126, 80))


PAGES = (
    Page(
        N_("The race"),
        (
            N_(
                "Two pencils race through a picture, called the sky. The first whose stroke touches the "
                "star wins."
            ),
            N_(
                "Every round has four steps. Player 1 may draw an obstacle, Player 2 flicks, Player 1 "
                "flicks, and Player 2 may draw an obstacle."
            ),
            N_(
                "Dark lines are solid: the outline, islands, walls and obstacles all stop a pencil. Thin "
                "coloured lines are only decoration."
            ),
        ),
        _race,
    ),
    Page(
        N_("Flicking"),
        (
            N_(
                "Press anywhere, pull back as with a catapult, and let go. Right-click cancels. With True "
                "flick, in Settings, you swipe forwards instead."
            ),
            N_("The stroke ends somewhere in the cone, and its end is your new dot."),
            N_(
                "A short stroke is safe. A long one spreads wider and may skip off the paper, and then only "
                "the line up to the skip counts."
            ),
            N_(
                "The hard 2H pencil is short and true, the soft 4B long and wild. A steady hand narrows the "
                "cone."
            ),
        ),
        _flick,
    ),
    Page(
        N_("Obstacles"),
        (
            N_(
                "You have three obstacles for the whole game. Drag one out on your step, or pass and keep "
                "it for later."
            ),
            N_(
                "An obstacle is a straight line of up to 2 cm. It keeps 1 cm from both dots, and may not "
                "touch a path or the star."
            ),
            N_("It stops both players, and stays until the game ends."),
        ),
        _obstacles,
    ),
    Page(
        N_("Cutting"),
        (
            N_(
                "Flick across the other path and you cut it. That player’s dot goes back to the crossing, "
                "and the rest of their path is rubbed out. Your stroke runs on."
            ),
            N_("So whoever leads should keep their path out of reach."),
            N_("Crossing your own path does nothing. After round 20 dawn comes, and strokes no longer cut."),
        ),
        _cutting,
    ),
    Page(
        N_("Losing"),
        (
            N_(
                "Hold the pencil in the gauge’s red zone and it creaks, then cracks. After {seconds:g} "
                "seconds it snaps, or the 2H tears the paper, and you lose. Ease off or let go in time and "
                "no harm is done.",
                seconds=BREAKS_AFTER,
            ),
            N_(
                "You also lose by drawing the obstacle that takes away your opponent’s last way to the "
                "star. The game asks before you do."
            ),
            N_("On your turn you can resign from the pause menu."),
        ),
        _losing,
    ),
    Page(
        N_("Rulings"),
        (
            N_("The fine print, for when an argument starts."),
            N_(
                "The outline, islands and walls block just as obstacles do. Obstacles block both players "
                "and stay for the whole game."
            ),
            N_(
                "An obstacle keeps its distance from both dots. Its middle lies inside the outline. It may "
                "touch or cross the outline, walls and other obstacles, but not a path or the star."
            ),
            N_("Of several crossings, the one nearest the start of the cut path counts."),
            N_(
                "The first millimetre of a stroke cuts nothing, since a player who was just cut stands on "
                "the cutter’s path."
            ),
            N_("After round 20 strokes no longer cut, so that nobody can stall for ever."),
            N_(
                "For sealing, a gap under 3 mm counts as closed, and a dot in a tight corner belongs to the "
                "open space that it can flick into."
            ),
            N_("An obstacle that shuts in only its own player is refused."),
            N_("A player may resign."),
        ),
    ),
)
