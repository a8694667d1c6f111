"""The old name of `SkyFile`, until its callers follow."""

from game.editor.sky_file import SkyFile

Desk = SkyFile
