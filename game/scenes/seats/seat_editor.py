"""The one screen that edits a player: who they are, their face, the help they get and how they flick."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.records.record import Player
from game.core.words import _
from game.scenes import parts
from game.scenes.faces import animals, draw_face, draw_portrait
from game.scenes.faces.medallion import face_of
from game.scenes.seats import equipment
from game.scenes.seats.phones import pin_phone
from game.scenes.seats.young_child import SWITCH_SIZE, child_switch
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE, centred, grid, rest
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Look, Widget, choice

_WIDTH = 1560
_ROW, _ROW_STEP = 152, 206  # The height of a row of equipment, without and with its label.


@dataclass(kw_only=True)
class FaceButton(Button):
    player: Player
    chosen: bool = False
    pinned: bool = False  # Whether the player's shape is pinned to the face.
    on_a_phone: bool = False

    def draw_at_rest(self, canvas: Canvas) -> None:
        self.draw(canvas, Look())

    def draw(self, canvas: Canvas, look: Look) -> None:
        radius, (x, y) = min(self.rect.size) * 0.42, self.rect.center
        if self.chosen:
            canvas.paint(Art().glow((0, 0), radius * 1.7, theme.GOLD, 1), (x, y))
        draw = draw_portrait if self.pinned else draw_face
        at, opacity = (x, y - 4 * look.hover), 0.3 if self.disabled else 1
        draw(
            canvas,
            self.player,
            0,
            at,
            radius,
            "glad" if self.chosen else "calm",
            opacity,
            slot=tuple(self.rect),
        )
        if self.on_a_phone:
            pin_phone(canvas, self.player, (x + radius, y + radius * 0.55))
        if look.focused or look.hover:
            ring = centred((x, y - 4 * look.hover), 2 * radius, 2 * radius)
            self._ring(canvas, ring, radius, theme.WHITE if look.focused else theme.GOLD)


def face_button(id: str, player: Player, rect: FRect, open_editor: Action) -> FaceButton:
    tip = _("Pick a face") if player.bot else _("Pick a face, hints of their own, or help for a young child")
    return FaceButton(id, "", open_editor, rect=rect, tip=tip, player=player, pinned=True)


class SeatEditor(Overlay):
    """Edits the player in one seat, by calling `change` with the fields of `Player` that were chosen.

    `players` returns everyone as they are now. `who` returns the widgets that say who sits in the seat;
    without it, the name is only a title. With `flicks` there are rows for the pencil, the hand and the flick.
    `all_at_once` is for a game without turns, where a person's device decides how they flick.
    """

    open_to_phones = True

    def __init__(
        self,
        app: App,
        players: Callable[[], Sequence[Player]],
        seat: int,
        change: Callable[..., object],
        who: Callable[[FRect], Iterable[Widget]] | None = None,
        *,
        flicks: bool = False,
        same_pencil: bool = False,
        all_at_once: bool = False,
    ) -> None:
        super().__init__(app)
        self._players, self._seat, self._change, self._who = players, seat, change, who
        self._flicks, self._same_pencil, self._all_at_once = flicks, same_pencil, all_at_once
        self._card = centred(
            STAGE.center, _WIDTH, 1020 - (_ROW_STEP if all_at_once else 0) if flicks else 760
        )
        inside = self._card.inflate(-112, -64)
        self._head = inside.move_to(h=68)
        self._faces = FRect(inside.x, inside.y + 112, inside.w, 104 if flicks else 430)
        self._rows = [
            self._faces.move_to(y=self._faces.bottom + 48 + _ROW_STEP * row, h=_ROW) for row in range(3)
        ]
        self._foot = inside.move_to(h=parts.BUTTON_HEIGHT).move_to(bottom=inside.bottom)
        self._switch = FRect((0, 0), SWITCH_SIZE).move_to(midleft=self._foot.midleft)
        self._hints = self._switch.move_to(w=340).move_to(right=self._foot.right - 310)

    @property
    def player(self) -> Player:
        return self._players()[self._seat]

    def widgets(self) -> Iterator[Widget]:
        player, settings = self.player, self.app.settings
        if self._who:
            yield from self._who(self._head)
        yield from self._face_buttons(player)
        if self._flicks:
            pencils, hands, flicks = self._rows
            if not self._same_pencil:
                yield from equipment.pencil_chips(pencils, player, self._change)
            yield from equipment.hand_chips(hands, player, self._change)
            if not (player.bot or self._all_at_once):
                yield from equipment.flick_chips(flicks, settings.flick_of(player), self._change)
        if not player.bot:
            yield child_switch(self._switch, player.child, lambda child: self._change(child=child))
            options, shown = {True: _("Show"), False: _("Hide")}, settings.hints_for(player)
            yield from choice(
                self._hints, "own-hints", options, shown, lambda hints: self._change(hints=hints)
            )
        yield from flow.row([Button("done", _("Done"), self.back, main=True, least=280)], self._foot, "right")

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, self._card)
        if not self._who:
            title = _("A face for {name}", name=self.player.name)
            canvas.text(title, self._head.center, theme.TITLE, theme.PAPER, "center", width=self._head.w)
        elif not (self._same_pencil or self._all_at_once):
            at = self._head.right, self._head.bottom + 24
            canvas.text(str(parts.LEVELS_NOTE), at, theme.exactly(theme.FINE), theme.MIST, "midright")
        if self._flicks:
            labels = (_("Pencil"), _("Hand")) if self._all_at_once else (_("Pencil"), _("Hand"), _("Flick"))
            for row, label in zip(self._rows, labels, strict=False):
                canvas.text(label, (row.x, row.y - 22), theme.LABEL, theme.GOLD)
        if self._same_pencil:
            words = _("Everyone travels with an HB, the pencil that pars are set for.")
            canvas.block(words, rest(self._rows[0], 24), theme.ASIDE, theme.MIST)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.player.bot:
            words = _("Hints in pictures") if self.player.child else _("Odds and hints")
            at, width = self._hints.move(-20, 0).midleft, self._hints.x - self._switch.right - 44
            canvas.text(words, at, theme.LABEL, theme.PAPER, "midright", width=width)
        elif self._flicks:
            words = _("A computer times its flicks. The harder its level, the better it does so.")
            canvas.block(words, rest(self._rows[2], 24), theme.ASIDE, theme.MIST)

    def _face_buttons(self, player: Player) -> Iterator[FaceButton]:
        others = [other for seat, other in enumerate(self._players()) if seat != self._seat]
        taken = {other.face: _("{name} has this face", name=other.name) for other in others}
        rows = 1 if self._flicks else 2
        cells = grid(self._faces, len(animals.ANIMALS) // rows, rows, 10)
        for rect, face in zip(cells, animals.ANIMALS, strict=True):
            chosen = face == face_of(player, 0)
            yield FaceButton(
                f"face:{face}",
                "",
                partial(self._change, face=face),
                rect=rect,
                player=replace(player, face=face, child=player.child and chosen),
                chosen=chosen,
                disabled=taken.get(face, ""),
            )
