"""All the skies on offer, to pick one from."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from pygame import FRect

from game.core.words import _, facts, named
from game.games.stroke_star.par import known_par
from game.scenes import parts
from game.sky.generate.surprise import surprise
from game.sky.library import bests
from game.sky.library.skies import Offer
from game.sky.model import Sky
from game.sky_view.thumbnails import Thumbnails
from game.storage.home import Home
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Wheel
from game.ui.layout import MARGIN, STAGE, grid
from game.ui.phone.panels import Choices, Panel, choice_for
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.text.typesetting import width_of
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Tile, Widget
from game.ui.widgets.pager import Pager

_TILES = grid(FRect(MARGIN, 140, STAGE.w - 2 * MARGIN, 812), 6, 4, 20)


def _scores(home: Home, sky: Sky) -> str:
    par, best = known_par(sky), bests.best(home, sky)
    return facts(_("Par {par}", par=par) if par else "", _("Best {count}", count=best.flicks) if best else "")


class AllSkies(Scene):
    open_to_phones = True

    def __init__(
        self, app: App, offers: Sequence[Offer], chosen: Offer, then: Callable[[Offer], object]
    ) -> None:
        super().__init__(app)
        self.pager, self.thumbnails = Pager(offers, len(_TILES)), Thumbnails()
        self._chosen, self._then = chosen, then
        self._scores = cache(partial(_scores, app.home))
        self.pager.show(chosen)
        self.controls.focus_on(chosen.key)

    def widgets(self) -> Iterator[Widget]:
        for rect, offer in zip(_TILES, self.pager.shown, strict=False):
            tag = _("Trace it") if offer.template else _("Ours") if offer.own else ""
            pick, paint = partial(self._pick, offer), partial(self._draw_tile, offer, tag)
            chosen = offer is self._chosen
            yield Tile(
                offer.key, offer.sky.name, pick, paint, rect=rect, chosen=chosen, tip=offer.sky.idea[:200]
            )
        new = Button(
            "surprise-me", _("Surprise me"), self._make_surprise, tip=_("A sky that nobody has seen")
        )
        back = Button("back", _("Back"), self.back)
        yield from flow.bar([back], [*self.pager.buttons(parts.FOOT_LINE), new], parts.FOOT_LINE)

    def phone_panel(self, person: str) -> Panel:
        tiles = (each for each in self.controls.listed() if isinstance(each, Tile))
        skies = tuple(choice_for(tile, named(tile.label)) for tile in tiles)
        return Panel(_("Choose a sky"), (Choices(tuple(self.phone_choices())), Choices(skies)))

    def handle(self, event: Event) -> None:
        if isinstance(event, Wheel):
            self.pager.turn(-event.notches)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.thumbnails.update()

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, _("Choose a sky"), _("Little pictures show what lies on its paper"))

    def _draw_tile(self, offer: Offer, tag: str, canvas: Canvas, rect: FRect) -> None:
        self.thumbnails.draw(offer.sky, tag, canvas, rect)
        # The scores appear one by one with the pictures, since a whole page of them is slow to look up.
        if self.thumbnails.get(offer.sky, canvas, rect) and (words := self._scores(offer.sky)):
            style = theme.exactly(theme.SMALL)
            pill = FRect(rect.x + 6, rect.y + 6, min(width_of(words, style) + 20, rect.w - 12), 32)
            canvas.panel(pill, 16, theme.RAISED)
            canvas.text(words, pill.center, style, theme.PAPER, "center", width=pill.w - 8)

    def _make_surprise(self) -> None:
        def offer(sky: Sky) -> None:
            self._pick(Offer(f"surprise/{seed}", sky))

        seed = self.app.luck.randrange(10**6)
        self.after(partial(surprise, seed), offer)

    def _pick(self, offer: Offer) -> None:
        self._then(offer)
        self.app.pop()
