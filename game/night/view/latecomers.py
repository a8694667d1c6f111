"""What a night says to someone who comes late."""

from game.core.records.night import MOST_PLAYERS, Night
from game.core.records.record import Player
from game.core.words import _, ngettext
from game.night.evening import Evening
from game.ui.phone.panels import Choice, Choices, Panel
from game.ui.widgets.basic import Action


def night_offer(evening: Evening, player: Player, then: Action) -> Panel:
    """Return what a night offers the phone of someone who has no seat now. Joining it calls `then`."""

    def join() -> None:
        evening.admit(player)
        then()

    if any(each.person == player.person for each in evening.night.players):
        return Panel(_("You are in the night, and sit this game out"))
    if why_not := why_no_latecomer(evening.night):
        return Panel(why_not)
    choice = Choice("join-the-night", _("Join the night"), join, main=True)
    return Panel(_("You can play from the next game that begins"), (Choices((choice,)),))


def why_no_latecomer(night: Night) -> str:
    if night.format == 1:
        return _("This night was planned whole, by an earlier Paper Stars")
    if len(night.players) < MOST_PLAYERS:
        return ""
    return ngettext("A night is for {n} player at most", "A night is for {n} players at most", MOST_PLAYERS)
