"""The end of a game night: everyone steps up, from the last to the first, and gets an award."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from msgspec.structs import replace
from pygame import FRect

from game.core.play.deeds import Deeds
from game.core.records.night import Night, Standing
from game.core.records.record import Player
from game.core.words import _, facts, listed, ngettext
from game.games.shooting_stars.view.arena.commentary import ordinal
from game.household.emblems import emblem
from game.night import awards
from game.night.awards import Given
from game.night.view.naming import NightSky, constellations_of
from game.scenes import parts
from game.scenes.navigator import navigator_of
from game.scenes.results import podium
from game.scenes.results.podium import Finisher, PodiumStep
from game.scenes.results.ribbon import Ribbon
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE
from game.ui.motion import Beat, ease_out
from game.ui.phone.panels import Choice, Choices, Panel
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget

_FLOOR = 950
_AWARD_HEIGHT = 268
_EXTRA_HEIGHT = 200  # How much taller a step is for its award.
_WIDEST = 420


class Ceremony(Scene):
    """The podium screen that ends a game night."""

    music = "podium"
    open_to_phones = True

    def __init__(self, app: App, name: str, night: Night, records: Sequence[str] = ()) -> None:
        """Show the podium, and announce the trophies that were won with the night or in these `records`."""
        super().__init__(app)
        self.night, self.awards = night, list[Given]()
        self.risen = dict.fromkeys(sorted({each.place for each in night.standings}, reverse=True), 0.0)
        steps = [_step(night, standing) for standing in night.standings]
        self._steps = podium.arranged(steps, FRect(MARGIN, 0, STAGE.w - 2 * MARGIN, _FLOOR), _WIDEST)
        self.ribbon = Ribbon(navigator_of(app).trophies_from(name, *records))
        self._constellations = constellations_of(app.home, name)
        self.after_task(awards.done_in(app.home, name, night), self._reveal)

    @property
    def headline(self) -> str:
        if self.risen[1] < 1:
            return _("And the winner is…") if all([*self.risen.values()][:-1]) else _("That was game night!")
        if not (winners := [player.name for player in self.night.winners]):
            return _("Everyone shares the night!")
        if not self.night.champions:
            return _("A computer wins the night for {names}!", names=listed(winners))
        return ngettext(
            "{names} wins the night!", "{names} share the night!", len(winners), names=listed(winners)
        )

    @property
    def footnote(self) -> str:
        """Return the note on ties and stand-ins. It is empty until the winner has been shown."""
        return " ".join([*_stand_ins(self.night), *_ties(self.night)]) if self.risen[1] == 1 else ""

    def widgets(self) -> Iterator[Widget]:
        if self.risen[1] == 1:  # An earlier button would let the game's last Enter skip the podium.
            yield from self._buttons()

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self.risen[1] == 1:
            return self.ribbon.update(seconds) or moving
        self.ribbon.look()
        return moving

    @property
    def seated(self) -> Sequence[Player]:
        return self.night.players

    def phone_panel(self, person: str) -> Panel:
        """Once the winner is shown, tell each player their own place and award. A winner can take a bow."""
        buttons = Choices(tuple(self.phone_choices()))
        own = next(
            (each for each in self.night.standings if self.night.players[each.player].person == person), None
        )
        if own is None or self.risen[1] < 1:
            return Panel(self.headline, (buttons,))
        award = self.awards[own.player]
        honour = facts(award.title, award.reason)
        if self.night.players[own.player] not in self.night.champions:
            prompt = _("Your place tonight: {place}", place=ordinal(own.place))
            return Panel(prompt, (replace(buttons, title=honour),))
        bow = Choice("bow", _("Take a bow"), partial(self._arrive, 1), main=True)
        plain = tuple(replace(choice, main=False) for choice in buttons.choices)
        prompt = (
            _("You win the night!") if len(self.night.winners) == 1 else _("You share the night’s crown!")
        )
        return Panel(prompt, (Choices((bow,), honour), Choices(plain, layout="row")))

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        canvas.text(self.headline, (STAGE.centerx, 100), theme.HEADLINE, theme.PAPER, "center", width=1800)
        for step, column in self._steps:
            block, risen = step.block(column), self.risen[step.place]
            canvas.panel(block.move_to(h=16, y=_FLOOR - 16), 8, theme.RAISED)
            if self.awards:
                paint, area = (
                    partial(self._paint_step, step, column),
                    block.inflate(130, 30).union(block.move(0, -290)),
                )
                key = id(self), step.side[0].seat
                canvas.shifted(0, 90 * (1 - risen)).layer(key, paint, area, risen)
        if footnote := self.footnote:
            room = FRect(MARGIN, _FLOOR + 8, self._buttons()[0].rect.x - 30 - MARGIN, 92)
            canvas.block(footnote, room, theme.PROSE, theme.PAPER)
        self.ribbon.draw(canvas)

    def _buttons(self) -> list[Button]:
        if count := len(self._constellations):
            label = ngettext("Name {n} constellation", "Name {n} constellations", count)
            buttons = [
                Button("done", _("Done"), self.back),
                Button("name-them", label, self._name_them, main=True),
            ]
        else:
            buttons = [Button("done", _("Done"), self.back, main=True, least=320)]
        return flow.row(buttons, parts.FOOT_LINE, "right")

    def _name_them(self) -> None:
        self.app.push(NightSky(self.app, self._constellations, self.night.players, self.back))

    def _reveal(self, done: list[Deeds]) -> None:
        self.app.crossfade()  # The steps are baked while the picture is held, before any of them rises.
        self.awards = awards.given(self.night, done)
        for place in self.risen:
            if place == 1:
                for beat in range(12):
                    self.timeline.add(
                        Beat(0.13, begin=partial(self.app.sound.play, "rattle", 0.3 + beat / 16))
                    )
            rise = Beat(0.5, step=partial(self._rise, place), dizzy=True)
            self.timeline.add(
                Beat(0.5), rise, Beat(0 if place == 1 else 1.2, begin=partial(self._arrive, place))
            )

    def _rise(self, place: int, share: float) -> None:
        self.risen[place] = min(ease_out(share), 0.999)

    def _arrive(self, place: int) -> None:
        self.risen[place] = 1
        for block in (step.block(column) for step, column in self._steps if step.place == place):
            self.app.sound.play("fanfare" if place == 1 else "chime", at=block.center)
            count, reach = (70, 760) if place == 1 else (12, 200)
            sparks = particles.sparks(block.move(0, -90).midtop, [theme.GOLD, theme.PAPER], count, reach, 2.4)
            self.timeline.linger(sparks)

    def _paint_step(self, step: PodiumStep, column: FRect, canvas: Canvas) -> None:
        podium.paint_step(canvas, step, column)
        (finisher,) = step.side
        title, reason, picture = self.awards[finisher.seat]
        x, width, ink = column.centerx, column.w - 20, parts.style_of(finisher.player).on_paper
        ribbon = FRect(column.x + 6, _FLOOR - 6 - _AWARD_HEIGHT, column.w - 12, _AWARD_HEIGHT)
        canvas.panel(ribbon, 12, theme.GOLD, opacity=0.25)
        tails = Art().shape([(-26, 0), (-34, 52), (0, 34), (34, 52), (26, 0)], ink)
        rosette = tails.shape(shapes.star_points((0, 0), 46, 16, 0.86), theme.GOLD, theme.DARK_GOLD, 2)
        for art in (rosette.disc((0, 0), 33, theme.WHITE), emblem(picture, ink, 1.2)):
            canvas.paint(art, (x, ribbon.y + 38))
        y = canvas.paragraph(
            title, (x, ribbon.y + 114), theme.WRITTEN, theme.DARK_GOLD, width, "center", height=70
        )
        canvas.paragraph(
            reason, (x, y + 2), theme.BODY, theme.INK, width, "center", height=ribbon.bottom - y + 10
        )


def _step(night: Night, standing: Standing) -> PodiumStep:
    player = night.players[standing.player]
    finisher = Finisher(
        replace(player, crowned=player in night.champions),
        standing.player,
        "glad" if standing.place <= 3 else "calm",
        ngettext("{n} point", "{n} points", standing.points),
    )
    return PodiumStep(
        standing.place, [finisher], won=player in night.winners, medal=True, extra_height=_EXTRA_HEIGHT
    )


def _ties(night: Night) -> Iterator[str]:
    pairs = [(a, b) for a, b in combinations(night.standings, 2) if a.points == b.points]
    if parted := dict.fromkeys(each for a, b in pairs if a.place != b.place for each in (a, b)):
        wins = [
            _("{name} won {count}", name=night.players[each.player].name, count=each.wins) for each in parted
        ]
        yield _("Between equal points, games won decide: {wins}.", wins=listed(wins))
    if any(a.place == b.place for a, b in pairs):
        yield _("Equal points and equal wins share a place.")


def _stand_ins(night: Night) -> Iterator[str]:
    helped = [player for player in range(len(night.players)) if night.games_missed(player)]
    if names := [night.players[player].name for player in helped if night.was_absent(player)]:
        yield _("A computer played most of the night for {names}.", names=listed(names))
    if names := [night.players[player].name for player in helped if not night.was_absent(player)]:
        yield _("A computer played part of the night for {names}.", names=listed(names))
