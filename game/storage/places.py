"""The system's own folders and drives, and its program for showing them."""

import getpass
import os
import stat
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase


def drives() -> Iterator[Path]:
    """Whatever is plugged in, and on Windows the disks."""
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
    """In the program that the system has for it. Raises an OSError if there is none."""
    if sys.platform == "win32":
        os.startfile(path)
    else:
        # A frozen build points this at its own libraries, which are not for other programs.
        libraries = (
            {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")} if hasattr(sys, "frozen") else {}
        )
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, path], env=os.environ | libraries, start_new_session=True)
