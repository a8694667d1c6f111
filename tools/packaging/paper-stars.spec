# PyInstaller runs this for build.py, with its own classes and `workpath` already defined.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

from game import __version__
from tools.packaging import contents, icon, licences

work = Path(workpath)
name = "paper-stars" if sys.platform == "linux" else "Paper Stars"
picture = icon.write(work / {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform, "icon.png"))

found = Analysis(
    ["launcher.py"],
    pathex=[str(contents.ROOT)],
    binaries=collect_dynamic_libs("thorvg_python"),  # It loads ThorVG by its path, through ctypes.
    datas=contents.DATA + [file for font in contents.FONTS for file in collect_data_files(font)],
    hiddenimports=contents.modules(),
    excludes=list(contents.UNUSED_MODULES),
)
files = [entry for entry in found.binaries + found.datas if contents.is_wanted(entry[0])]
bundled = [*files, *found.pure, *found.scripts]
licences.gather({Path(source) for _, source, kind in bundled if kind != "SYMLINK"}, work / "licences")

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=name,
    console=sys.platform == "linux",
    icon=None if sys.platform == "linux" else str(picture),
)
folder = COLLECT(program, files, name="program")
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{name}.app", icon=str(picture), version=__version__)
