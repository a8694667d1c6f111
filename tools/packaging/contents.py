"""What goes into the built program, and what stays out."""

from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[2]
DATA = [(str(ROOT / folder), f"game/_data/{folder}") for folder in ("assets", "maps")]  # As in a wheel.
FONTS = ("font_source_sans_pro", "font_source_serif_pro")
# Our dependencies can use these, but never do for us. Without OpenSSL, hashlib has Python's own hashes.
UNUSED_MODULES = (
    *("_hashlib", "_ssl", "ssl"),
    *("_distutils_hack", "pkg_resources", "setuptools"),
    *("curses", "readline", "sqlite3", "tkinter"),
)
# Every system has these. An older copy of ours would be forced on its graphics drivers and its PDF viewer.
_SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so", "ucrtbase.dll", "api-ms-win-")


def modules() -> list[str]:
    """All of ours, since games and screens are imported by name, which PyInstaller cannot follow."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("game/**/*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths if path.stem != "__main__")


def is_wanted(destination: str) -> bool:
    """Of a file that PyInstaller has gathered, by its place in the program's folder."""
    path = PurePath(destination)
    if path.parts[0] in FONTS:
        return path.suffix == ".ttf"
    return not path.name.lower().startswith(_SYSTEM_LIBRARIES)
