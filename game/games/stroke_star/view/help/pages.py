"""The rule pages."""

from game.core.words import N_
from game.games.stroke_star.view.gestures import BREAKS_AFTER
from game.games.stroke_star.view.help import page_pictures
from game.scenes.dialogs.rulebook import Page

PAGES = (
    Page(
        N_("The race"),
        (
            N_(
                "Pencils race through a picture, called the sky. The first whose stroke touches the star "
                "wins."
            ),
            N_(
                "With two players a round has four steps. Player 1 may draw an obstacle, Player 2 flicks, "
                "Player 1 flicks, and Player 2 may draw an obstacle."
            ),
            N_(
                "Dark lines are solid: the outline, islands, walls and obstacles all stop a pencil. Thin "
                "coloured lines are only decoration."
            ),
        ),
        page_pictures.race,
    ),
    Page(
        N_("Flicking"),
        (
            N_("Press anywhere, pull back as with a catapult, and let go. Right-click cancels."),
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
        page_pictures.flick,
    ),
    Page(
        N_("Timing"),
        (
            N_(
                "As you pull back, a line sways across the cone. The stroke leaves along that line. The "
                "harder you pull, the faster it sways."
            ),
            N_("Let go when the line is in the middle. In the grey edges, the pencil skips and stops short."),
            N_(
                "That is the timed flick. In the setup, each player can choose the lucky flick instead, "
                "which leaves it to chance, or the true flick, which is a real swipe."
            ),
        ),
        page_pictures.timing,
    ),
    Page(
        N_("Obstacles"),
        (
            N_(
                "You have three obstacles for the whole game. When your step comes, a card offers you one. "
                "Click it, or your ruler at any time, and drag the obstacle out. Do nothing, and you pass."
            ),
            N_(
                "An obstacle is a straight line of up to 2 cm. It keeps 1 cm from every dot, and may not "
                "touch a path or the star."
            ),
            N_("It stops everybody, and stays until the game ends."),
        ),
        page_pictures.obstacles,
    ),
    Page(
        N_("Cutting"),
        (
            N_(
                "Flick across a rival’s path and you cut it. That player’s dot goes back to the crossing, "
                "and the rest of their path is rubbed out. Your stroke runs on."
            ),
            N_("So whoever leads should keep their path out of reach."),
            N_("Crossing your own path does nothing. After round 20 dawn comes, and strokes no longer cut."),
            N_("A young child has a steady hand and a pencil that never snaps, and cannot be cut."),
        ),
        page_pictures.cutting,
    ),
    Page(
        N_("Up to four"),
        (
            N_(
                "With three or four, you take turns: a stroke, and then an obstacle if you want one. Each "
                "has two obstacles, and none may shut anybody in."
            ),
            N_(
                "A stroke cuts every rival’s path that it meets. Whoever snaps or resigns is out, and the "
                "rest race on."
            ),
            N_("Four can play as two teams. Partners never cut each other, and they win together."),
            N_("Alone, you just flick, and try to beat par."),
        ),
        page_pictures.four,
    ),
    Page(
        N_("Things"),
        (
            N_("Some skies have things on the paper. The cone bends with them, so trust it."),
            N_("A stroke that ends in ink is rubbed out, and cuts nobody. Touching the star still wins."),
            N_(
                "A stroke jumps at most once, and the jump itself cuts nothing. No obstacle may touch a "
                "wormhole."
            ),
            N_("In a race, each stardust earns you one more obstacle."),
        ),
        page_pictures.kinds,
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
                "With two players, you also lose by drawing the obstacle that takes away the other’s last "
                "way to the star. The game asks before you do."
            ),
            N_("On your turn you can resign from the pause menu."),
        ),
        page_pictures.losing,
    ),
    Page(
        N_("Rulings"),
        (
            N_("The fine print, for when an argument starts."),
            N_(
                "The outline, islands and walls block just as obstacles do. Obstacles block everybody "
                "and stay for the whole game."
            ),
            N_(
                "An obstacle keeps its distance from every dot. Its middle lies inside the outline. It may "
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
