"""Which device plays which seat."""

from collections.abc import Callable, Collection, Sequence
from itertools import chain

from game.ui.input.devices import Device, Pad, Phone


class DeviceSeats:
    """Ties devices to people, by their ids, and so to the seats that those people hold.

    A tie follows the person, because seats change places between games and a team's members take turns.
    """

    def __init__(self, plugged_in: Callable[[], Collection[Pad]]) -> None:
        self.owners: dict[Device, str] = {}
        # Who joined with each device, in a game that everybody plays at once. Only a pad is also tied,
        # since the mouse and the keyboard are shared again in the next game of turns.
        self.joined: dict[Device, str] = {}
        self.phones: dict[Phone, str] = {}  # Whose each phone is. It plays for nobody else.
        self.away: set[Phone] = set()  # The phones that are asleep or out of reach.
        self._plugged_in = plugged_in

    def join(self, device: Device, person: str) -> None:
        """Make a device the only one with which a person plays when everybody plays at once."""
        if before := self.device_of(person):
            self.untie(before)
        self.joined[device] = person
        if isinstance(device, Pad):
            self.tie(device, person)
        elif isinstance(device, Phone):
            self.phones[device] = person

    def phone_of(self, person: str) -> Phone | None:
        """Return a person's phone, unless they have none or it is away."""
        theirs = (phone for phone, holder in self.phones.items() if holder == person)
        return next((phone for phone in theirs if phone not in self.away), None)

    def device_of(self, person: str) -> Device | None:
        """Return the device with which a person joined or, if it was unplugged or passed on, their phone."""
        for device, holder in chain(self.joined.items(), self.phones.items()):
            if holder == person:
                return device
        return None

    def tie(self, device: Device, person: str) -> None:
        self.owners[device] = person

    def untie(self, device: Device) -> None:
        self.owners.pop(device, None)
        self.joined.pop(device, None)

    def seats_of(self, device: Device, seated: Sequence[str]) -> list[int]:
        """Return the seats that a device may play, given the person in each seat."""
        return [seat for seat, person in enumerate(seated) if self.may_play(device, person)]

    def may_play(self, device: Device, person: str) -> bool:
        """Whether a device may play for a person.

        The mouse and the keyboard play for everyone until they are tied. A person with a pad uses no other
        pad. A person without one may take a free pad or, if none is free, borrow any.
        """
        if isinstance(device, Phone):
            return self.phones.get(device) == person
        if not isinstance(device, Pad):
            return self.owners.get(device, person) == person
        if any(isinstance(each, Pad) and owner == person for each, owner in self.owners.items()):
            return self.owners.get(device) == person
        return device not in self.owners or all(pad in self.owners for pad in self._plugged_in())

    def claim(self, pad: Pad, person: str, seated: Collection[str]) -> bool:
        """Return whether a pad may play for a person, and tie it to them if it was free.

        The devices of people who are no longer seated are freed first.
        """
        self.owners = {device: owner for device, owner in self.owners.items() if owner in seated}
        allowed = self.may_play(pad, person)
        if allowed and pad not in self.owners:
            self.tie(pad, person)
        return allowed
