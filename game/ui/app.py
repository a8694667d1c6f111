"""What the scenes share: their stack, the settings, the window and the sound. `Loop` runs it."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from game.core.plane import Point
from game.storage.home import Home
from game.storage.settings import PACES, SETTINGS_FILE, Settings
from game.ui import memory
from game.ui.audio.sound import Sound
from game.ui.base_scene import BaseScene
from game.ui.crossfade import Crossfade
from game.ui.input.events import PointerMove
from game.ui.input.input_state import InputState
from game.ui.layout import STAGE
from game.ui.phone.remote import LOOPBACK, Address, Remote
from game.ui.render.shake import Shake
from game.ui.text import typesetting
from game.ui.text.language import speak
from game.ui.widgets.notices import Notices
from game.ui.window import Window

T = TypeVar("T", bound=BaseScene)


class Shell(Protocol):
    """What the program does about a dropped file and about unsaved work, which `ui` cannot decide."""

    def open_file(self, path: Path) -> None: ...

    def ask_before_quitting(self) -> None:
        """Ask whether to quit although some work could not be written."""


class App:
    """The state that all scenes share, and the stack of open scenes. The last one is on screen."""

    def __init__(
        self,
        home: Home,
        settings: Settings,
        window: Window,
        luck: Random,
        navigator: Callable[["App"], Shell],
    ) -> None:
        self.navigator = navigator(self)
        self.home, self.settings, self.window, self.luck = home, settings, window, luck
        self.input_state = InputState()
        self.phones: Remote | None = None  # None while phones are switched off.
        # Lists where phones may be served, best first. Only the command line offers more than loopback.
        self.phone_addresses: Callable[[], list[Address]] = lambda: [LOOPBACK]
        self.sound = Sound()
        typesetting.enlarge(settings.large_text)
        speak(settings.language)
        self.sound.volume, self.sound.music.volume = settings.volume, settings.music
        self.notices = Notices(home.warnings)
        self.pointer: Point = STAGE.center
        self.company: tuple[str, ...] = ()  # The ids of those who last joined the roster or took a seat.
        self.running = True
        self._scenes: list[BaseScene] = []
        self.time = 0.0  # Seconds since the program started. The loop advances it.
        self.needs_drawing = True
        self.fade, self.shaking = Crossfade(), Shake()

    @property
    def scene(self) -> BaseScene:
        return self._scenes[-1]

    @property
    def scenes(self) -> tuple[BaseScene, ...]:
        """Every open scene, from the menu up."""
        return tuple(self._scenes)

    @property
    def at_the_menu(self) -> bool:
        return len(self._scenes) == 1

    @property
    def pace(self) -> float:
        return PACES[self.settings.pace]

    def push(self, scene: BaseScene) -> None:
        self._show([*self._scenes, scene])

    def pop(self) -> None:
        self._show(self._scenes[:-1])

    def swap(self, scene: BaseScene) -> None:
        self._show([*self._scenes[:-1], scene])

    def back_to(self, kind: type[T]) -> T | None:
        """Leave everything that lies over the topmost scene of this kind, if one is open."""
        for height, scene in reversed(list(enumerate(self._scenes, 1))):
            if isinstance(scene, kind):
                self._show(self._scenes[:height])
                return scene
        return None

    def go(self, scene: BaseScene | None = None) -> None:
        """Leave everything but the menu, and open `scene` over that."""
        self._show([self._scenes[0], scene] if scene else self._scenes[:1])
        memory.hand_back()

    def abandon_scenes(self) -> None:
        """Go back to the menu after an error, without asking the failed scene to handle anything more."""
        self._show(self._scenes[:1], gently=False)

    def quit(self) -> None:
        """End the program, or ask first if that would lose work that cannot be written."""
        self.home.close()
        if self.home.failing:
            self.navigator.ask_before_quitting()
        else:
            self.quit_anyway()

    def quit_anyway(self) -> None:
        """End the program, unless it is a phone that asks."""
        if not self.input_state.acting:
            self.running = False

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.sound.volume, self.sound.music.volume = self.settings.volume, self.settings.music
        if "large_text" in changes:
            typesetting.enlarge(self.settings.large_text)
            self.window.forget_sprites()
        if "language" in changes:
            speak(self.settings.language)
            self.window.forget_sprites()
        if changes.get("display", self.window.display) != self.window.display:
            self.window.move_to(self.settings.display)
        if "full_screen" in changes:
            self.window.set_full_screen(self.settings.full_screen)
        # A second running copy may have changed other settings.
        self.home.store(
            SETTINGS_FILE, replace(self.home.load(SETTINGS_FILE, Settings) or self.settings, **changes)
        )

    def point_at(self, at: Point) -> None:
        """Move the pointer without the mouse, so that the focus previews whatever the mouse would."""
        self.pointer = at
        self.scene.handle(PointerMove(at, device=self.input_state.active, time=self.time))

    def crossfade(self) -> None:
        self.fade.begin(self.window.canvas.surface, self.window.compositor.shown)

    def notify(self, words: str, about: BaseScene | None = None) -> None:
        self.notices.show(words, about)

    def shake(self, strength: float) -> None:
        self.shaking.begin(0 if self.settings.calm else strength)

    def close(self) -> None:
        """Leave every scene and finish writing, as the program ends."""
        for scene in reversed(self._scenes):
            scene.leave()
        if self.phones:
            self.phones.close()
        self.home.close()

    def _show(self, scenes: list[BaseScene], *, gently: bool = True) -> None:
        if self._scenes and gently:
            self.scene.cancel()
            self.crossfade()
            self.scene.awaited = None
        for scene in self._scenes:
            if scene not in scenes:
                scene.leave()
        self._scenes, self.needs_drawing = scenes, True
        memory.tidy()
        self.scene.enter()
        self.window.type_at(self.scene.typing_at)
        self.sound.music.wanted = next((each.music for each in reversed(scenes) if each.music), None)
        self.scene.controls.refresh()
