"""After the race: the paper darkens, the paths rise as a constellation, and the players name it."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.core.plane import mix
from game.core.play.match import Match
from game.core.records.record import NAME_LETTERS
from game.core.words import _, named, ngettext
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.ending import story
from game.scenes import parts, stargazing
from game.scenes.dialogs.naming import Naming, entered_name
from game.scenes.navigator import navigator_of
from game.scenes.rising import SUGGESTIONS, figure_of, rising
from game.sky.generate import seeds
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.sky.likeness import Likeness, is_slight
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Typed
from game.ui.jobs import Job
from game.ui.layout import STAGE, centred, fit_lines
from game.ui.motion import Beat, ease_in_out, part
from game.ui.phone.panels import Choices, Entry, Panel
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Field, Widget
from game.ui.widgets.hints import Hints

_HEAVENS = centred((STAGE.centerx, 476), 1240, 460)
_NAME_LINE, _NAME_WIDTH = centred((STAGE.centerx, 880), STAGE.w, 76), 560


class Nightfall(Scene):
    """The scene in which a finished race's paths rise as a constellation, to be named and kept."""

    open_to_phones = True
    typing_at = _NAME_LINE
    fade_seconds = 1.3  # The table fades out over stars that lie just where its dots were.

    def __init__(self, app: App, match: Match[Race], file_name: str, sheet: Sheet, then: Action) -> None:
        super().__init__(app)
        self.match, self._file_name, self._then = match, file_name, then
        self.name = ""
        self._rng = Random(str(match.record.log))  # The same race is always offered the same names.
        self._suggest()
        self.figure = figure_of(match.state.paths[seat] for seat in match.state.racing)
        self._on_paper = [sheet.line(line) for line in self.figure]
        self._risen = fit_lines(self.figure, _HEAVENS, sheet.mm * 1.6)
        self.likeness: Likeness | None = None
        self._looking = Job(stargazing.resemblance)
        self._looking.ask([] if is_slight(self.figure) else self._risen)
        self.timeline.add(Beat(3.0, self._rise, partial(app.sound.play, "night"), dizzy=True))

    def widgets(self) -> Iterator[Widget]:
        if self.timeline.current:
            return
        ways_on = [
            Button("skip", _("Skip"), self._then),
            Button("make-a-sky-from-this", _("Make a sky from this"), self._make_sky, for_phones=False),
            Button("keep-it-in-our-sky", _("Keep it in our sky"), self._keep, main=True),
        ]
        width = max(1100, sum(button.natural_width + 24 for button in ways_on))
        skip, make, keep = flow.row(
            ways_on, centred((STAGE.centerx, parts.FOOT + 24), width, parts.BUTTON_HEIGHT), "fill", 24
        )
        yield from (keep, skip, make)
        another = Button("another-idea", _("Another idea"), self._suggest, least=240)
        name, beside = flow.cells([_NAME_WIDTH, another.natural_width], _NAME_LINE, "centre", 20)
        another.rect = beside.inflate(0, parts.BUTTON_HEIGHT - beside.h)
        yield Field("name", _("Name"), self._ask_name, rect=name, value=self.name)
        yield another

    def phone_panel(self, person: str) -> Panel:
        if self.timeline.current:
            return Panel(story.announcement(self.match))
        keep = _("Keep it in our sky")
        entry = Entry("name", _("Name"), keep, NAME_LETTERS, self._keep_as, named(self.name))
        others = tuple(choice for choice in self.phone_choices() if not choice.main)
        return Panel(_("Name the constellation"), (entry, Choices(others)))

    def handle(self, event: Event) -> None:
        match event:
            case Typed(text) if text.strip() and not self.timeline.current:
                self._ask_name().handle(event)
            case _:
                super().handle(event)

    def update(self, seconds: float) -> bool:
        if found := self._looking.collect():
            self.likeness = found[1]
        return super().update(seconds) or bool(found)

    def back(self) -> None:
        if self.timeline.current:
            self.timeline.skip()
        else:
            self._keep()  # A constellation can be deleted later, but a skipped one is lost.

    def hints(self) -> Hints:
        return super().hints() | {"back": _("Keep it")}

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        if self.timeline.current:
            return
        if self.likeness:
            stargazing.draw_real(canvas, self.likeness.laid_over)
        if not self._looking.busy:
            colour = stargazing.REAL if self.likeness else theme.MIST
            canvas.text(
                stargazing.in_words(self.likeness),
                (STAGE.centerx, 796),
                theme.ASIDE,
                colour,
                "center",
                width=1800,
            )
        self._rise(canvas, 1)

    def _rise(self, canvas: Canvas, share: float) -> None:
        risen, words = ease_in_out(part(share, 0.3, 0.95)), part(share, 0.7, 1)
        backdrops.constellation(canvas, rising(self._on_paper, self._risen, risen), 7, mix(0.6, 1, risen))
        title = story.announcement(self.match)
        canvas.text(
            title, (STAGE.centerx, 84), theme.HEADLINE, theme.PAPER, "center", width=1800, opacity=words
        )
        invitation = ngettext(
            "Your path is a new constellation. What does it look like?",
            "Your paths are a new constellation. What does it look like?",
            len(self.match.state.racing),
        )
        canvas.text(
            invitation, (STAGE.centerx, 156), theme.ASIDE, theme.MIST, "center", width=1700, opacity=words
        )

    def _suggest(self) -> None:
        self.name = self._rng.choice([name for name in SUGGESTIONS if name != self.name])

    def _ask_name(self) -> Naming:
        naming = Naming(
            self.app,
            _("Name the constellation"),
            self.name,
            partial(setattr, self, "name"),
            figure=self.figure,
        )
        self.app.push(naming)
        return naming

    def _make_sky(self) -> None:
        navigator_of(self.app).edit_sky(seeds.from_constellation(self.name, self.figure))

    def _keep_as(self, typed: str) -> None:
        name = entered_name(typed)
        if name != named(self.name):  # A suggestion is kept as it is, so that it follows the language.
            self.name = name
        self._keep()

    def _keep(self) -> None:
        finders = [member for seat in self.match.state.racing for member in self.match.players[seat].members]
        like = self.likeness.real.name if self.likeness else None
        constellation = Constellation.of(self.name, self.figure, finders, self.match.record.started, like)
        constellations.keep(self.app.home, self._file_name, constellation)
        self._then()
