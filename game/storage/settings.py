"""The household's settings."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.documents import Document
from game.core.records.record import FlickStyle, Player

SETTINGS_FILE = "settings.json"
Pace = Literal["relaxed", "normal", "brisk"]
PACES: dict[Pace, float] = {"relaxed": 0.7, "normal": 1.0, "brisk": 1.7}


class Settings(Document, frozen=True):
    """The household's settings, as they are stored."""

    FORMAT = 1

    format: int = FORMAT
    full_screen: bool = True
    display: Annotated[int, Meta(ge=0)] = 0  # The display on which the window last was.
    language: str = ""  # A language code. An empty one means the system's language.
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    music: Annotated[float, Meta(ge=0, le=1)] = 0.7
    remarks: bool = True  # Whether computers make remarks.
    pace: Pace = "normal"
    # Whether the true flick is used by players who have not chosen a flick style of their own.
    true_flick: bool = False
    always_ask: bool = False  # Whether a race stops at every obstacle step.
    hints: bool = True  # Whether hints are shown to players who have not chosen for themselves.
    exact_figures: bool = False  # Whether the dice games show percentages and decimals.
    calm: bool = False  # Whether motion is reduced.
    large_text: bool = False
    own_pads: bool = False  # Whether each gamepad belongs to one player.
    stacked: bool = True  # Whether 3D Tic Tac Toe's boards are shown stacked.
    dismissed: tuple[str, ...] = ()  # The explanations that are not to be shown again.

    def hints_for(self, player: Player) -> bool:
        if player.hints is None or player.bot:
            return self.hints or player.helped
        return player.hints

    def flick_of(self, player: Player) -> FlickStyle:
        return player.flick or ("true" if self.true_flick else "lucky" if self.calm else "timed")
