"""Follows "Adding a thing" in docs/architecture.md on a copy of the game, with the two modules in toy/."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

TOY = Path(__file__).parent / "toy"
ROOT = Path(__file__).parents[3]


def register(module, new_import, line, *, before):
    text = module.read_text(encoding="utf-8")
    assert text.count(before) == 1
    text = text.replace("\nfrom game.", f"\n{new_import}\nfrom game.", 1).replace(before, f"{line}\n{before}")
    module.write_text(text, encoding="utf-8")


def test_two_modules_and_two_lines_add_a_kind_of_thing(tmp_path):
    for folder in ("game", "tools", "assets", "maps"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(TOY, tmp_path, dirs_exist_ok=True)
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    register(
        tmp_path / "game/sky/model.py",
        "from mud import Mud",
        "    mud: Annotated[tuple[Spots, ...], Mud()] = ()",
        before="    paints: Annotated",
    )
    register(
        tmp_path / "game/sky_view/things/looks.py",
        "import mud_look",
        "        mud_look.LOOK,",
        before="        winds.LOOK,",
    )
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "try_mud.py"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout
