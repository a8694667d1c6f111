"""Offering a phone the camera, on the screens from which a race on a drawing can begin."""

from dataclasses import replace
from functools import partial

from game.core.records.record import Player
from game.core.words import _
from game.ui.app import App
from game.ui.phone.panels import Panel, Photo


def offered(app: App, player: Player, panel: Panel) -> Panel:
    """Add the camera's button to a panel, if the scene takes photos and is not starting a game."""
    if not app.scene.takes_photos or app.scene.waiting:
        return panel
    return replace(panel, parts=(*panel.parts, Photo(_("Photograph a drawing"), partial(_show, app, player))))


def _show(app: App, sender: Player, photo: bytes) -> None:
    from game.editor.view.cutting.photo import PhotoCutting  # It brings in numpy, which is slow to load.

    app.push(PhotoCutting(app, sender, photo))
