"""One line of a list of games: what it says, and how it looks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.catalog import GAMES
from game.core.records.night import Night
from game.core.records.record import Player
from game.core.tasks import Task
from game.core.words import _, facts, listed, ngettext
from game.household.archive import Summary
from game.scenes import parts
from game.scenes.faces import Mood, draw_portrait, prepare_face
from game.ui import theme
from game.ui.layout import centred, rest
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button

_STAR = shapes.star(14)
_FACE, _MOST_FACES = 29, 8
_INDENT = 70  # How far one step indents a row.

Sketch = Callable[[Canvas, FRect], object]
RowAction = tuple[str, str, Action]  # A button's id, label and action.


class Row(NamedTuple):
    title: str
    detail: str
    game: str = ""
    actions: tuple[RowAction, ...] = ()
    players: tuple[Player, ...] = ()
    winners: tuple[int, ...] = ()
    indent: int = 0  # A night's games stand one step in, and a cup's heats one step further than their cup.
    is_a_night: bool = False

    def buttons(self, rect: FRect, number: int) -> list[Button]:
        """Return the row's buttons, laid out from right to left."""
        buttons = [
            Button(f"{id}-{number}", label, action, least=170, for_phones=id != "discard")
            for id, label, action in self.actions
        ]
        return flow.row(buttons[::-1], centred(rect.center, rect.w - 50, 62), "right", 16)[::-1]

    def prepare_faces(self) -> Task[None]:
        for seat, player in enumerate(self.players[:_MOST_FACES]):
            yield
            prepare_face(player, seat, _FACE, self._mood(seat))

    def _mood(self, seat: int) -> Mood:
        return "glad" if seat in self.winners else "calm"

    def draw(self, canvas: Canvas, rect: FRect, sketch: Sketch | None) -> None:
        right = min((button.rect.x for button in self.buttons(rect, 0)), default=rect.right)
        for _step in range(self.indent):
            canvas.panel(FRect(rect.x + 30, rect.y - 12, 6, rect.h + 12), 3, theme.GOLD)
            rect = rest(rect, _INDENT)
        parts.card(canvas, rect, theme.GOLD if self.is_a_night else theme.PANEL_EDGE)
        picture = FRect(rect.x + 10, rect.y + 8, 270, rect.h - 16)
        if sketch or self.game:
            canvas.panel(picture, 12, theme.PAPER)
        if sketch:
            sketch(canvas, picture.inflate(-16, -12))
        elif self.game:
            canvas.picture(GAMES[self.game].picture, picture.inflate(-16, -8))
        x, step = picture.right + 22 if self.game else rect.x + 28, 2 * _FACE + 4
        faces = right - 12 - step * len(self.players[:_MOST_FACES])
        for seat, player in enumerate(self.players[:_MOST_FACES]):
            at, won = (faces + step * (seat + 0.5), rect.centery + 8), seat in self.winners
            draw_portrait(canvas, player, seat, at, _FACE, self._mood(seat))
            canvas.paint(_STAR, (at[0], at[1] - 50), won and not player.crowned)
        canvas.text(self.title, (x, rect.y + 32), theme.NAME, theme.PAPER, width=faces - x - 16)
        canvas.block(self.detail, FRect(x, rect.y + 54, faces - x - 16, rect.h - 58), theme.BODY, theme.MIST)


def game_row(game: Summary, action: RowAction, indent: int) -> Row:
    kind = GAMES[game.game]
    counted = "" if game.counted else _("not counted")
    when = parts.when(game.started)
    detail = facts(
        kind.title, kind.progress_words(game.heat), score_of(game), game.sky_name[:30], when, counted
    )
    players, winners = _faces(game, game.result.winners)
    return Row(outcome(game), detail, game.game, (action,), players, winners, indent)


def cup_row(last_heat: Summary, heats: int, action: RowAction, indent: int) -> Row:
    """Return the one row of a cup, given the last of its heats that was played."""
    champions = [last_heat.players[seat].name[:30] for seat in last_heat.cup_winners]
    won = ngettext("{names} won the cup", "{names} won the cup", len(champions), names=listed(champions))
    played = ngettext("{n} heat", "{n} heats", heats)
    detail = facts(GAMES[last_heat.game].title, played, parts.when(last_heat.started))
    players, winners = _faces(last_heat, last_heat.cup_winners)
    title = won if champions else _("A cup with no winner yet")
    return Row(title, detail, last_heat.game, (action,), players, winners, indent)


def _faces(game: Summary, winning_seats: Sequence[int]) -> tuple[tuple[Player, ...], tuple[int, ...]]:
    """Return everyone who played, each in their colour, and which of them sat in these seats."""
    everyone = [(seat, player) for seat, player, _shares in game.everyone()]
    players = tuple(replace(player, colour=player.colour_at(seat)) for seat, player in everyone)
    return players, tuple(place for place, (seat, _player) in enumerate(everyone) if seat in winning_seats)


def score_of(game: Summary) -> str:
    """Return the scores as text, best first, or the winner's feat if they only say who won."""
    scores, feats = game.result.scores, [game.result.feats[seat] for seat in game.result.winners]
    feat = next(filter(None, feats), None)
    told = " – ".join(map(str, sorted(scores, reverse=True))) if len(scores) > 1 and max(scores) > 1 else ""
    return told or (GAMES[game.game].best(abs(feat)) if feat else "")


def night_outcome(night: Night) -> str:
    if night.up_next is not None:
        return facts(_("Game night"), _("Round {number}", number=night.fixtures[night.up_next].round + 1))
    names = [player.name[:30] for player in night.winners]
    won = ngettext("{names} won", "{names} won", len(names), names=listed(names)) if names else _("A draw")
    return facts(_("Game night"), won)


def outcome(game: Summary) -> str:
    names = [player.name[:30] for player in game.players]
    members = [[member.name[:30] for member in player.members] for player in game.players]
    winners = [name for seat in sorted(game.result.winners) for name in members[seat]]
    by_place = sorted(range(len(game.places)), key=game.places.__getitem__)
    others = [names[seat] for seat in by_place if seat not in game.result.winners]
    if not game.over:
        return _("An unfinished game of {names}", names=listed(names))
    if len(names) == 1 and GAMES[game.game].on_a_sky:
        count, party = len(members[0]), listed(members[0])
        if winners:
            return ngettext(
                "{names} reached the star alone", "{names} reached the star together", count, names=party
            )
        return ngettext(
            "{names} set out alone, and gave up", "{names} set out together, and gave up", count, names=party
        )
    if len(names) == 1:
        return _("{name} scored {score}", name=names[0], score=game.result.scores[0])
    if not (winners and others):
        return _("{names} drew", names=listed(names))
    return ngettext(
        "{winners} beat {others}",
        "{winners} beat {others}",
        len(winners),
        winners=listed(winners),
        others=listed(others),
    )
