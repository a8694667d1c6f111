"""The editor's Add some fun button: a scatter made beside the frame loop, and its par."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from game.core.plane import Line
from game.core.tasks import Task, advance
from game.core.words import _
from game.editor.sky_file import SkyFile
from game.games.stroke_star.par import par
from game.sky.generate.fun import things_of, with_some_fun, without_things
from game.sky.model import Sky
from game.ui.app import App
from game.ui.jobs import Job
from game.ui.widgets.basic import Button


class Fun:
    """Scatters things over the open sky. Each press replaces earlier scatters, and keeps the maker's own."""

    def __init__(self, app: App, file: SkyFile, tell: Callable[[str], object]) -> None:
        self._app, self._file, self._tell = app, file, tell
        self._job: Job[tuple[Sky, Sky, float], Sky] = Job(lambda ask: with_some_fun(ask[1], Random(ask[2])))
        self._scattered = set[object]()
        self._own_dots: dict[Line, Line] = {}  # The maker's dots, under those of each scatter made from them.
        self._finding_par: Task[tuple[Sky, int | None]] | None = None
        self._par: tuple[Sky, int | None] | None = None

    @property
    def scattering(self) -> bool:
        return self._job.busy

    @property
    def busy(self) -> bool:
        return self.scattering or bool(self._finding_par)

    @property
    def par(self) -> int | None:
        """The par of the last scatter, for as long as the sky is unchanged."""
        return self._par[1] if self._par and self._par[0] == self._file.sky else None

    def button(self, why_not: str) -> Button:
        tip = _("Scatters things, with fair dots and a par. What you laid yourself stays.")
        return Button("add-some-fun", _("Add some fun"), self._ask, tip=tip, disabled=why_not)

    def update(self, *, drawing: bool) -> bool:
        """Take up finished work, and return whether there was any. It waits while the maker is drawing."""
        if drawing:
            return False
        if done := self._job.collect():
            (asked_of, bare, _seed), scatter = done
            if asked_of == self._file.sky:
                self._take(bare, scatter)
            elif not self._job.busy:
                self._ask()
        elif self._finding_par and (found := advance(self._finding_par)):
            self._finding_par, self._par = None, found
            if self.par:
                self._tell(_("Par is {par}. Press again for another scatter.", par=self.par))
            return True
        return bool(done)

    def _ask(self) -> None:
        sky, self._finding_par = self._file.sky, None
        dots = self._own_dots.get(sky.starts, sky.starts)
        bare = replace(without_things(sky, self._scattered), starts=dots)
        self._job.ask((sky, bare, self._app.luck.random()))

    def _take(self, bare: Sky, scatter: Sky) -> None:
        if scatter == bare:
            self._app.sound.play("refuse")
            self._tell(_("There is no room for more things on this sky."))
            return
        self._scattered |= things_of(scatter) - things_of(bare)
        self._own_dots[scatter.starts] = bare.starts
        self._file.change(scatter)
        self._app.sound.play("sparkle")
        self._finding_par = _with_its_par(scatter)


def _with_its_par(sky: Sky) -> Task[tuple[Sky, int | None]]:
    return sky, (yield from par(sky))
