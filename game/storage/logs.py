"""Reports of errors that should not have happened."""

import platform
import sys
import traceback

from game import __version__
from game.core.words import _
from game.storage import files
from game.storage.home import Home
from game.storage.names import unique_name


def report(home: Home, error: BaseException) -> str:
    """Write the error down, and return a sentence that says where."""
    text = f"Paper Stars {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
    text += "".join(traceback.format_exception(error))
    path = home.folder / "logs" / f"{unique_name()}.txt"
    try:
        files.write_bytes(path, text.encode(errors="backslashreplace"))
    except OSError:
        print(text, file=sys.stderr)
        return _("No log could be written, so the details went to the console.")
    return _("The details are in {path}", path=path)
