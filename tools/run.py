"""Play or test Paper Stars from a checkout, setting up a private environment in .venv first.

python3 tools/run.py play [paper-stars arguments]
python3 tools/run.py test [pytest arguments]
python3 tools/run.py lint
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
BIN = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def set_up(extras: str) -> None:
    """Install once, and again whenever the dependencies, the Python or the checkout's place change."""
    wanted = hashlib.sha256(
        (ROOT / "pyproject.toml").read_bytes() + f"{sys.version} {ROOT}".encode()
    ).hexdigest()[:16]
    base, stamp = ENVIRONMENT / f"made-{wanted}", ENVIRONMENT / f"installed-{wanted}{extras}"
    if stamp.exists():
        return
    print("Setting up Paper Stars. This takes a minute, once.", file=sys.stderr)
    if not base.exists():
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
        base.touch()
    # Debian leaves ensurepip out of its Python, and may have only a system pip, which can be pointed here.
    python = str(BIN / ("python.exe" if os.name == "nt" else "python"))
    if importlib.util.find_spec("ensurepip"):
        subprocess.run([python, "-m", "ensurepip"], check=True, stdout=subprocess.DEVNULL)
        pip = [python, "-m", "pip"]
    elif importlib.util.find_spec("pip"):
        pip = [sys.executable, "-m", "pip", "--python", python]
    else:
        sys.exit("This Python has no installer. On Debian or Ubuntu: sudo apt install python3-venv")
    install = ["install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    subprocess.run([*pip, *install], check=True, cwd=ROOT)
    stamp.touch()


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python would run
        sys.exit("Paper Stars needs Python 3.11 or later.")
    task, *arguments = sys.argv[1:] or [""]
    if task not in ("play", "test", "lint"):
        sys.exit(__doc__)
    try:
        set_up("" if task == "play" else "[dev]")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}")
    if task == "play":
        return subprocess.call([BIN / "paper-stars", *arguments])
    commands = [["pytest", *arguments]] if task == "test" else LINTERS
    return max(subprocess.call([BIN / tool, *flags], cwd=ROOT) != 0 for tool, *flags in commands)


if __name__ == "__main__":
    sys.exit(main())
