"""The system's own folders and drives, and its program for showing them."""

import ctypes
import getpass
import os
import stat
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase

_OWN_VARIABLES = ("SDL_", "PYGAME_", "_PYI_", "PYTHONSAFEPATH", "OPENBLAS_NUM_THREADS")  # As prefixes.


def drives() -> Iterator[Path]:
    """Yield the drives that are plugged in, and on Windows the disks too."""
    if sys.platform == "win32":
        yield from filter(os.path.isdir, (Path(f"{letter}:/") for letter in ascii_uppercase[2:]))
    else:
        user = getpass.getuser()
        for mounts in ("/Volumes", f"/run/media/{user}", f"/media/{user}"):
            yield from sorted(Path(mounts).glob("[!.]*/"))


def is_hidden(entry: os.DirEntry[str]) -> bool:
    if (
        sys.platform == "win32"
        and entry.stat(follow_symlinks=False).st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN
    ):
        return True
    return entry.name.startswith(".")


def show(path: Path) -> None:
    """Open a file or a folder in the system's program for it. Raises an OSError if that cannot be started."""
    if sys.platform == "win32":
        # A frozen build tells Windows to look for DLLs in its own folder, and a child would inherit that.
        look_for_dlls_in = ctypes.windll.kernel32.SetDllDirectoryW
        explorer = Path(os.environ["SYSTEMROOT"], "explorer.exe")
        look_for_dlls_in(None)
        try:
            # Explorer splits a path at a comma unless it is quoted, which a list of arguments would not do.
            subprocess.Popen(f'"{explorer}" "{path}"', env=_clean_environment())
        finally:
            look_for_dlls_in(getattr(sys, "_MEIPASS", None))
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, path], env=_clean_environment(), start_new_session=True)


def _clean_environment() -> dict[str, str]:
    """Return the environment without what the game and its build have set for themselves."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith(_OWN_VARIABLES)}
    if hasattr(sys, "frozen"):  # PyInstaller points this at the build's libraries, and keeps the original.
        clean.pop("LD_LIBRARY_PATH", None)
        if original := clean.pop("LD_LIBRARY_PATH_ORIG", None):
            clean["LD_LIBRARY_PATH"] = original
    return clean
