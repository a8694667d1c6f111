"""Play, test or build Paper Stars from a checkout, setting up a private environment first.

python3 tools/run.py play [paper-stars arguments]
python3 tools/run.py test [pytest arguments; it uses every core unless you give -n]
python3 tools/run.py lint
python3 tools/run.py build
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
# Builds have their own environment, so that no developer's tool can end up bundled.
BUILD_ENVIRONMENT = ROOT / "build" / "venv"
EXTRAS = {"play": "", "test": "[dev]", "lint": "[dev]", "build": "[build]"}
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def program(environment: Path, name: str) -> str:
    return str(environment / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}"))


def set_up(environment: Path, extras: str) -> None:
    """Install once, and again whenever the dependencies, the Python or the checkout's place change."""
    wanted = hashlib.sha256(
        (ROOT / "pyproject.toml").read_bytes() + f"{sys.version} {ROOT}".encode()
    ).hexdigest()[:16]
    base, stamp = environment / f"made-{wanted}", environment / f"installed-{wanted}{extras}"
    if stamp.exists():
        return
    print("Setting up Paper Stars. This takes a minute, once.", file=sys.stderr)
    if not base.exists():
        venv.create(environment, clear=True, symlinks=os.name != "nt")
        base.touch()
    # Debian leaves ensurepip out of its Python, and may have only a system pip, which can be pointed here.
    python = program(environment, "python")
    if importlib.util.find_spec("ensurepip"):
        subprocess.run([python, "-m", "ensurepip"], check=True, stdout=subprocess.DEVNULL)
        pip = [python, "-m", "pip"]
    elif importlib.util.find_spec("pip"):
        pip = [sys.executable, "-m", "pip", "--python", python]
    else:
        sys.exit("This Python has no installer. On Debian or Ubuntu: sudo apt install python3-venv")
    install = ["install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    subprocess.run([*pip, *install], check=True, cwd=ROOT)
    link_relatively(Path(sysconfig.get_path("purelib", "venv", {"base": str(environment)})), ROOT)
    stamp.touch()


def link_relatively(packages: Path, checkout: Path) -> None:
    """Make the editable install's path to the checkout relative, so that it is plain ASCII.

    The .pth file is written as UTF-8, but Python 3.11 reads it in the locale's encoding.
    """
    for link in packages.glob("*paper_stars.pth"):
        link.write_text(os.path.relpath(checkout.resolve(), packages.resolve()), encoding="utf-8")


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python would run
        sys.exit("Paper Stars needs Python 3.11 or later.")
    task, *arguments = sys.argv[1:] or [""]
    if task not in EXTRAS:
        sys.exit(__doc__)
    environment = BUILD_ENVIRONMENT if task == "build" else ENVIRONMENT
    try:
        set_up(environment, EXTRAS[task])
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}")
    if task == "play":
        return subprocess.call([program(environment, "paper-stars"), *arguments])
    commands = {
        "test": [["pytest", "-n", "auto", *arguments]],
        "lint": list(LINTERS),
        "build": [["python", "-m", "tools.packaging.build"]],
    }[task]
    return max(
        subprocess.call([program(environment, tool), *flags], cwd=ROOT) != 0 for tool, *flags in commands
    )


if __name__ == "__main__":
    sys.exit(main())
