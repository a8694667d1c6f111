"""The sky being worked on: its history, the file it belongs in, and the draft that outlasts a kill."""

from typing import NamedTuple

from msgspec.structs import replace

from game.core import documents
from game.editor import drafts, edits
from game.editor.drafts import Draft, Underlay
from game.editor.history import History
from game.sky.library import skies
from game.sky.model import Sky
from game.storage.home import Home


class Snapshot(NamedTuple):
    """One state in the undo history."""

    sky: Sky
    underlay: Underlay | None = None


class SkyFile:
    """An open sky, with its undo history. Every unsaved change is written to a draft."""

    def __init__(self, home: Home, sky: Sky, key: str = "") -> None:
        self.home, self.key = home, key
        sky = skies.with_unused_things(home, sky, key) if key else edits.remixed(sky)
        self.history = History(Snapshot(sky))
        self.safe: Sky | None = sky  # The sky that needs no saving. It is None if there is no such copy.
        self.version = skies.version(home, key)
        self.draft_name = drafts.new_name()

    @classmethod
    def resumed(cls, home: Home, name: str, draft: Draft) -> "SkyFile":
        file = cls(home, draft.sky, draft.key)
        file.history, file.safe, file.draft_name = History(Snapshot(draft.sky, draft.underlay)), None, name
        file.version = draft.version
        return file

    @property
    def sky(self) -> Sky:
        return self.history.now.sky

    @property
    def underlay(self) -> Underlay | None:
        return self.history.now.underlay

    @property
    def unsaved(self) -> bool:
        return self.sky != self.safe

    def change(self, sky: Sky) -> None:
        self.step_to(Snapshot(sky, self.underlay))

    def step_to(self, snapshot: Snapshot) -> None:
        """Make a snapshot the present state, as one step of undo."""
        self.history.step(snapshot)
        self.keep_draft()

    def undo(self) -> None:
        self.history.undo()
        self.keep_draft()

    def redo(self) -> None:
        self.history.redo()
        self.keep_draft()

    def save(self) -> bool:
        if key := skies.keep(self.home, self.sky, self.key, self.version):
            self.key, self.safe, self.version = key, self.sky, skies.version(self.home, key)
            self.keep_draft()
        return bool(key)

    def save_as(self, name: str) -> bool:
        self.key, self.safe, self.version = "", None, ""
        self.change(self.sky.called(name))
        return self.save()

    def renamed(self, saved: Sky, version: str) -> None:
        """Take over the new name after the library has renamed the sky, whose file was at `version`."""
        if version == self.version:
            self.safe, self.version = saved, skies.version(self.home, self.key)
        self.change(replace(self.sky, name=saved.name, name_typed=saved.name_typed))

    def discard(self) -> None:
        self.home.remove(self.draft_name)

    def keep_draft(self) -> None:
        if self.unsaved:
            draft = Draft(Draft.FORMAT, self.sky, self.key, self.underlay, self.version)
            # No person reads a draft, so it is written without the slower tidy layout.
            self.draft_name = self.home.store(self.draft_name, draft, encode=documents.compact)
        else:
            self.discard()
