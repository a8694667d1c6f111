#!/usr/bin/env bash
# Builds, tests and tries the last commit on a Windows Python under Wine. See docs/building.md.
#   wine.sh                          all three
#   wine.sh build                    leaves the Windows archive in dist/
#   wine.sh test [pytest arguments]  every test, unless some are named
#   wine.sh try                      plays that archive in a real window
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/../..")
work=${WORK:-${XDG_CACHE_HOME:-$HOME/.cache}/paper-stars-wine}
mkdir -p "$work"
work=$(realpath "$work")
windows="$work/Zoë games" # A space and a letter outside ASCII, as a family's folders have.
export LC_ALL=C.UTF-8 WINEDEBUG=-all

# Replace the checkout but keep its environments, which are slow to make.
export_commit() {
  mkdir -p "$1"
  find "$1" -mindepth 1 -maxdepth 1 ! -name .venv ! -name build -exec rm -rf {} +
  git -C "$checkout" archive HEAD | tar -x -C "$1"
}

in_wine() (
  unset DISPLAY WAYLAND_DISPLAY
  export WINEPREFIX=$work/prefix WINEPATH="Z:$work/python;Z:$work/python/Library/bin"
  # Wine 8's ucrtbase lacks crealf, which numpy calls, so conda's is used. With winedbg, a crash would hang.
  export WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
  export PIP_NO_INDEX=1 PIP_FIND_LINKS=../wheels PIP_COMPILE=false
  : | wine "$@" 2>&1 | cat # Python's streams must be pipes: with a file, it dies of WinError 6.
)

# Python 3.11 is the oldest that we support, and needs nothing of kernel32 that Wine 8 lacks.
install_python() {
  [ ! -e "$work/python-installed" ] || return 0
  micromamba create --yes --quiet --root-prefix "$work/conda" --prefix "$work/python" --platform win-64 \
    --override-channels --channel conda-forge python=3.11
  in_wine winecfg -v win10
  touch "$work/python-installed"
}

# Supply the parts of Windows 10 that Wine 8 lacks. They are for Wine only, and never go into the archive.
supply_libraries() {
  mkdir -p "$work/libraries"
  cp "$work/python/ucrtbase.dll" "$work/libraries"
  # Wheels in Rust, such as resvg's, ask this DLL for random bytes. It forwards to an older function.
  printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/forward.def"
  ld -m i386pep --shared --entry 0 -o "$work/libraries/bcryptprimitives.dll" "$work/forward.def"
  cp "$work/libraries/bcryptprimitives.dll" "$work/prefix/drive_c/windows/system32"
}

# Fetch the wheels outside Wine, so that Wine needs neither the network nor certificates.
fetch_wheels() {
  ! cmp -s "$windows/pyproject.toml" "$work/wheels/pyproject.toml" || return 0
  python3 - "$windows/pyproject.toml" >"$work/requirements.txt" <<'PYTHON'
import sys, tomllib
file = tomllib.load(open(sys.argv[1], "rb"))
extras = sum(file["project"]["optional-dependencies"].values(), [])
print(*file["build-system"]["requires"], *file["project"]["dependencies"], *extras, sep="\n")
PYTHON
  # pip reads markers for this system, so it must be told of what only Windows and editable installs need.
  python3 -m pip download --quiet --dest "$work/wheels" --platform win_amd64 --python-version 3.11 \
    --only-binary=:all: --requirement "$work/requirements.txt" colorama editables pefile pywin32-ctypes
  cp "$windows/pyproject.toml" "$work/wheels"
}

run_task() {
  export_commit "$windows"
  install_python
  supply_libraries
  fetch_wheels
  (cd "$windows" && in_wine "$work/python/python.exe" tools/run.py "$@")
}

build() {
  run_task build
  mkdir -p "$checkout/dist"
  rm -f "$checkout"/dist/paper-stars-*-windows-*.zip
  cp "$windows"/dist/*.zip "$checkout/dist"
}

try() {
  install_python
  supply_libraries
  export_commit "$work/linux"
  cd "$work/linux"
  python3 tools/run.py play --version
  .venv/bin/python -m tools.packaging.trial "$checkout"/dist/paper-stars-*-windows-*.zip \
    --lend "$work/libraries" --pictures "$checkout/screenshots/windows"
}

for program in git ld micromamba wine; do
  command -v $program >/dev/null || { echo "This needs $program." >&2; exit 1; }
done
case ${1:-all} in
  build) build ;;
  test) run_task "$@" ;;
  try) try ;;
  all) build; try; run_task test ;;
  *) sed -n '2,6s/^# //p' "$0" >&2; exit 2 ;;
esac
