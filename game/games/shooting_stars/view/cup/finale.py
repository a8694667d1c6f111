"""The end of a cup: its strokes rise as constellations, and the podium rises under them."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.play.match import Match
from game.core.records.record import Player
from game.core.tasks import Task, advance
from game.core.words import _, listed, ngettext
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.cup.night_sky import HeatStars, file_names, stars_of
from game.games.shooting_stars.view.cup.standing import standing_of
from game.games.shooting_stars.view.cup.steps import awards_for, paint_step, steps_of, tie_note
from game.scenes import parts
from game.scenes.dialogs.naming import Naming
from game.scenes.game_spec import Game
from game.scenes.navigator import navigator_of
from game.scenes.results.ribbon import Ribbon
from game.sky.library import constellations
from game.storage.saves import RECORDS, Save
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import STAGE
from game.ui.motion import ease_out, part
from game.ui.phone.panels import Choice, Choices, Panel
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Patch, Widget
from game.ui.widgets.hints import Hints

_FOOTNOTE = FRect(700, parts.FOOT - 10, 630, 88)  # Between the buttons.
_STARS_RISEN, _PODIUM_RISEN = 4.6, 6.2  # In seconds.
_STEP_SECONDS = 0.45


class Finale(Scene):
    """The last screen of a cup. Its buttons wait for the podium, so that a late flick presses none.

    Call `prepare` until it is done before opening it.
    """

    music = "podium"
    open_to_phones = True

    def __init__(self, app: App, game: Game, match: Match[Heat], save: Save, again: Action) -> None:
        super().__init__(app)
        self.game, self.match, self._again = game, match, again
        self.age = 0.0
        self.heats: list[HeatStars] = []
        self._loading: Task[list[HeatStars]] | None = stars_of(game, match, save)
        self.ribbon = Ribbon(self._trophies(save))
        self.steps, self.awards = steps_of(match), dict[int, tuple[str, str]]()
        self._key = object()

    def prepare(self) -> bool:
        """Do a slice of reading the heats back, and then of finding trophies. Return whether it can open."""
        if self._loading and (heats := advance(self._loading)) is not None:
            self._loading, self.heats = None, heats
            shares = (share for heat in heats for share in heat.shares)
            self.awards = awards_for(shares, len(self.match.players))
        if not self._loading:
            self.ribbon.look()
        return not self._loading

    @property
    def headline(self) -> str:
        if self.age < _PODIUM_RISEN:
            return _("Your strokes rise into our sky")
        names = [step.side[0].player.name for step, _column in self.steps if step.won]
        if len(names) == 1 and not self.match.record.cup:  # A single heat, from the command line.
            return _("{name} wins!", name=names[0])
        return ngettext("{names} wins the cup!", "{names} share the cup!", len(names), names=listed(names))

    def widgets(self) -> Iterator[Widget]:
        if self.age < _PODIUM_RISEN:
            return
        app, game = self.app, self.game
        others = [
            Button("main-menu", _("Main menu"), app.go),
            Button("change-players", _("Who plays"), lambda: app.go(game.screens().setup(app, game))),
        ]
        busy = _("Choosing the skies…") if self.waiting else ""
        again = Button("again", _("Again!"), self._again, main=True, least=520, disabled=busy)
        yield from flow.bar(others, [again], parts.FOOT_LINE)
        for number, heat in enumerate(self.heats, 1):
            ask, tip = partial(self._ask_name, heat), _("Name the constellation")
            yield Patch(f"constellation-{number}", heat.constellation.name, ask, rect=heat.place, tip=tip)

    def hints(self) -> Hints:
        return {"back": _("Skip")} if self.age < _PODIUM_RISEN else super().hints()

    @property
    def seated(self) -> Sequence[Player]:
        return self.match.players

    def phone_panel(self, person: str) -> Panel:
        if self.age < _PODIUM_RISEN:
            return Panel(
                self.headline, (Choices((Choice("skip", _("Skip"), self.back),), layout="row"),), "rising"
            )
        return Panel(standing_of(person, self.match) or self.headline, super().phone_panel(person).parts)

    def back(self) -> None:
        if self.age < _PODIUM_RISEN:
            self._move_to(_PODIUM_RISEN)
        else:
            self.app.go()

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self.age >= _PODIUM_RISEN:
            return self.ribbon.update(seconds) or moving
        if not self.age:
            self.app.sound.play("night")
        self._move_to(self.age + seconds * self.speed)
        return True

    def draw(self, canvas: Canvas) -> None:
        calm = self.app.settings.calm
        backdrops.night(canvas)
        canvas.text(self.headline, (STAGE.centerx, 92), theme.HEADLINE, theme.PAPER, "center", width=1776)
        for heat in self.heats:
            share = part(self.age, 0, _STARS_RISEN)
            heat.draw(canvas, round(share) if calm else share)
        for number, (step, column) in enumerate(reversed(self.steps), 1):
            up_at = _PODIUM_RISEN - (_PODIUM_RISEN - _STARS_RISEN) * (1 - number / len(self.steps))
            risen, block = ease_out(part(self.age, up_at - _STEP_SECONDS, up_at)), step.block(column)
            area = block.inflate(130, 30).union(block.move(0, -260))
            paint = partial(paint_step, step, column, self.awards.get(step.side[0].seat))
            canvas.shifted(0, 0 if calm else 90 * (1 - risen)).layer((self._key, number), paint, area, risen)
        if self.age >= _PODIUM_RISEN:
            canvas.block(tie_note(self.match), _FOOTNOTE, theme.BODY, theme.MIST)
        self.ribbon.draw(canvas)

    def _move_to(self, age: float) -> None:
        self.age = min(age, _PODIUM_RISEN)
        if self.age == _PODIUM_RISEN:
            self.app.sound.play("fanfare")
            for step, column in self.steps:
                if step.won:
                    colour = parts.style(self.match, step.side[0].seat).on_night
                    at = step.block(column).move(0, -90).midtop
                    self.timeline.linger(
                        particles.sparks(at, [theme.GOLD, theme.PAPER, colour], 70, 760, 2.4)
                    )

    def _trophies(self, save: Save) -> Task[list[str]]:
        records = [f"{RECORDS}/{name}" for name in file_names(self.match, save)]
        news = yield from navigator_of(self.app).trophies_from(*records)
        return news[::-1]  # The cup's own trophies are won last, and are the biggest news.

    def _ask_name(self, heat: HeatStars) -> None:
        def rename(name: str) -> None:
            heat.constellation = replace(heat.constellation, name=name)
            constellations.keep(self.app.home, heat.file_name, heat.constellation)

        name, figure = heat.constellation.name, heat.constellation.figure
        self.app.push(Naming(self.app, _("Name the constellation"), name, rename, figure=figure))
