"""The half of the table that faces the players: their choices, the hints, and the picture."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core import entries
from game.core.match import Match
from game.core.thinking import Thinking
from game.games.life_and_fortune import bot, coach, odds
from game.games.life_and_fortune.hands import GAMES, HIGHEST_THROW
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view import chooser, closeup, goal, seats, words
from game.games.life_and_fortune.view.closeup import Closeup
from game.games.life_and_fortune.view.score_sheet import ScoreSheet, draw_sheet, last_played
from game.games.life_and_fortune.view.stage import Stage
from game.physics.dice import Toss
from game.scenes import parts
from game.scenes.dice.tray import Die
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.results import Verdict
from game.scenes.table import Offer
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets import Action, Button, Patch, Widget, bubble

_MAIN = FRect(chooser.ROW.x, parts.FOOT + 2, 400, parts.BUTTON_HEIGHT)


class FortuneTable(Stage):
    def __init__(self, app: App, game: Game, match: Match[Fortune], occasion: Occasion) -> None:
        super().__init__(app, game, match, occasion)
        self.card: int | None = None
        self.lines: tuple[str, ...] = ()
        self.hint = ""
        self._hinted_face = 0
        self._counts: dict[tuple[int, tuple[int, ...]], int] = {}  # The last choice, by seat and targets.
        self._shown_before_deal: set[tuple[str, int]] = set()
        self.forget()

    def subtitle(self) -> str:
        number = GAMES.index(self.shown.game) + 1
        return f"{self.shown.progress.replace('set', 'Set')} · game {number} of {len(GAMES)}"

    def prompt(self) -> str:
        fortune = self.shown
        if fortune.phase == "deal":
            return "The match is over" if fortune.winners else "Shuffling"
        name = self.name(fortune.turn)
        if self.fast_forward:
            return "Everyone plays on by themselves, until a hit"
        if self.person_to_play:
            return f"{name}, {words.task(fortune, self.card)}"
        return (
            f"{name} throws for {words.sums(fortune.targets)}"
            if fortune.phase in ("count", "roll")
            else f"{name} is playing"
        )

    def verdict(self) -> Verdict:
        fortune = self.match.state
        overall = fortune.overall
        notes = [
            f"{parts.counted(sets, 'set')}, {parts.counted(overall.stars(seat), 'star')}, "
            f"SUM {overall.sum(seat)}"
            for seat, sets in enumerate(fortune.scores)
        ]
        reason = f"After {parts.counted(last_played(fortune)[0], 'set')}"
        return Verdict(
            reason,
            notes,
            lambda canvas, room: draw_sheet(canvas, self.match, fortune, room),
            fortune.scores,
        )

    def settle(self) -> None:
        super().settle()
        self.card, self.lines, self.hint, self._hinted_face = None, (), "", 0
        fortune = self.shown
        if self.person_to_play and not (fortune.dice or fortune.missed):
            # The last player's result must not look like this one's.
            self.readout = ""
            self.tray.take(fortune.to_throw or self._count or len(self.tray.dice))

    @property
    def plays_itself(self) -> bool:
        fortune = self.match.state
        return self.fast_forward or fortune.phase in ("deal", "one") or bot.only_choice(fortune) is not None

    def think(self) -> Thinking[Action]:
        yield
        fortune = self.match.state
        if fortune.phase == "deal":
            return self._between_games
        if fortune.to_throw:
            return self.roll
        if not self.match.players[fortune.turn].bot and fortune.phase == "count" and self._count:
            return partial(self.enter_choice, entries.write("dice", self._count))
        return (yield from super().think())

    def _between_games(self) -> None:
        """The score sheet, then the goal of the next game, then its deal."""
        fortune, seen = self.match.state, self._shown_before_deal
        played, people = len(fortune.sheet), any(not player.bot for player in self.match.players)
        if played and ("sheet", played) not in seen:
            seen.add(("sheet", played))
            self._open_sheet()
        elif (
            people
            and ("goal", fortune.game) not in seen
            and goal.key(fortune.game) not in self.app.settings.dismissed
        ):
            seen.add(("goal", fortune.game))
            self.app.push(goal.Goal(self.app, fortune.game))
        else:
            self.deal()

    # The choices of the person to play

    @property
    def _targets(self) -> tuple[int, ...]:
        """What the dice are being chosen for, if they are."""
        fortune = self.shown
        if fortune.phase == "card" and self.card is not None:
            return (fortune.hand.double(self.card),)
        return fortune.targets if fortune.phase == "count" else ()

    @property
    def _count(self) -> int | None:
        return self._counts.get((self.shown.turn, self._targets))

    @property
    def cannot_throw(self) -> str:
        if self.shown.to_throw or self._count:
            return ""
        return "Choose how many dice first" if self._targets else words.task(self.shown, None).capitalize()

    @property
    def rule_page(self) -> int:
        return 1 + GAMES.index(self.shown.game)

    def offers(self) -> list[Offer]:
        toggle = partial(setattr, self, "fast_forward", not self.fast_forward)
        if self.fast_forward:
            return [Offer("Stop", toggle, main=True)]
        throwing = (
            self.match.state.phase not in ("deal", "lines") and not self.dealing and self.occasion.free_play
        )
        tip = "Everyone’s turns, yours too, play themselves until someone hits"
        return [Offer("Fast-forward", toggle, tip=tip)] * throwing

    def widgets(self) -> Iterator[Widget]:
        if self.person_to_play:
            yield from self._choices()
        hint, sheet = columns(
            FRect(_MAIN.right + 12, _MAIN.y, chooser.ROW.right - _MAIN.right - 12, _MAIN.h), 2, 12
        )
        if self.app.settings.hints:
            idle = (
                ""
                if self.person_to_play and not self.shown.to_throw
                else "There is nothing to decide just now"
            )
            yield Button("hint", "Hint", lambda: self.work_on(self._advise()), rect=hint, disabled=idle)
        yield Button("scores", "Scores", self._open_sheet, rect=sheet)
        yield from super().widgets()

    def _choices(self) -> Iterator[Widget]:
        fortune = self.shown
        if fortune.phase == "lines":
            for line, rect in closeup.LINE_CARDS.items():
                too_high = (
                    f"Six dice make at most {HIGHEST_THROW}"
                    if fortune.hand.line_sum(line) > HIGHEST_THROW
                    else ""
                )
                yield Patch(line, line, partial(self._toggle_line, line), rect=rect, disabled=too_high)
            unready = "" if len(self.lines) == 2 else "Pick two of the eight lines first"
            choose = partial(self.enter_choice, entries.write("lines", *self.lines))
            yield Button(
                "choose-these-two", "Choose these two", choose, rect=_MAIN, main=True, disabled=unready
            )
        elif fortune.phase in ("review", "clear"):
            yield from self.dice_spots() if fortune.phase == "review" else ()
            options = {f"Clear {suit}": entries.write("clear", suit) for suit in fortune.clearable} or {
                "Pass": "pass"
            }
            for rect, (label, entry) in zip(columns(_MAIN, len(options), 8), options.items(), strict=True):
                yield Button(label, label, partial(self.enter_choice, entry), rect=rect, main=entry != "pass")
        else:
            for place in fortune.choosable if fortune.phase == "card" else ():
                rect = closeup.places(fortune.game)[place]
                yield Patch(
                    f"card-{place + 1}",
                    f"Card {place + 1}",
                    partial(setattr, self, "card", place),
                    rect=rect.move_to(h=rect.h + 196),
                )
            if self._targets:
                yield from chooser.chips(
                    self._targets, self._count, self._choose_count, show_odds=self.app.settings.hints
                )
            count = fortune.to_throw or self._count
            label = f"Throw {parts.dice(count)}" if count else "Throw"
            yield Button("throw", label, self.throw, rect=_MAIN, main=True, disabled=self.cannot_throw)

    def _toggle_line(self, line: str) -> None:
        self.lines = (
            tuple(other for other in self.lines if other != line)
            if line in self.lines
            else (*self.lines, line)[-2:]
        )

    def _choose_count(self, count: int) -> None:
        self._counts[self.shown.turn, self._targets] = count
        self.readout = ""
        self.tray.take(count)

    def pick(self, die: Die) -> None:
        if self.shown.phase == "review":
            self.enter_choice(entries.write("rethrow", die.face), die)

    def gather(self) -> None:
        self.readout = ""
        self.ready_dice(self.shown.to_throw or self._count or 0)

    def throw(self, toss: Toss | None = None) -> None:
        count = self._count
        if self.shown.phase == "card":
            self.play(entries.write("card", (self.card or 0) + 1))
        if self.match.state.phase == "count":
            self.play(entries.write("dice", count))
        self.roll(toss)

    def _advise(self) -> Thinking[Action]:
        """Say what the hard computer would do, and set it up."""
        fortune = self.shown
        first = last = yield from coach.advise(fortune)
        if first.entry.startswith("card"):
            last = yield from coach.advise(fortune.apply(first.entry)[0])
        return partial(self._set_up, first, last)

    def _set_up(self, first: coach.Advice, last: coach.Advice) -> None:
        verb, *choice = first.entry.split()
        self.hint = first.why
        self._hinted_face = int(choice[0]) if verb == "rethrow" else 0
        if verb == "lines":
            self.lines = tuple(choice)
        if verb == "card":
            self.card = int(choice[0]) - 1
        if last.entry.startswith("dice"):
            self._choose_count(int(last.entry.split()[1]))

    def _open_sheet(self) -> None:
        self.app.push(ScoreSheet(self.app, self.match, self.shown))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        fortune, style = self.shown, self.style(self.shown.turn)
        canvas.layer((self.tray, fortune.hands, fortune.sheet), self._paint_hands)
        self.draw_header(canvas)
        if fortune.hands and fortune.phase != "deal":
            canvas.panel(seats.panel(fortune.players, fortune.turn), 20, None, style.on_night, 4)
            if self.tallying:
                canvas.panel(closeup.AREA, 20, None, style.on_night, 3)
            else:
                # Without what it does not show, so that a miss and the turn after it share one picture.
                plain = replace(
                    fortune,
                    count=0,
                    missed=False,
                    phase="count" if fortune.phase == "roll" else fortune.phase,
                )
                view = Closeup(
                    plain, self.name(fortune.turn), style, self.app.settings.hints, self.card, self.lines
                )
                canvas.patch(view, view.draw, closeup.AREA)
        pointed = (
            self.tray.die_at(self.app.pointer) if self.person_to_play and fortune.phase == "review" else None
        )
        hint = self.hint if self.person_to_play else ""
        hinted = [die for die in self.tray.dice if hint and die.face == self._hinted_face]
        self.tray.draw(canvas, [pointed] if pointed else hinted[:1])
        if self.numbered and self.person_to_play and fortune.phase == "review":
            self.tray.draw_numbers(canvas)
        if (
            self.person_to_play
            and not (self.cannot_throw or self.readout or hint or self.tray.held)
            and self.app.steering.by_mouse
        ):
            at = self.tray.felt.centerx, self.tray.felt.bottom - 34
            canvas.text("Drag here to throw by hand", at, theme.CAPTION, theme.PAPER, "center")
        if self.readout:
            bubble(
                canvas,
                f"{self.name(self.thrower)}: " * (self.thrower != fortune.turn) + self.readout,
                (self.tray.rect.centerx, self.tray.rect.bottom + 6),
                theme.PAPER,
                theme.INK,
            )
        if pointed:
            x, y = self.tray.place(pointed)
            bubble(canvas, self.prospects(pointed), (x, y - 56))
        elif hint and fortune.phase in ("review", "clear"):  # The dice must stay in view.
            bubble(canvas, self.hint, (chooser.ROW.centerx, chooser.ROW.bottom + 6), theme.PAPER, theme.INK)
        elif hint:
            bubble(
                canvas, self.hint, (self.tray.rect.centerx, self.tray.rect.y + 110), theme.PAPER, theme.INK
            )

    def prospects(self, die: Die) -> str:
        chances = odds.rethrow_chances(self.shown.dice, die.face, self.shown.hand.suits)
        suits = [
            f"{suit} ({ways} in 6)" if self.app.settings.hints else suit
            for suit, ways in chances.most_common()
        ]
        return f"Thrown again, it could clear {' or '.join(suits) or 'nothing'}"

    def _paint_table(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        closeup.draw_baize(canvas)
        self.tray.draw_felt(canvas)

    def _paint_hands(self, canvas: Canvas) -> None:
        canvas.layer("life and fortune", self._paint_table)
        seats.draw_seats(canvas, self.match, self.shown)
