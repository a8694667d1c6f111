"""Setting up a race: who plays, on which sky, and Start."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import asdict, replace
from pygame import FRect

from game.core.errors import RefusedError, result_or_refusal
from game.core.words import _
from game.games.stroke_star.par import par
from game.games.stroke_star.rounds import ROUNDS
from game.games.stroke_star.view.display import PAPER
from game.games.stroke_star.view.practice import practice_table
from game.games.stroke_star.view.setup import house_rules as setup_rules
from game.games.stroke_star.view.setup import preview
from game.games.stroke_star.view.setup.lineup import Pick, RaceLineup
from game.games.stroke_star.view.setup.sky_picker import AllSkies
from game.games.stroke_star.view.setup.tracing import Tracing
from game.scenes import parts
from game.scenes.game_spec import Game
from game.scenes.modes.saved import saved_table
from game.scenes.navigator import navigator_of
from game.scenes.seats import portraits
from game.scenes.setup.frame import Setup
from game.scenes.table.coin import Call, CoinToss
from game.sky.checks import require_playable
from game.sky.library import skies
from game.sky.library.skies import Offer
from game.sky.model import Sky
from game.sky.ways import with_dots
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Wheel
from game.ui.layout import MARGIN, STAGE
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Patch, Widget
from game.ui.widgets.hints import Hints

T = TypeVar("T")

_COLUMNS = MARGIN + 8, STAGE.w - MARGIN - 8 - portraits.WIDTH
_ROWS = 168, 558


class RaceSetup(Setup[RaceLineup]):
    """The scene in which the players and the sky of a race are chosen."""

    flicks = True
    takes_photos = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game, RaceLineup)
        self.offers: list[Offer] = []
        self._surprise: list[Offer] = []

    def enter(self) -> None:
        """Reload the skies, and choose any that was saved in the editor meanwhile."""
        known, self.offers = self.offers, self._surprise + skies.gallery(self.app.home)
        if known and (new := {offer.key for offer in self.offers} - {offer.key for offer in known}):
            self.change(sky=max(new))

    @property
    def offer(self) -> Offer:
        offers = {offer.key: offer for offer in self.offers}
        return offers.get(self.lineup.sky) or offers[skies.FIRST_SKY]

    def change(self, **changes: Any) -> None:
        self.awaited = None  # A race that was being made ready is no longer the one that is wanted.
        super().change(**changes)

    def widgets(self) -> Iterator[Widget]:
        start, *others = super().widgets()
        alone = len(self.players) == 1
        if alone and self.players[0].bot:
            start.disabled = _("A computer does not practise. Add a player.")
        yield from (start, *others)
        shown = min(len(self.players) + 1, self.seats[-1])
        places = [_place(turn, shown) for turn in range(shown)]
        yield from portraits.widgets(self, self.lineup.in_force().order, places, inwards=True)
        for rect, name, label, step in zip(
            preview.ARROWS, ("earlier", "later"), (_("Previous"), _("Next")), (-1, 1), strict=True
        ):
            yield preview.Arrow(f"{name}-sky", label, partial(self._leaf, step), rect=rect, icon=name)
        if self.app.input_state.by_mouse:
            yield Patch("sky", _("All skies"), self._open_skies, rect=preview.PICTURE)
        yield from self._foot(parts.FOOT_LINE.move_to(right=start.rect.x - flow.GAP), others)

    def handle(self, event: Event) -> None:
        if isinstance(event, Wheel):
            self._leaf(-event.notches)

    def hints(self) -> Hints:
        return super().hints() | {"shoulders": _("Another sky")}

    def draw(self, canvas: Canvas) -> None:
        lineup, offer = self.lineup.in_force(), self.offer
        canvas.layer(("race setup", offer.sky, offer.template), self._paint)
        self.draw_roster(canvas)
        if lineup.partner:
            _draw_teams(canvas)
        colours = [theme.INK] * len(self.players)
        if lineup.dot_a != "coin":
            colours = [
                parts.style_of(self.players[each]).on_paper for each in lineup.order_from(lineup.dot_a)
            ]
        preview.draw_dots(canvas, offer.sky, colours)
        words, colour = self._status(lineup)
        canvas.text(words, (STAGE.centerx, 948), theme.CAPTION, colour, "center", width=STAGE.w - 96)

    def bake_ahead(self, canvas: Canvas) -> None:
        for player in self.players:
            portraits.bake_ahead(canvas, player)
        if not self.offer.template and len(self.offer.sky.starts) >= (dots := max(len(self.players), 2)):
            Painter(Sheet.fitted(with_dots(self.offer.sky, dots), PAPER)).draw_sky(canvas)

    def start(self) -> None:
        offer, count = self.offer, len(self.players)

        def check() -> Sky:
            sky = require_playable(offer.sky)
            return sky if len(sky.starts) >= count else with_dots(sky, count)

        if count == 1:
            self._prepare(check, lambda sky: self.after_task(par(sky), partial(self._practise, sky)))
        elif offer.template:
            self._prepare(check, lambda sky: self.app.push(Tracing(self.app, sky, self._begin)))
        else:
            self._prepare(check, self._begin)

    def _prepare(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        def answer(outcome: T | RefusedError) -> None:
            if isinstance(outcome, RefusedError):
                name = self.offer.sky.name[:40]
                self.app.notify(
                    _("{sky} cannot be played yet ({reason}). Edit shows where.", sky=name, reason=outcome)
                )
            else:
                then(outcome)

        self.after(partial(result_or_refusal, work), answer)

    def _practise(self, sky: Sky, flicks: int | None) -> None:
        self.app.push(practice_table(self.app, self.game, self, sky, self.players[0], flicks))

    def _begin(self, sky: Sky) -> None:
        """Toss any coins and start the race. The sky must have a dot for everyone."""
        app, lineup, tosses = self.app, replace(self.lineup.in_force(), players=self.players), []

        def choose(pick: Pick, question: str, named: int = 0) -> int:
            """Return the picked player. A toss announces the one who sits `named` places after them."""
            if pick != "coin":
                return pick
            winner = app.luck.randrange(len(self.players))
            order = lineup.order_from(lineup.order_from(winner)[named])
            tosses.append(Call(question, [self.players[each] for each in order]))
            return winner

        flicker = next(step.seat for step in ROUNDS[len(self.players)] if step.action == "stroke")
        first = choose(lineup.player_one, _("The first to flick is"), flicker)
        record = lineup.record(sky, first, choose(lineup.dot_a, _("Dot A goes to")), self._later_skies())
        sit_down = partial(app.go, saved_table(app, self.game, record))
        if tosses:
            app.push(CoinToss(app, tosses, sit_down))
        else:
            sit_down()

    def _later_skies(self) -> list[str]:
        if not self.lineup.changing_sky:
            return []
        keys = [offer.key for offer in skies.bundled() if not offer.template]
        return sorted(self.app.luck.sample(keys, len(keys)), key=self.offer.key.__eq__)

    def _status(self, lineup: RaceLineup) -> tuple[str, str]:
        lacking = len(self.offer.sky.starts) < len(self.players)
        if lacking and self.waiting:
            return _("This sky has too few dots. Finding a fair one for everybody…"), theme.GOLD
        if len(self.players) == 1 and self.waiting:
            return _("A computer is trying this sky, to find its par…"), theme.GOLD
        if len(self.players) == 1:
            return _("Practice: reach the star alone, against par and the household’s best"), theme.MIST
        if rules := setup_rules.in_words(lineup):
            return rules, theme.GOLD
        if lacking:
            return _("This sky has too few dots, so fair ones are added when you start"), theme.MIST
        return _("The paper game, with no house rules") if self._is_paper_game else _(
            "No house rules"
        ), theme.MIST

    def _foot(self, line: FRect, others: Sequence[Widget]) -> list[Button]:
        """Return the sky and house rule buttons, laid out between the buttons that every setup has."""
        left = max(each.rect.right for each in others if each.rect.y == line.y) + flow.GAP
        room = FRect(left, line.y, line.right - left, line.h)
        sky = [
            Button("all-skies", _("All skies"), self._open_skies),
            Button("edit", _("Edit") if self.offer.own else _("Edit a copy"), self._edit, for_phones=False),
        ]
        why_not = _("House rules are for two or more") if len(self.players) == 1 else ""
        rules = [Button("house-rules", _("House rules"), self._open_house_rules, disabled=why_not)]
        if not self._is_paper_game:
            tip = _("The paper game: two players, a plain sky and no house rules")
            rules.insert(0, Button("paper-game", _("Classic for two"), self._choose_paper_game, tip=tip))
        buttons = flow.bar(sky, rules, room)
        if (spare := rules[0].rect.x - flow.GAP - sky[-1].rect.right) > 0:
            shift = min(STAGE.centerx - flow.extent(sky).centerx, spare)
            for button in sky:
                button.rect.x += round(max(shift, 0))  # Move under the sky, as far as there is room.
        return buttons

    @property
    def helps_children(self) -> bool:
        return self.lineup.in_force().helping

    @property
    def _is_paper_game(self) -> bool:
        lineup = self.lineup.in_force()
        helped = lineup.has_a_child and lineup.helping
        house_rules = setup_rules.in_words(replace(lineup, helping=True))
        return len(self.players) == 2 and not (self.offer.sky.kinds or house_rules or helped)

    def _choose_paper_game(self) -> None:
        self.app.crossfade()
        self.change(**asdict(self.lineup.paper_game(self.offer.sky)))
        self.controls.focus_on("start")

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, self.game.title, _("Pick a player to change them"), 600)
        preview.paint(canvas, self.offer)

    def _leaf(self, step: int) -> None:
        self.app.crossfade()
        self.change(sky=self.offers[(self.offers.index(self.offer) + step) % len(self.offers)].key)

    def pick(self, offer: Offer) -> None:
        if offer not in self.offers:
            self._surprise = [offer]
        self.change(sky=offer.key)

    def _open_skies(self) -> None:
        self.app.push(AllSkies(self.app, self.offers, self.offer, self.pick))

    def _open_house_rules(self) -> None:
        self.app.push(setup_rules.HouseRules(self))

    def _edit(self) -> None:
        offer = self.offer
        if offer.own or offer in self._surprise:
            navigator_of(self.app).edit_sky(offer.sky, offer.key if offer.own else "")
        else:
            navigator_of(self.app).edit_sky(skies.copy_of(offer.sky))


def _place(turn: int, shown: int) -> FRect:
    """Return where a portrait goes. Players of alternate turns, such as partners, share a side of the sky."""
    alone_on_its_side = turn % 2 + 2 >= shown
    y = sum(_ROWS) / 2 if alone_on_its_side else _ROWS[turn // 2]
    return FRect(_COLUMNS[turn % 2], y, portraits.WIDTH, portraits.HEIGHT)


def _draw_teams(canvas: Canvas) -> None:
    for side in (0, 1):
        upper, lower = _place(side, 4), _place(side + 2, 4)
        canvas.panel(upper.union(lower).inflate(40, 40), 32, theme.PANEL, theme.PANEL_EDGE)
        middle = upper.centerx, (upper.bottom + lower.y) / 2
        words = canvas.text(_("partners"), middle, theme.CAPTION, theme.GOLD, "center", width=200)
        for start, end in ((upper.x, words.x - 14), (words.right + 14, upper.right)):
            canvas.segment((start, middle[1] + 2), (end, middle[1] + 2), theme.DARK_GOLD, 2)
