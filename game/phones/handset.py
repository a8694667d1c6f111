"""What the room remembers of one phone."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from game.core.records.record import Player
from game.ui.input.devices import Phone
from game.ui.phone.panels import Panel


@dataclass(eq=False)
class Handset:
    phone: Phone
    player: Player | None = None  # Who holds the phone, once they have picked themselves.
    look: Player | None = None  # That player with the colour and the face that they last sat down with.
    typed: str = ""  # The name of a new guest who has yet to pick a face.
    asking: Player | None = None  # Whom it wants to be, if that needs a yes on the television.
    rivals: set[str] = field(default_factory=set)  # The ids of those whose secrets were kept from it.
    away: bool = False
    panel: Panel = field(default_factory=lambda: Panel(""))
    moment: int = 0  # It rises whenever the scene or the panel's own moment changes.
    occasion: tuple[object, Hashable] | None = None  # That scene and that moment.
    sent: dict[type, bytes] = field(default_factory=dict)  # The last message of each kind that the page has.
    holding: bool = False  # Whether its trackpad is holding the button down.
    opened: object = None  # The scene that its last gesture led to.

    @property
    def shown(self) -> Player | None:
        """The player whose name and face stand for this phone."""
        return self.look or self.player or self.asking

    def show(self, panel: Panel, scene: object) -> None:
        if (scene, panel.moment) != self.occasion:
            self.occasion, self.moment = (scene, panel.moment), self.moment + 1
        self.panel = panel
