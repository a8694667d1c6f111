"""The parts of a build that need no PyInstaller. tools/packaging/trial.py tries the whole."""

import io
import os
import re
import shutil
import subprocess
import sys
import warnings
from importlib import metadata
from pathlib import Path

import font_source_sans_pro
import numpy as np
import pytest
from PIL import Image

from game.catalog import GAMES
from tools import run
from tools.packaging import archive, contents, icon, launcher, licences

PACKAGING = contents.ROOT / "tools" / "packaging"


def test_the_link_to_a_checkout_can_be_read_in_any_encoding(tmp_path):
    checkout = tmp_path / "Zoë games"
    packages = checkout / ".venv" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    link = packages / "_editable_impl_paper_stars.pth"
    link.write_text(str(checkout), encoding="utf-8")
    run.link_relatively(packages, checkout)
    assert (packages / link.read_text(encoding="ascii")).samefile(checkout)


def test_modules_that_are_imported_by_name_are_bundled():
    named = {
        f"{game.package}.{part}" for game in GAMES.values() for part in ("manifest", "engine", "screens")
    }
    assert named | {"game", "game.editor.printing.pdf"} <= set(contents.modules())


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        ("font_source_sans_pro/files/SourceSansPro-Bold.ttf", True),
        ("font_source_sans_pro/files/SourceSansPro-Bold.otf", False),
        ("game/_data/assets/locale/de.mo", True),
        ("libstdc++.so.6", False),
        ("pillow.libs/libzstd-40ad5e7e.so.1.5.7", True),
    ],
)
def test_what_is_left_out(path, wanted):
    assert contents.is_wanted(path) == wanted


@pytest.mark.parametrize("name", ["icon.png", "icon.ico", "icon.icns"])
def test_the_icon_is_gold_on_night_blue(tmp_path, name):
    with Image.open(icon.write(tmp_path / name)) as image:
        small = image.convert("RGB").resize((64, 64))
    (red, _, blue), (night_red, _, night_blue) = small.getpixel((38, 26)), small.getpixel((12, 12))
    assert red > 200 > blue
    assert night_red < night_blue < 100


def test_licences_are_those_of_what_is_bundled(tmp_path):
    bundled = {np.__file__, font_source_sans_pro.__file__, shutil.__file__, tmp_path / "libstray.so.1"}
    folder = tmp_path / "licences"
    licences.gather(set(map(Path, bundled)), folder)
    assert {path.name for path in folder.iterdir()} == {
        "README.txt",
        "Python",
        "numpy",
        "font-source-sans-pro",
    }
    assert b"Python Software Foundation" in (folder / "Python" / "LICENSE.txt").read_bytes()
    assert b"Open Font License" in next(folder.glob("font-*/**/LICENSE.txt")).read_bytes()
    assert "no licence\n    libstray.so.1" in (folder / "README.txt").read_text(encoding="utf-8")


def test_a_library_under_the_lgpl_comes_with_its_licence_and_the_address_of_its_source(tmp_path):
    wheels = map(metadata.distribution, ("pi-heif", "shapely", "thorvg-python"))
    licences.gather({Path(file.locate()) for wheel in wheels for file in wheel.files}, tmp_path / "licences")
    listed = (tmp_path / "licences" / "README.txt").read_text(encoding="utf-8")
    for source in (
        "github.com/strukturag/libheif",
        "github.com/strukturag/libde265",
        "download.osgeo.org/geos",
    ):
        assert f"(source: https://{source}/" in listed
    assert b"LESSER GENERAL" in next(tmp_path.glob("licences/pi?heif/libraries/LGPL-3.txt")).read_bytes()
    assert b"LESSER GENERAL" in next(tmp_path.glob("licences/thorvg?python/LICENSE")).read_bytes()
    assert "https://github.com/laggykiller/thorvg-python" in listed
    assert b"ThorVG Project" in next(tmp_path.glob("licences/thorvg?python/libraries/*")).read_bytes()


def test_the_workflow_uses_no_retired_system_or_action():
    workflow = (contents.ROOT / ".github" / "workflows" / "build.yml").read_text(encoding="utf-8")
    assert "ubuntu-22.04" not in workflow
    # Version 6 of each of these actions runs on Node 24.
    assert min(map(int, re.findall(r"uses: actions/.*@v(\d+)", workflow))) >= 6


def test_an_archive_holds_one_folder(tmp_path):
    (tmp_path / "Paper Stars").mkdir()
    (tmp_path / "Paper Stars" / "program").write_text("stars")
    packed = archive.pack(tmp_path / "Paper Stars", tmp_path / "dist" / "paper-stars-1.2.3")
    assert packed.name.startswith("paper-stars-1.2.3.")
    with warnings.catch_warnings(action="ignore"):  # Newer Pythons want a filter, which a zip cannot take.
        shutil.unpack_archive(packed, tmp_path / "out")
    assert (tmp_path / "out" / "Paper Stars" / "program").read_text() == "stars"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows starts a program without streams")
def test_a_missing_stream_is_supplied_and_a_redirected_one_kept(monkeypatch):
    redirected = io.StringIO()
    monkeypatch.setattr(sys, "stdout", redirected)
    monkeypatch.setattr(sys, "stderr", None)
    launcher.find_streams()
    with sys.stderr as supplied:
        assert (sys.stdout, supplied.writable()) == (redirected, True)


@pytest.mark.skipif(sys.platform != "linux", reason="a desktop entry is for Linux")
def test_the_menu_entry_names_the_program_wherever_it_is(tmp_path):
    folder = tmp_path / "Zoë’s $5 games"
    folder.mkdir()
    for name in ("add-to-menu.sh", "paper-stars.desktop"):
        shutil.copy(PACKAGING / name, folder)
    subprocess.run([folder / "add-to-menu.sh"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    lines = (tmp_path / "applications" / "paper-stars.desktop").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if line.startswith(("Exec=", "Icon="))] == [
        rf'Exec="{tmp_path}/Zoë’s \\$5 games/paper-stars" %f',
        f"Icon={folder}/paper-stars.png",
    ]
