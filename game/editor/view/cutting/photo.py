"""The screen on which a photo from a phone waits for a yes."""

from functools import partial

from game.core.records.record import Player
from game.core.words import N_, _
from game.editor.view.cutting.screen import Cutting
from game.games.stroke_star.view.setup.screen import RaceSetup
from game.sky.importing import pictures
from game.sky.library.skies import NAME_LETTERS
from game.storage.people import id_of
from game.ui.app import App
from game.ui.phone.panels import Choices, Panel, Trackpad, choice_for


class PhotoCutting(Cutting):
    """The cutting screen for a picture that is only in memory. Any phone may answer it."""

    open_to_phones = True
    unreadable = N_("{name}’s photo cannot be opened: {cause}.")

    def __init__(self, app: App, sender: Player, photo: bytes) -> None:
        name = _("{name}’s drawing", name=sender.name)[:NAME_LETTERS]
        super().__init__(app, name, sender.name, partial(pictures.read_photo, photo))
        self._sender = id_of(sender)

    def phone_panel(self, person: str) -> Panel:
        offered = {widget.id: choice_for(widget) for widget in self.controls.listed()}
        if not self.sky:
            return Panel(self.status(), (Choices((offered["cancel"],)),))
        parts = (
            Choices(tuple(offered[id] for id in ("race", "players", "fun", "cancel"))),
            Choices(tuple(each for id, each in offered.items() if id.startswith("way:")), layout="row"),
            Trackpad(_("Slide to point, and tap to choose"), draws=self.tool in ("in", "out")),
        )
        return Panel(_("Race on this drawing?"), parts, len(self.cuts), your_turn=person == self._sender)

    def open_setup(self) -> RaceSetup:
        """Go back to the setup that the photo was sent to, if there is one, since it has the players."""
        return self.app.back_to(RaceSetup) or super().open_setup()
