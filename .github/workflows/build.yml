name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A fixed Ubuntu, because the program needs a C library as new as the one that it was built with.
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install a screen, window managers and a mouse
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            xvfb xdotool openbox libxcursor1 libxi6 libxrandr2 libxss1 fontconfig fonts-dejavu-core \
            sway libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri libwayland-egl1
      - run: python tools/run.py build
      - uses: actions/upload-artifact@v6
        with:
          name: paper-stars-${{ runner.os }}
          path: dist/
          if-no-files-found: error
      - run: python tools/run.py test
      - name: Lint, and try the archive
        if: runner.os == 'Linux'
        run: |
          python tools/run.py lint
          bash .ci/page
          .venv/bin/python -m tools.packaging.trial dist/*.tar.xz
