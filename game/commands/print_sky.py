"""`paper-stars print`: a sky as a PDF at true scale, or as a PNG."""

import os
from argparse import Namespace

from game.core.errors import RefusedError
from game.core.words import _
from game.editor.printing import pdf
from game.sky.library import skies
from game.sky.model import Sky
from game.storage import files
from game.storage.home import Home
from game.storage.settings import SETTINGS_FILE, Settings
from game.ui.text.language import speak


def run(args: Namespace) -> None:
    suffix = args.output.suffix.lower()
    if suffix not in (".pdf", ".png"):
        raise RefusedError(_("{path}: the name must end in .pdf or .png", path=args.output))
    home = Home.default()
    sky = skies.find(home, args.sky).sky
    speak((home.load(SETTINGS_FILE, Settings) or Settings()).language)
    try:
        files.write_bytes(args.output, pdf.pdf(sky, args.paper) if suffix == ".pdf" else _png(sky))
    except OSError as error:
        raise RefusedError(f"{args.output}: {files.cause(error)}") from None


def _png(sky: Sky) -> bytes:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    from game.editor.view.files import pictures
    from game.ui.window import open_display

    open_display()
    return pictures.png(sky)
