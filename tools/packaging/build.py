"""Make this system's archive in dist/. `tools/run.py build` sets up what that needs, and runs this."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__
from tools.packaging import archive
from tools.packaging.contents import ROOT

MOST_MEGABYTES = 70
_HERE = Path(__file__).parent
_BUILD = ROOT / "build"
# PyInstaller names its work folder after the spec file.
_FROZEN, _WORK = _BUILD / "frozen", _BUILD / "paper-stars"


def freeze() -> None:
    shutil.rmtree(_FROZEN, ignore_errors=True)
    # Without --clean, PyInstaller would reuse its list of files and miss a new asset.
    flags = ["--clean", "--log-level=WARN", f"--workpath={_BUILD}", f"--distpath={_FROZEN}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *flags, _HERE / "paper-stars.spec"], check=True)


def assemble() -> Path:
    """Assemble the folder that a player unpacks, and return its path."""
    folder = _FROZEN / "Paper Stars"
    if sys.platform == "darwin":
        folder.mkdir()
        shutil.move(_FROZEN / "Paper Stars.app", folder)
    else:
        (_FROZEN / "program").rename(folder)
    shutil.copytree(_WORK / "licences", folder / "licences")
    if sys.platform == "linux":  # Elsewhere the icon is inside the program.
        shutil.copy(_WORK / "icon.png", folder / "paper-stars.png")
        shutil.copy(_HERE / "paper-stars.desktop", folder)
        shutil.copy(_HERE / "add-to-menu.sh", folder)
    return folder


def main() -> None:
    freeze()
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    machine = platform.machine().lower().replace("amd64", "x86_64")
    packed = archive.pack(assemble(), ROOT / "dist" / f"paper-stars-{__version__}-{system}-{machine}")
    megabytes = packed.stat().st_size / 1e6
    print(f"{packed.relative_to(ROOT)}: {megabytes:.1f} MB")
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is over the limit of {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
