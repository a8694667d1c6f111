"""What a race tells its players: the prompt, the hints, the coach's act and the tips about things."""

from game.core.words import _
from game.flicking.forecast import cone_in
from game.flicking.pencils import Aim, HeldPencil
from game.games.stroke_star.view.help.coach import Coach
from game.games.stroke_star.view.help.thing_help import ThingHelp
from game.games.stroke_star.view.input import prompts
from game.games.stroke_star.view.input.rulers import OFFER_ANSWERED
from game.games.stroke_star.view.seen_table import SeenTable
from game.ui.input.devices import KEYBOARD
from game.ui.widgets.hints import Hints


class Guidance:
    """Chooses the words that say what to do, and decides when the coach and the tips appear."""

    def __init__(self, table: SeenTable, help: ThingHelp) -> None:
        self._table, self._help = table, help
        self.coach = Coach(table.camera, table.timeline)
        self._learnt: set[str] = set()  # The actions that somebody has taken in this race.

    def prompt(self) -> str:
        table = self._table
        if table.shown.outcome:
            return table.contest.ending(table.match)
        if table.last_call:
            return prompts.last_call([table.names[seat] for seat in table.turn.unclaimed])
        if table.action:
            return prompts.prompt(table.names[table.turn.seat], self._gesture, self._letter)
        seat, action = (table.turn.race if table.idle else table.shown).step
        return prompts.bystanders(table.names[seat], action)

    def how(self) -> str:
        return "" if self._table.last_call else prompts.how(self._gesture, self._letter)

    def hints(self) -> Hints:
        table = self._table
        if table.action == "obstacle":
            return prompts.hints(table.action, _("Pass") if table.always_asks else _("Never mind"))
        return prompts.hints(table.action, _("Draw an obstacle") if table.router.rulers_for(KEYBOARD) else "")

    @property
    def _gesture(self) -> prompts.Gesture:
        table = self._table
        return table.hand.gesture(table.turn.race, has_a_phone=table.has_a_phone(table.turn.seat))

    @property
    def _letter(self) -> str:
        key = self._table.hand.own_key
        return key.letter if key else ""

    def begin_turn(self, pencil: HeldPencil, colour: str) -> None:
        """Have the coach act out a person's step, if it is the first of its kind."""
        table, race = self._table, self._table.turn.race
        is_new = (race.step.action == "obstacle" or race.round == 1) and race.step.action not in self._learnt
        is_the_first_game = table.match.series.number == 1
        if is_new and is_the_first_game and table.contest.coaches and table.app.input_state.by_mouse:
            self.coach.prepare(race, pencil, colour, table.hand.style)

    def end_turn(self, *, acted: bool) -> None:
        if acted and self._table.mode.free_play:
            self._learnt.add(self._table.turn.race.step.action)
        app = self._table.app
        if self._table.last_call and OFFER_ANSWERED not in app.settings.dismissed:
            app.change_settings(dismissed=(*app.settings.dismissed, OFFER_ANSWERED))
        self.coach.dismiss()

    def update(self) -> None:
        table = self._table
        if not table.app.input_state.by_mouse or table.has_a_phone(table.turn.seat) or table.hand.own_key:
            self.coach.dismiss()
        self.coach.update()
        only_swings = table.hand.own_key and not table.in_hand
        if table.action == "stroke" and not only_swings and (aim := table.hand.aim):
            self._follow(aim, table.pencil(table.turn.seat))
        else:
            self._help.follow_pointer(free=not (table.in_hand or table.busy))

    def _follow(self, aim: Aim, pencil: HeldPencil) -> None:
        self._help.follow_aim(cone_in(self._table.turn.race.position, pencil, aim).middle)
        if self._table.contest.for_learners and aim.phase is not None:
            self._help.follow_cone(pencil.skip_chance(aim.pressure))
