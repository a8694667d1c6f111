"""How a finished race is told."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.core.plane import length
from game.core.play.match import Match
from game.core.records.record import Player
from game.core.words import N_, Phrase, _, facts, listed, ngettext
from game.flicking.pencils import PENCILS
from game.games.stroke_star.chronicle import Stroke, Trick, best_trick, turning_point
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.board import marks
from game.scenes import parts
from game.scenes.results.screen import Highlight, Verdict
from game.sky.ways import ways_left
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui.render.canvas import Canvas

T = TypeVar("T")
Credit = tuple[str, int | None]  # A sentence, and the seat that it praises.


class Ending(NamedTuple, Generic[T]):
    """One outcome, in the ways that it is told."""

    bare: T
    announced: T
    for_a_team: T
    dated: T


_ENDINGS = {
    "star": Ending(
        N_("{name} reached the star"),
        N_("{name} reaches the star and wins!"),
        N_("{name} reaches the star, and {winner} win!"),
        N_("{name} reached the star in round {round}"),
    ),
    "sealed": Ending(
        N_("{name} sealed off the star"),
        N_("{name} sealed off the star, so {winner} wins"),
        N_("{name} sealed off the star, so {winner} win"),
        N_("{name} sealed off the star in round {round}"),
    ),
    "snapped": Ending(
        N_("{name} snapped the pencil"),
        N_("{name} snapped the pencil, so {winner} wins"),
        N_("{name} snapped the pencil, so {winner} win"),
        N_("{name} snapped the pencil in round {round}"),
    ),
    "tore": Ending(
        N_("{name} tore the paper"),
        N_("{name} tore the paper, so {winner} wins"),
        N_("{name} tore the paper, so {winner} win"),
        N_("{name} tore the paper in round {round}"),
    ),
    "resigned": Ending(
        N_("{name} resigned"),
        N_("{name} resigned, so {winner} wins"),
        N_("{name} resigned, so {winner} win"),
        N_("{name} resigned in round {round}"),
    ),
}
_TRICKS: dict[Trick, Phrase] = {
    "double cut": N_("{name} cut {others} with one stroke."),
    "jump": N_("{name} jumped through a wormhole in round {round}."),
    "bank": N_("{name} banked off a rubber band in round {round}."),
    "swing": N_("{name} swung round a planet in round {round}."),
    "ride": N_("{name} rode the wind for {length:.0f} mm."),
    "slide": N_("{name} slid {length:.0f} mm over the wax."),
    "cut": N_("{name} rubbed out {lost:.0f} mm with one cut."),
}


def _told(match: Match[Race]) -> Ending[str]:
    outcome = match.state.outcome
    assert outcome
    by, winners = outcome.by, _names(match, outcome.winners)
    player = _who_flicked(match, by, match.state.round) if outcome.reason == "star" else match.holders[by]
    tore = outcome.reason == "snapped" and PENCILS[player.pencil].tears
    phrases = _ENDINGS["tore" if tore else outcome.reason]
    return Ending(
        *(each.filled(name=player.name, winner=winners, round=match.state.round) for each in phrases)
    )


def ending(match: Match[Race]) -> str:
    return _told(match).bare


def announcement(match: Match[Race]) -> str:
    several = len(_members(match, match.state.winners)) > 1
    return _told(match).for_a_team if several else _told(match).announced


def verdict(match: Match[Race], strokes: Sequence[Stroke]) -> Verdict:
    race, styles = match.state, [parts.style(match, seat) for seat in match.state.seats]

    def picture(canvas: Canvas, room: FRect) -> None:
        sheet = Sheet.fitted(race.sky, room)
        Painter(sheet).draw(canvas, race.stardust)
        marks.draw_marks(canvas, sheet, race, styles)
        marks.draw_dots(canvas, sheet, race, styles)

    notes = [_measured(race, seat, strokes) for seat in race.seats]
    return Verdict(_told(match).dated, notes, picture, highlights=list(_highlights(match, strokes)))


def _highlights(match: Match[Race], strokes: Sequence[Stroke]) -> Iterator[Highlight]:
    if not (strokes and (longest := max(strokes, key=lambda stroke: stroke.length)).length):
        return
    race = match.state
    if len(race.paths) > 1 and race.options.cutting_rounds:
        yield Highlight(_("Cuts"), *_cuts(match, strokes))
    drew = N_("{name} drew {length:.0f} mm in round {round}.")
    yield Highlight(_("Longest stroke"), *_about(drew, match, longest))
    if trick := best_trick(strokes):
        yield Highlight(_("Best trick"), *_about(_TRICKS[trick[1]], match, trick[0]))
    if len(race.paths) > 1 and race.outcome and race.outcome.reason == "star":
        yield Highlight(_("Turning point"), *_turning_point(match, strokes))


def _cuts(match: Match[Race], strokes: Sequence[Stroke]) -> Credit:
    made = Counter(stroke.seat for stroke in strokes for _cut in stroke.cuts)
    if not made:
        return _("Nobody was cut."), None
    [(seat, most)], count = made.most_common(1), made.total()
    name = match.players[seat].name
    if most == count:
        return ngettext("{n} cut, by {name}.", "{n} cuts, all by {name}.", count, name=name), seat
    if list(made.values()).count(most) > 1:
        return ngettext("{n} cut, given and taken.", "{n} cuts, given and taken.", count), None
    return ngettext(
        "{n} cut, {most} by {name}.", "{n} cuts, {most} of them by {name}.", count, name=name, most=most
    ), seat


def _turning_point(match: Match[Race], strokes: Sequence[Stroke]) -> Credit:
    if not (turn := turning_point(strokes, match.state.winners)):
        return _("None: {name} led all the way.", name=_names(match, match.state.winners)), None
    if turn is strokes[-1]:
        return _about(N_("{name} came from behind with the very last stroke."), match, turn)
    if turn.cuts:
        return _about(N_("Round {round}: {name} took the lead with a cut."), match, turn)
    return _about(N_("Round {round}: {name} took the lead for good."), match, turn)


def _about(phrase: Phrase, match: Match[Race], stroke: Stroke) -> Credit:
    name = _who_flicked(match, stroke.seat, stroke.round).name
    others = _names(match, [cut.seat for cut in stroke.cuts])
    return phrase.filled(
        name=name, others=others, round=stroke.round, length=stroke.length, lost=stroke.rubbed_out
    ), stroke.seat


def _names(match: Match[Race], seats: Sequence[int]) -> str:
    return listed([member.name for member in _members(match, seats)])


def _members(match: Match[Race], seats: Sequence[int]) -> list[Player]:
    return [member for seat in seats for member in match.players[seat].members]


def _who_flicked(match: Match[Race], seat: int, round_number: int) -> Player:
    """Return who made a seat's stroke of this round. Those who share a seat take a round each in turn."""
    members = match.players[seat].members
    return members[(round_number - 1) % len(members)]


def _measured(race: Race, seat: int, strokes: Sequence[Stroke]) -> str:
    if seat in race.out:
        return _("Out of the race")
    if race.alone or (seat in race.winners and race.outcome and race.outcome.by == seat):
        got = _("A path {length:.0f} cm long", length=sum(map(length, race.paths[seat].strokes)) / 10)
    else:
        way = ways_left(race.sky, race.obstacle_lines, [race.dots[each] for each in race.racing])[
            race.racing.index(seat)
        ]
        got = _("{length:.0f} cm from the star", length=max(way / 10, 1))
    cuts = sum(len(stroke.cuts) for stroke in strokes if stroke.seat == seat)
    return facts(got, ngettext("{n} cut made", "{n} cuts made", cuts) if cuts else "")
