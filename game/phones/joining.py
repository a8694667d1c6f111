"""The panels on which the holder of a new phone says who they are."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from game.core.errors import RefusedError
from game.core.records.cast import FACES
from game.core.records.record import NAME_LETTERS, Player
from game.core.words import N_, _, named
from game.phones import faces
from game.phones.handset import Handset
from game.scenes.faces.medallion import face_of
from game.scenes.seats import company
from game.scenes.seats.seating import Seating
from game.storage import people
from game.ui.app import App
from game.ui.phone.panels import Choice, Choices, Entry, Panel
from game.ui.text.typesetting import printable

_ANIMALS = {
    "fox": N_("Fox"), "bear": N_("Bear"), "owl": N_("Owl"), "rabbit": N_("Rabbit"), "cat": N_("Cat"),
    "frog": N_("Frog"), "koala": N_("Koala"), "pig": N_("Pig"), "panda": N_("Panda"), "dog": N_("Dog"),
    "mouse": N_("Little mouse"), "penguin": N_("Penguin"), "chick": N_("Chick"), "lion": N_("Lion"),
}  # fmt: skip


def seated(app: App) -> dict[str, Player]:
    """Return the people of the topmost scene that has seats, by id, even if a computer stands in for one."""
    players = next((players for scene in reversed(app.scenes) if (players := scene.seated)), ())
    members = (
        (member if member.colour is not None else replace(member, colour=seat))
        for seat, player in enumerate(players)
        for member in player.members
    )
    return {people.id_of(each): each for each in members if each.person or not each.bot}


class Joining:
    """Lets each phone pick a person, or make a new guest. It hands the result to `pick`."""

    def __init__(self, app: App, pick: Callable[[Handset, Player], object]) -> None:
        self._app, self._pick = app, pick
        self._guests: dict[str, Player] = {}  # Those who have typed their names on a phone tonight.
        self._household: dict[str, Player] = {}
        self._company: tuple[Player, ...] = ()
        self._read_under: object = None  # The scene that was on top when the household was read.

    def panel(self, handset: Handset) -> Panel:
        back = Choices((Choice("back", _("Back"), partial(_start_again, handset)),), layout="row")
        if handset.asking:
            words = _("Ask someone to let you in on the television, under Use phones")
            return Panel(words, (back,), "asking")
        if handset.typed:
            return Panel(_("Pick a face"), (Choices(tuple(self._faces(handset))), back), "face")
        entry = Entry("name", _("Or type your name"), _("Next"), NAME_LETTERS, partial(self._enter, handset))
        choices = (self._choice(handset, id, player) for id, player in self._candidates().items())
        return Panel(_("Who are you?"), (Choices(tuple(choices)), entry), "who")

    def _candidates(self) -> dict[str, Player]:
        """Return the people at the table, then the roster and tonight's guests.

        A nameless guest is offered only in a game under way, since a setup gives their seat to any newcomer.
        """
        app = self._app
        if self._read_under is not app.scene:  # Files are too slow to read for every panel.
            roster = {id: person.player(id) for id, person in people.roster(app.home).items()}
            self._company = company.recall(app.home)
            guests = {guest.person: guest for guest in self._company}
            self._household, self._read_under = guests | roster, app.scene
        setting_up = any(isinstance(scene, Seating) for scene in app.scenes)
        here = {id: each for id, each in seated(app).items() if not (each.nameless and setting_up)}
        return here | {id: each for id, each in (self._household | self._guests).items() if id not in here}

    def _choice(self, handset: Handset, id: str, player: Player) -> Choice:
        pick, picture = partial(self._take, handset, id, player), faces.picture(face_of(player, 0))
        return Choice(
            f"join:{id}", named(player.name), pick, disabled=self._taken(id, player), picture=picture
        )

    def _taken(self, id: str, player: Player) -> str:
        if self._app.input_state.seats.phone_of(id):
            return _("{name} is on another phone", name=player.name)
        return ""

    def _take(self, handset: Handset, id: str, player: Player) -> None:
        """Pick a person as they are themselves, without the colour or the computer that their seat has."""
        if why := self._taken(id, player):
            raise RefusedError(why)
        own = replace(player, person=id, bot=None, colour=None, shape=None, crowned=False)
        self._pick(handset, people.current(self._app.home, own) or own)

    def _enter(self, handset: Handset, text: str) -> None:
        if not (name := printable(unicodedata.normalize("NFC", text)).strip()[:NAME_LETTERS]):
            raise RefusedError(_("A name needs at least one letter"))
        known = people.called(self._app.home, name)
        if known and known.person in (candidates := self._candidates()):
            self._take(handset, known.person, candidates[known.person])
        else:
            handset.typed = name

    def _faces(self, handset: Handset) -> Iterable[Choice]:
        """Yield every face. Those that others wear this evening cannot be picked while any is free."""
        holders = self._app.phones.holders.values() if self._app.phones else ()
        others = (*(each for each in self._company if each.face and each.name != handset.typed), *holders)
        worn = {face_of(each, 0): _("{name} has this face", name=each.name) for each in others}
        for face in FACES:
            pick, picture = partial(self._take_face, handset, face), faces.picture(face)
            why_not = worn.get(face, "") if len(worn) < len(FACES) else ""
            yield Choice(f"face:{face}", str(_ANIMALS[face]), pick, disabled=why_not, picture=picture)

    def _take_face(self, handset: Handset, face: str) -> None:
        home, name, handset.typed = self._app.home, handset.typed, ""
        guest = replace(people.called(home, name) or people.new_guest(home, name), face=face)
        self._take(handset, guest.person, guest)
        self._guests[guest.person] = guest


def _start_again(handset: Handset) -> None:
    handset.typed, handset.asking = "", None
