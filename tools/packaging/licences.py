"""Gather the licence of everything that is bundled, by finding the package that installed each file."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

_LICENCE = re.compile(r"(?i)licen[cs]e|copying|copyright|notice|^l?gpl|\.(cdx|cyclonedx)\.json$")
_LIBRARY = re.compile(r"(?i)\.dll$|\.dylib$|^lib\w.*\.so(\.|$)")
# pygame-ce's wheel leaves out the licences of the libraries that it bundles.
_PYGAMES_LIBRARIES = Path(__file__).with_name("pygame-ce-libraries")
_LGPL = Path(__file__).with_name("lgpl")  # pi-heif's wheel names these licences without their texts.
_THORVG = Path(__file__).with_name("thorvg-licence.txt")  # thorvg-python's wheel has only its own licence.
# The address of each LGPL library's source code, keyed by a word in the library's file name.
_SOURCES = {
    "asound": "https://www.alsa-project.org/files/pub/lib/",
    "de265": "https://github.com/strukturag/libde265/releases",
    "fluidsynth": "https://github.com/FluidSynth/fluidsynth/releases",
    "geos": "https://download.osgeo.org/geos/",
    "heif": "https://github.com/strukturag/libheif/releases",
    "mpg123": "https://www.mpg123.de/download/",
    "quadmath": "https://gcc.gnu.org/releases.html",
    "sndfile": "https://github.com/libsndfile/libsndfile/releases",
    "xmp": "https://github.com/libxmp/libxmp/releases",
}
_PREFACE = """\
Paper Stars comes with the software and fonts below. Each one's licence is in the folder of its name.
Under a name are the shared libraries that it brought, whose own licences are there if it supplied them.
A library under the LGPL has the address of its source beside it. It is a file of its own, as its
supplier built it, and you may replace it with your own build.
pygame-ce itself is under the LGPL too. Its source is at https://github.com/pygame-community/pygame-ce.
So is thorvg-python, whose source is at https://github.com/laggykiller/thorvg-python.
Star positions are from D. Hoffleit and W. H. Warren Jr., The Bright Star Catalogue, 5th revised edition.
"""


@dataclass(frozen=True)
class Supplier:
    name: str
    version: str
    files: set[Path]
    licences: dict[str, Path]  # The licence files, keyed by the names that their copies get.


def gather(bundled: set[Path], folder: Path) -> None:
    """Copy the bundled files' licences into the folder, and list in its README.txt who supplied what."""
    shutil.rmtree(folder, ignore_errors=True)
    left = {path.resolve() for path in bundled}
    lines = [_PREFACE]
    for supplier in _suppliers(left):
        if not (supplied := left & supplier.files):
            continue
        left -= supplied
        for name, source in supplier.licences.items():
            copy = folder / supplier.name / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
        remark = "" if supplier.licences else "(supplied no licence)"
        lines += [f"{supplier.name} {supplier.version} {remark}".strip(), *_libraries(supplied)]
    if unclaimed := _libraries(left):
        lines += ["From the system, which supplied no licence", *unclaimed]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _libraries(files: set[Path]) -> list[str]:
    return sorted({f"    {_with_source(path.name)}" for path in files if _LIBRARY.search(path.name)})


def _with_source(library: str) -> str:
    source = next((address for word, address in _SOURCES.items() if word in library.lower()), None)
    return f"{library} (source: {source})" if source else library


def _suppliers(left: set[Path]) -> Iterator[Supplier]:
    """Yield each package that may have supplied files.

    Debian is asked last, about only those still `left`.
    """
    yield from _wheels()
    yield _python(left)
    yield from _conda_packages()
    if shutil.which("dpkg-query"):
        yield from _debian_packages([path for path in left if _LIBRARY.search(path.name)])


def _wheels() -> Iterator[Supplier]:
    for wheel in sorted(metadata.distributions(), key=lambda wheel: wheel.name.lower()):
        packages = Path(str(wheel.locate_file(""))).resolve()
        files = {file: packages / file for file in wheel.files or ()}
        licences = {
            re.sub(r"^.*\.dist-info/(licenses/)?", "", file.as_posix()): path
            for file, path in files.items()
            if (_LICENCE.search(file.name) or "licenses" in file.parts) and file.suffix not in (".py", ".pyc")
        }
        # METADATA names the licence and the authors, and some wheels have the licence's text nowhere else.
        licences |= {f"{file.name}.txt": path for file, path in files.items() if file.name == "METADATA"}
        if wheel.name == "pygame-ce":
            licences |= {f"libraries/{path.name}": path for path in _PYGAMES_LIBRARIES.iterdir()}
        if wheel.name.replace("_", "-") == "pi-heif":
            licences |= {f"libraries/{path.name}": path for path in _LGPL.iterdir()}
        if wheel.name.replace("_", "-") == "thorvg-python":
            licences["libraries/thorvg.txt"] = _THORVG
        yield Supplier(wheel.name, wheel.version, set(files.values()), licences)


def _python(bundled: set[Path]) -> Supplier:
    library = Path(sysconfig.get_path("stdlib")).resolve()
    licence = [*library.glob("LICENSE.txt"), *Path(sys.base_prefix).glob("LICENSE*.txt")][0]
    own = {library, Path(sys.base_prefix, "DLLs").resolve()}
    files = {path for path in bundled if own & set(path.parents) or re.match(r"(lib)?python3", path.name)}
    return Supplier("Python", platform.python_version(), files, {"LICENSE.txt": licence})


def _conda_packages() -> Iterator[Supplier]:
    prefix = Path(sys.base_prefix).resolve()
    for path in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(path.read_bytes())
        folder = Path(package["extracted_package_dir"], "info", "licenses")
        files = {prefix / name for name in package["files"]}
        licences = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}
        yield Supplier(package["name"], package["version"], files, licences)


def _debian_packages(libraries: list[Path]) -> Iterator[Supplier]:
    for library in sorted(libraries):
        # Search by the last folder and the name, since dpkg may know a library under /lib or /usr/lib.
        search = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
        if name := subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]:
            notice = Path("/usr/share/doc", name, "copyright")
            yield Supplier(name, "", {library}, {"copyright.txt": notice} if notice.is_file() else {})
