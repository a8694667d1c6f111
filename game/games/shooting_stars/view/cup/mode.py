"""The mode of a cup's heats: it saves the cup, and leads from each heat to the next with no click."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from random import Random

from msgspec.structs import replace

from game.core.play.match import Match
from game.core.records.record import Player, Record
from game.core.words import N_, _
from game.games.shooting_stars import cup
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.aiming.phone_panel import onlooker_panel
from game.games.shooting_stars.view.cup.finale import Finale
from game.games.shooting_stars.view.cup.interval import USUAL_SECONDS, Interval
from game.games.shooting_stars.view.cup.night_sky import keep_constellation
from game.games.shooting_stars.view.lobby.newcomers import waiting_on_phones, with_newcomers
from game.scenes.game_spec import Game
from game.scenes.mode import Epilogue, Mode
from game.scenes.modes.saved import saved_table
from game.scenes.results.screen import Verdict
from game.scenes.seats.hand_over import HandOver, everyone, handed_over
from game.sky.library.fields import skies_for_a_field
from game.storage.people import id_of
from game.storage.saves import Save
from game.ui.app import App
from game.ui.phone.panels import Panel
from game.ui.scene import Scene
from game.ui.widgets.basic import Button


def start_cup(app: App, game: Game, players: Sequence[Player]) -> None:
    """Choose five skies for these players in the background, and then open the first heat."""
    luck = Random(app.luck.getrandbits(64))  # The thread must not draw on the app's own luck.
    offers = islice(skies_for_a_field(app.home, len(players), luck), cup.HEATS)
    app.scene.after(
        lambda: cup.first_heat(players, luck, [offer.sky for offer in offers]),
        lambda record: app.go(saved_table(app, game, record)),
    )


class CupMode(Mode):
    """One heat of a cup. It is saved when it begins and when it is over, so one that is left begins again."""

    note = N_("The cup is saved after every heat")
    music = "heat"
    free_play = False
    interval_seconds = USUAL_SECONDS  # The time between two heats.

    def __init__(self, app: App, game: Game, match: Match[Heat], save: Save) -> None:
        super().__init__(app, game.host(match, app.luck))
        self.game, self.save, self._match = game, save, match
        save.begin(match.record)
        self.host.savers.append(self._save_if_over)

    def conclude(self, verdict: Verdict, epilogue: Epilogue) -> None:
        app, match = self.app, self._match
        following = cup.next_heat(match)
        keep_constellation(match, self.save)
        self.file(match, following)
        if following:
            next_scene = partial(self.next_table, following)
            app.go(
                Interval(
                    app, self, match, self.game.match(following), next_scene, seconds=self.interval_seconds
                )
            )
        else:
            app.go(self.ending(match))

    def file(self, match: Match[Heat], following: Record | None) -> None:
        self.save.file(match.record, match.result)
        self.save.move_on(following)

    def next_table(self, following: Record) -> Scene:
        return saved_table(self.app, self.game, following, self.save)

    def ending(self, match: Match[Heat]) -> Scene:
        """Return the screen that follows the cup's last heat."""
        finale = Finale(self.app, self.game, match, self.save, self._again)
        return Interval(self.app, self, match, None, lambda: finale, finale.prepare)

    def exits(self) -> list[Button]:
        def ask() -> None:
            self.app.push(HandOver(self.app, everyone(self._match.players), self._change_hands))

        who_plays = Button(
            "who-plays", _("Who plays"), ask, tip=_("Hand a seat to a computer, or take it back")
        )
        return super().exits() if self._match.over else [who_plays, *super().exits()]

    def ways_without_devices(self) -> list[Button]:
        return [*super().ways_without_devices(), self.stand_in_button()]

    def stand_in_button(self) -> Button:
        """Return the button that gives a computer the seat of the first person who has no device."""

        def stand_in() -> None:
            members, device_of = everyone(self._match.players), self.app.input_state.seats.device_of
            away = next((each for each in members if not (each.bot or device_of(id_of(each)))), None)
            self._change_hands([replace(each, bot="medium") if each is away else each for each in members])

        return Button(
            "stand-in",
            _("Let a computer play"),
            stand_in,
            tip=_("Who plays, under Pause, gives the seat back"),
        )

    def hand_over(self, members: list[Player]) -> None:
        self.app.go(self.next_table(handed_over(self._match.record, members)))

    def _change_hands(self, members: list[Player]) -> None:
        self.save.store(self._match.record)  # The heat goes on from here, so nobody else loses a stroke.
        self.hand_over(members)

    def latecomer_offer(self, player: Player) -> Panel:
        return onlooker_panel()

    def _again(self) -> None:
        players = self._match.players
        start_cup(self.app, self.game, with_newcomers(players, waiting_on_phones(self.app, players)))

    def _save_if_over(self, match: Match[Heat]) -> None:
        if match.over:
            self.save.store(match.record)
