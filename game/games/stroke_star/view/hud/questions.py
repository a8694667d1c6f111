"""What a player is asked before giving a race away."""

from collections.abc import Callable, Sequence

from game.core.words import _, listed, ngettext
from game.games.stroke_star.rules import Race
from game.scenes.dialogs.question import Question
from game.ui.app import App
from game.ui.widgets.basic import Action


def to_seal(app: App, race: Race, names: Sequence[str], draw: Action) -> Question:
    [rival] = race.rivals(race.step.seat)
    detail = _("{name} could never reach the star, so you would lose.", name=names[rival])
    return Question(app, _("Seal off the star?"), detail, _("Draw it and lose"), _("Think again"), draw)


def to_resign(
    app: App, race: Race, names: Sequence[str], members: Callable[[int], Sequence[str]], resign: Action
) -> Question:
    title = _("Resign, {name}?", name=names[race.step.seat])
    if winners := race.apply("resign")[0].winners:
        who = [name for seat in winners for name in members(seat)]
        detail = ngettext(
            "{names} would win this game.", "{names} would win this game.", len(who), names=listed(who)
        )
    else:
        detail = _("Your path would be rubbed out, and the others would race on.")
    return Question(app, title, detail, _("Resign"), _("Play on"), resign)
