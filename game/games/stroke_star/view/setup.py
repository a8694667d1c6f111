"""Setting up a race: the sky, the pencils, who starts where, and how many games."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from pygame import FRect

from game.core.errors import RefusedError
from game.core.record import Player, Record, Series, default_name
from game.games.stroke_star.pencils import HANDS, PENCILS
from game.games.stroke_star.view import marks
from game.games.stroke_star.view.gallery import Thumbnails, sheet_on
from game.games.stroke_star.view.pencil_chip import PencilChip
from game.games.stroke_star.view.practice import practice_table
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
from game.ui import backdrops, jobs, theme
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
_LABEL_WIDTH = 136
_HAND_TIPS = {
    0: "No help",
    1: "A helping hand: about half the spread and half the skips",
    2: "For small children: hardly any spread or skips",
}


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
            person = next(
                (player for player in self.players if not player.bot), Player(default_name(0, None))
            )
            self.app.push(practice_table(self.app, self.game, self, sky, person))

    def _playable(self) -> Sky | None:
        try:
            return require_playable(self.offer.sky)
        except RefusedError as error:
            self.app.notify(f"{self.offer.sky.name[:40]} cannot be played yet ({error}). Edit shows where.")
            return None

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        for rect, offer in zip(_TILES, self.pager.shown, strict=False):
            pick, paint = partial(self._pick, offer), partial(self._draw_tile, offer)
            yield Tile(offer.key, offer.key, pick, paint, rect=rect, chosen=offer is self.offer)
        row = FRect(_CARDS[0].x, parts.FOOT, 200, parts.BUTTON_HEIGHT)
        yield from self.pager.buttons(row.move_to(w=360).move_to(right=_GALLERY.right))
        yield Button(
            "surprise-me", "Surprise me", self._make_surprise, rect=row, tip="A sky that nobody has seen"
        )
        yield Button(
            "Edit" if self.offer.own else "Edit a copy",
            "Edit" if self.offer.own else "Edit a copy",
            self._edit,
            rect=row.move(212, 0),
        )
        yield Button(
            "practice",
            "Practice",
            self._practise,
            rect=row.move_to(x=row.x + 424, w=172),
            tip="Alone, against par",
        )
        for seat, player in enumerate(self.lineup.players):
            who, pencil, hand = _rows(seat)
            change = partial(self.change_player, seat)
            yield from self.seat_widgets(seat, who)
            for rect, kind in zip(columns(_options(pencil), len(PENCILS), 8), PENCILS.values(), strict=True):
                yield PencilChip.of(
                    rect, kind, f"Pencil {seat + 1}", player, partial(change, "pencil", kind.grade)
                )
            hands = dict(enumerate(HANDS))
            yield from choice(
                _options(hand),
                f"Hand {seat + 1}",
                hands,
                player.steady,
                partial(change, "steady"),
                _HAND_TIPS,
            )
        first, dot, games = map(_options, _rows(2))
        lineup = self.lineup
        picks: dict[Pick, str] = {0: self.players[0].name, 1: self.players[1].name, "coin": "Coin toss"}
        role = dict.fromkeys(picks, "Player 1 draws the first obstacle, and Player 2 flicks first")
        yield from choice(
            first, "Player 1", picks, lineup.player_one, lambda pick: self.change(player_one=pick), role
        )
        start = dict.fromkeys(picks, "Who starts from the dot marked A on the chosen sky")
        yield from choice(dot, "Dot A", picks, lineup.dot_a, lambda pick: self.change(dot_a=pick), start)
        lengths = duel.SERIES.choices
        yield from choice(games, "Games", lengths, lineup.best_of, lambda count: self.change(best_of=count))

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
        idea = " ".join(filter(None, [offer.sky.idea, "You trace it first." if offer.template else ""]))
        canvas.text(idea, (_GALLERY.x, _GALLERY.bottom + 34), theme.CAPTION, theme.PAPER, width=_GALLERY.w)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, self.game.title, parts.LEVELS_NOTE)
        for index, card in enumerate(_CARDS):
            parts.card(canvas, card)
            labels = ("Player 1", "Start at A", "Games") if index == 2 else ("", "Pencil", "Hand")
            for row, label in zip(_rows(index), labels, strict=True):
                canvas.text(label, row.midleft, theme.LABEL, theme.MIST)

    def _draw_tile(self, offer: Offer, canvas: Canvas, rect: FRect) -> None:
        self.thumbnails.draw(offer.sky, "Trace it" if offer.template else "Ours" * offer.own, canvas, rect)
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
            self.app.navigator.edit_sky(offer.sky, offer.key * offer.own)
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

        first, on_dot_a = choose(lineup.player_one, "Player 1 is"), choose(lineup.dot_a, "Dot A goes to")
        players = self.players[first], self.players[1 - first]
        options, series = {"swap_dots": on_dot_a != first}, Series(lineup.best_of)
        record = Record(Record.FORMAT, self.game.id, players, (), options, series, sky=sky.document())
        sit_down = partial(app.go, saved_table(app, self.game, record))
        if tosses:
            app.push(CoinToss(app, tosses, sit_down))
        else:
            sit_down()


def _rows(card: int) -> list[FRect]:
    return rows(_CARDS[card].inflate(-48, -44), 3, 14)


def _options(row: FRect) -> FRect:
    return rest(row, _LABEL_WIDTH)
