"""Draw the skies for a crowd, and write them to maps/crowd.

python -m tools.crowd.publish
"""

from game.sky.checks import require_playable
from game.sky.model import read_sky
from game.storage import files
from game.storage.bundled import MAPS
from tools.crowd import animals, outings, treats

PICTURES = (*animals.PICTURES, *treats.PICTURES, *outings.PICTURES)


def main() -> None:
    for picture in PICTURES:
        sky = require_playable(read_sky(picture().document()))
        files.write(MAPS / "crowd" / f"{picture.__name__.replace('_', '-')}.json", sky)


if __name__ == "__main__":
    main()
