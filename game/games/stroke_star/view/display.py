"""How the table of a race is laid out and drawn."""

from collections.abc import Iterator

from pygame import FRect

from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.help.coach import Coach
from game.games.stroke_star.view.help.thing_help import ThingHelp
from game.games.stroke_star.view.hud import corners, herald, offers, top_line
from game.games.stroke_star.view.seen_table import SeenTable
from game.ui import theme
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button

PAPER = FRect(280, 80, 1360, 962)
PAPER_UNDER_A_BAR = FRect(280, 130, 1360, 912)
_FRAME = 8  # The width of the frame round the paper, which has the colour of the player to move.


class Display:
    """Draws a race's table, and places its rulers, offers and buttons."""

    def __init__(self, table: SeenTable, help: ThingHelp, coach: Coach) -> None:
        self._table, self._help, self._coach = table, help, coach
        self._banners_baked = False

    def rulers(self) -> Iterator[Button]:
        table = self._table
        if not (table.always_asks or table.mode.holding):
            due = table.turn.unclaimed if table.person_to_play else ()
            yield from table.rulers.widgets(self._race, due, table.router.toggle_ruler)

    def offers(self) -> list[Button]:
        """Return the cards that offer the open obstacle steps. They make way for a pull or a drag."""
        table = self._table
        if not (table.turn.unclaimed and table.person_to_play and table.mode.free_play) or table.in_hand:
            return []
        row, go_on = offers.row_for(table.camera.whole, table.shown), table.send if table.last_call else None
        return list(offers.cards(table.turn, table.holders, row, table.router.toggle_ruler, go_on))

    def frame_buttons(self) -> list[Button]:
        feet = [corners.column(side).inflate(-28, 0).move_to(y=PAPER.bottom - 64, h=64) for side in (0, 1)]
        ends = [
            flow.row([button], foot, "fill")[0]
            for button, foot in zip(self._table.corner_buttons(), feet, strict=True)
        ]
        return [*flow.row(self._table.offers(), top_line.LINE, "right"), *ends]

    def draw(self, canvas: Canvas) -> None:
        table, race, cards = self._table, self._race, self.offers()
        active = table.turn.unclaimed[0] if table.last_call else race.seat
        table.board.draw(canvas, race, keep_out=table.action == "obstacle")
        if active is not None and len(race.paths) > 1:
            frame = table.camera.paper.inflate(_FRAME, _FRAME)
            canvas.panel(frame, 14, None, table.hand_style(active).on_night, _FRAME)
        table.contest.draw_on_paper(canvas, table.camera, race)
        table.corners.draw(canvas, table.match, table.holders, race, active)
        table.contest.draw_score(canvas, table.match, race)
        self._draw_top(canvas, race, active)
        if active is not None:
            self._draw_hand(canvas, race, active)
        if table.last_call and cards:
            card = cards[0].rect
            bar = FRect(card.x + 40, card.bottom + 4, max((card.w - 80) * table.rulers.time_left, 10), 10)
            canvas.panel(bar, 5, theme.DARK_GOLD)
        if len(race.paths) > 1:
            if not self._banners_baked:  # The first frame is made before it is seen.
                herald.bake_boards(canvas, table.match.players)
                self._banners_baked = True
            offers.bake_faces(canvas, table.holders)
            herald.bake_faces(canvas, table.holders, calm=table.app.settings.calm)
        self._help.draw(canvas, race.dots[table.turn.seat], cards[0].rect if cards else None)

    @property
    def _race(self) -> Race:
        return self._table.turn.race if self._table.action else self._table.shown

    def _draw_hand(self, canvas: Canvas, race: Race, seat: int) -> None:
        table, style = self._table, self._table.styles[seat]
        if table.action == "obstacle":
            table.hand.draw_ruler(canvas, race, style.on_paper, table.router.in_question)
        elif table.action and not self._coach.showing:
            colour = table.hand_style(seat).on_paper
            table.hand.draw_pencil(canvas, race, table.pencil(seat), style, colour, table.names)

    def _draw_top(self, canvas: Canvas, race: Race, active: int | None) -> None:
        table = self._table
        if table.mode.has_a_bar:
            table.draw_header(canvas)
            return
        beat, style = table.timeline.current, None if active is None else table.hand_style(active)
        top_line.draw_corners(canvas, race, table.match.series, table.contest)
        top_line.draw_prompt(canvas, (beat and beat.caption) or table.prompt(), style, table.offers())
