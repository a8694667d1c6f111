"""Picking a face, and whether its owner is shown odds and hints."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.records.record import Player
from game.core.words import _
from game.scenes import parts
from game.scenes.faces import animals, draw_face, draw_portrait
from game.scenes.faces.medallion import face_of
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE, centred, grid
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Look, Widget, choice

_CARD = centred(STAGE.center, 1600, 860)
_FACES = FRect(_CARD.x + 50, _CARD.y + 130, _CARD.w - 100, 430)
_HINTS = FRect(_CARD.centerx, _FACES.bottom + 44, 640, 64)


@dataclass(kw_only=True)
class FaceButton(Button):
    player: Player
    chosen: bool = False
    pinned: bool = False  # With the player's shape.

    def draw_at_rest(self, canvas: Canvas) -> None:
        self.draw(canvas, Look())

    def draw(self, canvas: Canvas, look: Look) -> None:
        radius, (x, y) = min(self.rect.size) * 0.42, self.rect.center
        if self.chosen:
            canvas.paint(Art().glow((0, 0), radius * 1.7, theme.GOLD, 1), (x, y))
        draw = draw_portrait if self.pinned else draw_face
        at, opacity = (x, y - 4 * look.hover), 0.3 if self.disabled else 1
        draw(canvas, self.player, 0, at, radius, "glad" if self.chosen else "calm", opacity)
        if look.focused or look.hover:
            ring = centred((x, y - 4 * look.hover), 2 * radius, 2 * radius)
            self._ring(canvas, ring, radius, theme.WHITE if look.focused else theme.GOLD)


def face_button(
    id: str,
    player: Player,
    rect: FRect,
    app: App,
    change: Callable[..., object],
    others: Sequence[Player] = (),
) -> FaceButton:
    """`change` is given `face=` or `hints=`. The faces of the `others` cannot be picked."""
    tip = _("Pick a face") if player.bot else _("Pick a face, and hints of their own")
    return FaceButton(
        id,
        "",
        lambda: app.push(Looks(app, player, change, others)),
        rect=rect,
        tip=tip,
        player=player,
        pinned=True,
    )


class Looks(Overlay):
    def __init__(
        self, app: App, player: Player, change: Callable[..., object], others: Sequence[Player]
    ) -> None:
        super().__init__(app)
        self.player, self._change = player, change
        self._taken = {other.face: _("{name} has this face", name=other.name) for other in others}

    def widgets(self) -> Iterator[Widget]:
        player = self.player
        for rect, face in zip(grid(_FACES, 7, 2, 10), animals.ANIMALS, strict=True):
            pick, chosen = partial(self._set, face=face), face == face_of(player, 0)
            yield FaceButton(
                f"face:{face}",
                "",
                pick,
                rect=rect,
                player=replace(player, face=face),
                chosen=chosen,
                disabled=self._taken.get(face, ""),
            )
        if not player.bot:
            options, shown = {True: _("Show"), False: _("Hide")}, self.app.settings.hints_for(player)
            yield from choice(_HINTS, "own-hints", options, shown, lambda hints: self._set(hints=hints))
        done = Button("done", _("Done"), self.back, main=True, least=280)
        yield from flow.column([done], (_CARD.centerx, _CARD.bottom - 80), parts.BUTTON_HEIGHT)

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, _CARD)
        title = _("A face for {name}", name=self.player.name)
        canvas.text(title, (_CARD.centerx, _CARD.y + 70), theme.TITLE, theme.PAPER, "center", width=_FACES.w)
        if not self.player.bot:
            at, words = (_HINTS.x - 30, _HINTS.centery), _("Odds and hints on their turn")
            canvas.text(words, at, theme.NAME, theme.PAPER, "midright", width=_HINTS.x - _FACES.x - 30)

    def _set(self, **changes: object) -> None:
        self.player = replace(self.player, **changes)
        self._change(**changes)
