"""The lists of what goes into the built program and what stays out."""

from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[2]
# The data goes where a wheel puts it.
DATA = [(str(ROOT / folder), f"game/_data/{folder}") for folder in ("assets", "maps")]
FONTS = ("font_source_sans_pro", "font_source_serif_pro")
# Our dependencies can import these modules, but the game never needs them.
# Without OpenSSL, hashlib uses Python's own hashes.
UNUSED_MODULES = (
    *("_hashlib", "_ssl", "ssl"),
    *("_distutils_hack", "pkg_resources", "setuptools"),
    *("curses", "readline", "sqlite3", "tkinter"),
)
# Every system has these libraries. If we bundled older copies, its graphics drivers and its PDF viewer
# would be forced to load them.
_SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so", "ucrtbase.dll", "api-ms-win-")


def modules() -> list[str]:
    """Return all the game's modules.

    PyInstaller cannot find the games and screens, which are imported by name.
    """
    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("game/**/*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths if path.stem != "__main__")


def is_wanted(destination: str) -> bool:
    """Whether to keep a file that PyInstaller has gathered, given its path in the program's folder."""
    path = PurePath(destination)
    if path.parts[0] in FONTS:
        return path.suffix == ".ttf"
    return not path.name.lower().startswith(_SYSTEM_LIBRARIES)
