"""The look of each kind of thing, in the order of painting."""

from game.sky.model import Sky
from game.sky_view.things import bands, blots, bumpers, planets, stardust, wax, winds, wormholes
from game.sky_view.things.look import Look

LOOKS = {
    look.key: look
    for look in (
        wax.LOOK,
        winds.LOOK,
        planets.LOOK,
        blots.LOOK,
        wormholes.LOOK,
        bands.LOOK,
        bumpers.LOOK,
        stardust.LOOK,
    )
}


def looks_on(sky: Sky) -> list[Look]:
    """Return the looks of the kinds that lie on a sky."""
    return [look for key, look in LOOKS.items() if getattr(sky, key)]
