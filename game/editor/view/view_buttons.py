"""The six buttons that change how the sheet is seen and drawn on, and never the sky."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.core.words import _, pgettext
from game.editor.transforms import Mirror
from game.editor.view.toolbox import in_threes, with_key
from game.editor.view.viewport import MOST_ZOOM, VIEW
from game.editor.view.workspace import ZOOM_STEP, Workspace
from game.ui.widgets.basic import Widget
from game.ui.widgets.icons import IconChip

_GRID = FRect(1568, 122, 328, 204)


def widgets(workspace: Workspace) -> Iterator[Widget]:
    return in_threes(list(_chips(workspace)), _GRID)


def _chips(workspace: Workspace) -> Iterator[IconChip]:
    tools, viewport, sky = workspace.tools, workspace.viewport, workspace.file.sky

    def fold(name: str, label: str, mirror: Mirror, tip: str) -> IconChip:
        chosen = tools.guides.mirror == mirror
        toggle = partial(setattr, tools, "guides", replace(tools.guides, mirror=None if chosen else mirror))
        return IconChip(name, label, toggle, chosen=chosen, icon=str(mirror), tip=tip)

    yield with_key(
        "M", fold("mirror", _("Mirror"), "across", _("What you draw appears both left and right."))
    )
    yield with_key(
        "N", fold("reflect", _("Reflect"), "down", _("What you draw appears both above and below."))
    )
    tip = _("Snaps corners, stamps and moves to 5 mm, or to 1 mm when zoomed in.")
    toggle = partial(setattr, workspace, "grid", not workspace.grid)
    yield with_key("G", IconChip("grid", _("Grid"), toggle, chosen=workspace.grid, icon="grid", tip=tip))
    out, closer = (partial(viewport.zoom_by, ZOOM_STEP**power, VIEW.center, sky) for power in (-2, 2))
    label, tip = pgettext("zoom", "Out"), _("Zoom out (Key: –)")
    yield IconChip("out", label, out, icon="further", tip=tip, shortcut=pygame.K_MINUS)
    label, tip = pgettext("zoom", "Fit"), _("Show the whole sheet")
    yield with_key("0", IconChip("fit", label, partial(viewport.fit, sky), icon="fit", tip=tip))
    closest = _("This is as close as it goes") if viewport.zoom >= MOST_ZOOM - 0.01 else ""
    label, tip = pgettext("zoom", "In"), _("Zoom in (Key: =). The wheel zooms at the pointer.")
    yield IconChip("in", label, closer, icon="closer", tip=tip, shortcut=pygame.K_PLUS, disabled=closest)
