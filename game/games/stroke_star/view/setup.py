"""Setting up a race: the sky, the pencils, who starts where, and how many games."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from pygame import FRect

from game.core.errors import RefusedError
from game.core.record import Player, Series
from game.core.words import N_, _
from game.games.stroke_star.pencils import HANDS, PENCILS
from game.games.stroke_star.records import race_record
from game.games.stroke_star.solo import soloist
from game.games.stroke_star.view import marks
from game.games.stroke_star.view.gallery import Thumbnails, sheet_on
from game.games.stroke_star.view.pencil_chip import PencilChip
from game.games.stroke_star.view.practice import practice_table
from game.games.stroke_star.view.sheet import Sheet
from game.games.stroke_star.view.table import PAPER
from game.games.stroke_star.view.tracing import Tracing
from game.scenes import duel, parts
from game.scenes.coin import Call, CoinToss
from game.scenes.kit import Game
from game.scenes.modes.saved import saved_table
from game.scenes.seating import Lineup, draw_seat
from game.scenes.setup import Setup
from game.sky.checks import require_playable, survey
from game.sky.model import Sky
from game.sky.surprise import surprise
from game.storage import skies
from game.storage.skies import Offer
from game.ui import backdrops, flow, jobs, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.events import Event, Wheel
from game.ui.layout import MARGIN, columns, grid, rest, rows
from game.ui.pager import Pager
from game.ui.widgets import Button, Tile, Widget, choice

Pick = Literal[0, 1, "coin"]

_GALLERY = FRect(MARGIN, 140, 980, 762)
_TILES = grid(_GALLERY, 3, 3, 20)
_CARDS = rows(FRect(1064, 140, 808, 806), 3, 16)
_LABELS = (  # Of the rows of each card. A seat's first row has its name instead.
    ("", N_("Pencil"), N_("Hand")),
    ("", N_("Pencil"), N_("Hand")),
    (N_("Player 1"), N_("Start at A"), duel.SERIES.label),
)
_HAND_TIPS = (
    N_("No help"),
    N_("A helping hand: about half the spread and half the skips"),
    N_("For small children: hardly any spread or skips"),
)


class RaceLineup(Lineup, frozen=True):
    sky: str = skies.FIRST_SKY
    player_one: Pick = "coin"
    dot_a: Pick = 0
    best_of: Literal[1, 3, 5] = 1


class RaceSetup(Setup[RaceLineup]):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game, RaceLineup)
        self.thumbnails = Thumbnails()
        self.pager: Pager[Offer] = Pager([], len(_TILES))
        self._surprise: list[Offer] = []
        self._known: set[str] | None = None

    def enter(self) -> None:
        """A sky that was saved in the editor meanwhile is chosen."""
        self.pager.items = self._surprise + skies.gallery(self.app.home)
        keys = {offer.key for offer in self.pager.items}
        if self._known is not None and (new := keys - self._known):
            self.change(sky=max(new))
        self._known = keys
        self.pager.show(self.offer)

    @property
    def offer(self) -> Offer:
        offers = {offer.key: offer for offer in self.pager.items}
        return offers.get(self.lineup.sky) or offers[skies.FIRST_SKY]

    def start(self) -> None:
        sky = self._playable()
        if sky and self.offer.template:
            self.app.push(Tracing(self.app, sky, self._begin))
        elif sky:
            self._begin(sky)

    def _practise(self) -> None:
        if sky := self._playable():
            self.app.push(practice_table(self.app, self.game, self, sky, soloist(self.players)))

    def _playable(self) -> Sky | None:
        try:
            return require_playable(self.offer.sky)
        except RefusedError as error:
            self.app.notify(
                _(
                    "{sky} cannot be played yet ({reason}). Edit shows where.",
                    sky=self.offer.sky.name[:40],
                    reason=error,
                )
            )
            return None

    def widgets(self) -> Iterator[Widget]:
        common = list(super().widgets())
        yield from common
        for rect, offer in zip(_TILES, self.pager.shown, strict=False):
            pick, paint = partial(self._pick, offer), partial(self._draw_tile, offer)
            yield Tile(offer.key, offer.sky.name, pick, paint, rect=rect, chosen=offer is self.offer)
        yield from self._sky_buttons(_between(common))
        for seat, player in enumerate(self.lineup.players):
            yield from self._player_widgets(seat, player)
        yield from self._match_widgets()

    def _sky_buttons(self, room: FRect) -> list[Button]:
        buttons = [
            *self.pager.buttons(room),
            Button("surprise-me", _("Surprise me"), self._make_surprise, tip=_("A sky that nobody has seen")),
            Button("edit", _("Edit") if self.offer.own else _("Edit a copy"), self._edit, least=200),
            Button("practice", _("Practice"), self._practise, tip=_("Alone, against par")),
        ]
        return flow.row(buttons, room, "right")

    def _player_widgets(self, seat: int, player: Player) -> Iterator[Widget]:
        (who, pencil, hand), change = _rows(seat), partial(self.change_player, seat)
        yield from self.seat_widgets(seat, who)
        for rect, kind in zip(columns(_options(pencil), len(PENCILS), 8), PENCILS.values(), strict=True):
            yield PencilChip.of(
                rect, kind, f"pencil-{seat + 1}", player, partial(change, "pencil", kind.grade)
            )
        hands, tips = dict(enumerate(map(str, HANDS))), dict(enumerate(map(str, _HAND_TIPS)))
        yield from choice(
            _options(hand), f"hand-{seat + 1}", hands, player.steady, partial(change, "steady"), tips
        )

    def _match_widgets(self) -> Iterator[Widget]:
        (first, dot, games), lineup = map(_options, _rows(2)), self.lineup
        picks: dict[Pick, str] = {0: self.players[0].name, 1: self.players[1].name, "coin": _("Coin toss")}
        role = dict.fromkeys(picks, _("Player 1 draws the first obstacle, and Player 2 flicks first"))
        yield from choice(
            first, "player-1", picks, lineup.player_one, lambda pick: self.change(player_one=pick), role
        )
        start = dict.fromkeys(picks, _("Who starts from the dot marked A on the chosen sky"))
        yield from choice(dot, "dot-a", picks, lineup.dot_a, lambda pick: self.change(dot_a=pick), start)
        yield from duel.SERIES.chips(games, lineup.best_of, lambda count: self.change(best_of=count))

    def handle(self, event: Event) -> None:
        if isinstance(event, Wheel):
            self.pager.turn(-event.notches)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.thumbnails.update()

    def leave(self) -> None:
        self.thumbnails.forget()

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("race setup", self._paint)
        self.draw_roster(canvas)
        for seat, player in enumerate(self.players):
            draw_seat(canvas, player, _rows(seat)[0])
        offer = self.offer
        idea = " ".join(filter(None, [offer.sky.idea, _("You trace it first.") if offer.template else ""]))
        canvas.text(idea, (_GALLERY.x, _GALLERY.bottom + 34), theme.CAPTION, theme.PAPER, width=_GALLERY.w)

    def bake_ahead(self, canvas: Canvas) -> None:
        if not self.offer.template:
            Sheet.fitted(self.offer.sky, PAPER).baked_lines(canvas)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, self.game.title, str(parts.LEVELS_NOTE))
        for index, card in enumerate(_CARDS):
            parts.card(canvas, card)
            for row, label in zip(_rows(index), _LABELS[index], strict=True):
                canvas.text(str(label), row.midleft, theme.LABEL, theme.MIST)

    def _draw_tile(self, offer: Offer, canvas: Canvas, rect: FRect) -> None:
        tag = _("Trace it") if offer.template else _("Ours") if offer.own else ""
        self.thumbnails.draw(offer.sky, tag, canvas, rect)
        if offer is self.offer:
            pick = self.lineup.dot_a
            colours = [
                theme.INK if pick == "coin" else parts.style_of(self.players[pick ^ dot]).on_paper
                for dot in (0, 1)
            ]
            with canvas.within(rect):
                marks.draw_starts(canvas, sheet_on(rect, offer.sky), colours)

    def _make_surprise(self) -> None:
        def offer(sky: Sky) -> None:
            self._surprise = [Offer(f"surprise/{seed}", sky)]
            self.enter()

        seed = self.app.luck.randrange(10**6)
        self.after(partial(surprise, seed), offer)

    def _pick(self, offer: Offer) -> None:
        self.change(sky=offer.key)
        jobs.begin(partial(survey, offer.sky))

    def _edit(self) -> None:
        offer = self.offer
        if offer.own or offer in self._surprise:
            self.app.navigator.edit_sky(offer.sky, offer.key if offer.own else "")
        else:
            self.app.navigator.edit_sky(skies.copy_of(offer.sky))

    def _begin(self, sky: Sky) -> None:
        app, lineup, tosses = self.app, self.lineup, []

        def choose(pick: Pick, question: str) -> int:
            if pick != "coin":
                return pick
            winner = app.luck.randrange(2)
            tosses.append(Call(question, self.players[winner], self.players[1 - winner]))
            return winner

        first, on_dot_a = (
            choose(lineup.player_one, _("Player 1 is")),
            choose(lineup.dot_a, _("Dot A goes to")),
        )
        players = self.players[first], self.players[1 - first]
        options, series = {"swap_dots": on_dot_a != first}, Series(lineup.best_of)
        record = race_record(sky, players, options, series)
        sit_down = partial(app.go, saved_table(app, self.game, record))
        if tosses:
            app.push(CoinToss(app, tosses, sit_down))
        else:
            sit_down()


def _rows(card: int) -> list[FRect]:
    return rows(_CARDS[card].inflate(-48, -44), 3, 14)


def _options(row: FRect) -> FRect:
    return rest(row, flow.widest((str(label) for card in _LABELS for label in card), theme.LABEL) + 20)


def _between(widgets: list[Widget]) -> FRect:
    """What the buttons at either end of the foot line leave of it."""
    line = parts.FOOT_LINE
    taken = [widget.rect for widget in widgets if widget.rect.colliderect(line)]
    left = max(rect.right for rect in taken if rect.x < line.centerx) + flow.GAP
    right = min(rect.x for rect in taken if rect.x >= line.centerx) - flow.GAP
    return line.move_to(x=left, w=right - left)
