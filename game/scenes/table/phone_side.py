"""What every game's table shows on the players' phones."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic

from game.core.play.host import Host
from game.core.play.match import Match
from game.core.play.rules import S
from game.core.records.record import Player
from game.core.words import _
from game.scenes.faces.audience import Audience
from game.scenes.faces.cheers import cheers
from game.scenes.game_spec import Game
from game.scenes.mode import Mode
from game.storage.people import id_of
from game.ui.phone.panels import Choice, Choices, Panel, Part, choice_for
from game.ui.scene import Scene
from game.ui.widgets.basic import Button


class PhoneSide(Scene, Generic[S]):
    """The base of `Table` that makes each phone's panel from what the table is waiting for."""

    # What the table provides

    game: Game
    mode: Mode
    host: Host[S]
    match: Match[S]
    audience: Audience

    @property
    def person_to_play(self) -> Player | None:
        raise NotImplementedError

    def frame_buttons(self) -> list[Button]:
        raise NotImplementedError

    def corner_buttons(self) -> list[Button]:
        raise NotImplementedError

    # What each game fills in

    def prompt(self) -> str:
        """Return the sentence that says who is to do what."""
        raise NotImplementedError

    def how(self) -> str:
        """Describe the gesture that makes the awaited move, for a lesson."""
        return ""

    def phone_parts(self, seat: int) -> Iterator[Part]:
        """Yield what a phone shows while the table waits for its holder, who has this seat."""
        yield from ()

    def waiting_phone_parts(self, seat: int) -> Iterator[Part]:
        """Yield what a seat's phone shows at any other time. Its secrets must come from `host.view(seat)`."""
        yield from ()

    # The panels

    def seat_of(self, person: str) -> int | None:
        """Return the seat in which the person with this id plays, alone or in a team."""
        for seat, player in enumerate(self.match.players):
            if any(not member.bot and id_of(member) == person for member in player.members):
                return seat
        return None

    def phone_panel(self, person: str) -> Panel:
        return self.mode.phone_panel(self.own_phone_panel(person), self.how())

    def own_phone_panel(self, person: str) -> Panel:
        """Return the game's panel for a person's phone, to which the mode may add."""
        seat, to_play = self.seat_of(person), self.person_to_play
        if seat is not None and to_play and id_of(to_play) == person:
            parts = *self.phone_parts(seat), Choices(tuple(self.phone_choices()), layout="row")
            return Panel(self.phone_prompt(), parts, self.host.moves_made, your_turn=True)
        # The television's prompt would be an order to someone else.
        prompt = _("Waiting for {name}", name=to_play.name) if to_play else self.prompt()
        if seat is None or seat not in self.host.people:  # In a replay, no seat is played by a person.
            return Panel(prompt, (*self._onlookers_cheers(person), self._ways_out(person)))
        return Panel(
            prompt, (*self.waiting_phone_parts(seat), self._cheers(seat, person), self._ways_out(person))
        )

    def phone_prompt(self) -> str:
        """Return the prompt for the phone of the person to play."""
        return self.prompt()

    def _cheers(self, seat: int, person: str) -> Choices:
        """Return the cheers for the phone of a person who waits in this seat."""
        member = next(each for each in self.match.players[seat].members if id_of(each) == person)
        return cheers(partial(self.audience.cheer, seat, member))

    def _onlookers_cheers(self, person: str) -> Iterator[Choices]:
        """Yield the cheers of someone who watches a game. They appear beside the player to move."""
        holders = self.app.phones.holders.values() if self.app.phones else ()
        onlooker = next((each for each in (*self.seated, *holders) if each.person == person), None)
        if onlooker and self.mode.seats_are_owned:
            yield cheers(partial(self.audience.cheer, self.host.waiting_for or 0, onlooker))

    def _ways_out(self, person: str) -> Choices:
        """Return Pause for a waiting phone if no other player's phone is at hand to press it."""
        others = {
            id_of(member) for player in self.match.players for member in player.members if not member.bot
        } - {person}
        if any(map(self.app.input_state.seats.phone_of, others)):
            return Choices(())
        return Choices(tuple(map(choice_for, self.corner_buttons()[-1:])), layout="row")

    @property
    def seated(self) -> Sequence[Player]:
        return self.match.players

    @property
    def keeps_secrets(self) -> bool:
        return self.game.secret and not self.host.open_cards

    def latecomer_offer(self, player: Player) -> Panel | None:
        offer = self.mode.latecomer_offer(player)
        if offer and offer.parts and self.app.scene is self:  # Changing the seats would cut a move short.
            return Panel(_("To join this game, ask the players to pause it"))
        return offer

    @property
    def concerns(self) -> Player | None:
        seat = self.host.waiting_for
        return None if seat is None else self.match.holders[seat]

    def phone_choices(self) -> Iterator[Choice]:
        return (choice_for(button) for button in self.frame_buttons() if button.for_phones)
