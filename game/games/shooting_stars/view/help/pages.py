"""The rule pages."""

from game.core.words import N_
from game.games.shooting_stars.view.help import page_pictures
from game.scenes.dialogs.rulebook import Page

PAGES = (
    Page(
        N_("All at once"),
        (
            N_(
                "There are no turns. Everybody flicks at once, and the first to touch the star wins the heat."
            ),
            N_(
                "After a flick your pencil needs sharpening, and the ring round your face fills. Aim "
                "meanwhile: if you let go early, the flick waits for the pencil."
            ),
            N_("Once somebody is home, the others have ten seconds to follow."),
        ),
        page_pictures.heat,
    ),
    Page(
        N_("Flicking"),
        (
            N_("With the mouse or a phone, press anywhere, pull back and let go."),
            N_("With a gamepad, pull the stick back and press A."),
            N_("With one key, press to stop the swinging aim, hold for more pressure, and let go."),
            N_(
                "A gentle flick is the truest. At full pressure the pencil often skips, so a little less "
                "goes furthest."
            ),
        ),
        page_pictures.hands,
    ),
    Page(
        N_("Wet strokes"),
        (
            N_("A new stroke is bold and wet. Flick across a rival’s, and they go back to the crossing."),
            N_("After a few seconds a stroke is thin and dry, and nobody can cut it."),
            N_("Stardust sharpens your pencil at once. A stroke that ends in ink is rubbed out."),
            N_("A young child starts nearer the star, and cannot be cut."),
        ),
        page_pictures.cutting,
    ),
    Page(
        N_("The cup"),
        (
            N_("A cup is five heats on five skies. The most points win."),
            N_(
                "You get a point for each rival you beat, two for getting home, and one more for being first."
            ),
            N_("Whoever leads the cup starts a little later, and the last heat counts double."),
        ),
        page_pictures.points,
    ),
)
