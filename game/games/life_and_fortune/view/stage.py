"""The half of the table that makes entries and shows them: deals, throws, hits and the ends of games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.core import entries
from game.core.entries import Dice
from game.core.match import Match
from game.games.life_and_fortune import bot, dealer, odds
from game.games.life_and_fortune.cards import MOST_DICE
from game.games.life_and_fortune.hands import EIGHT, FIVE, NINE, SEVEN, Hand
from game.games.life_and_fortune.rules import Fortune, GameOver, Hit
from game.games.life_and_fortune.view import chooser, closeup, seats
from game.games.life_and_fortune.view.shows import Shows
from game.games.life_and_fortune.view.words import sums
from game.physics.dice import Toss
from game.scenes import callouts
from game.scenes.dice.table import DiceTable
from game.scenes.dice.tray import Die, Tray
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.parts import listed
from game.ui import theme
from game.ui.app import App
from game.ui.layout import columns
from game.ui.motion import Beat

_PERSON_SPEED, _COMPUTER_SPEED, _FAST_FORWARD_SPEED = 1.2, 2.0, 5.0
_COUNTED = {FIVE: "still held", SEVEN: "still held", EIGHT: "in that place, doubled", NINE: "on those lines"}


class Stage(DiceTable[Fortune]):
    def __init__(self, app: App, game: Game, match: Match[Fortune], occasion: Occasion) -> None:
        super().__init__(app, game, match, occasion)
        self.tray = Tray(app, (chooser.ROW.x, closeup.AREA.y), chooser.ROW.w - 8)
        self.shows = Shows(app, self.timeline, len(match.players))
        self.readout = ""  # What the last throw came to.
        self.thrower = 0
        self.fast_forward = False
        self.lucky = False  # In a lesson, a throw for a sum hits it.
        self.dealing = self.tallying = False
        self.news = False  # Whether what is being shown is worth seeing at its own pace.

    def settle(self) -> None:
        super().settle()
        self.dealing = self.tallying = self.news = False
        if self.lucky:  # The lesson is still speaking of the pupil's hand.
            self.shown = replace(self.shown, turn=0)

    @property
    def speed(self) -> float:
        if self.news:
            return super().speed
        computer = self.match.players[self.shown.turn].bot
        return super().speed * (
            _FAST_FORWARD_SPEED if self.fast_forward else _COMPUTER_SPEED if computer else _PERSON_SPEED
        )

    def reenact(self, entry: str, note: str) -> None:
        fortune = self.match.state
        if fortune.phase == "deal":
            self.deal(dealer.as_logged(fortune, entry, note))
        elif fortune.to_throw:
            self.arranged = (entries.thrown(entry),)
            self.roll()
        else:
            self.enter_choice(" ".join(entry.lower().split()))

    def forget(self) -> None:
        super().forget()
        fortune, self.readout = self.match.state, ""
        self.tray.lay_out((*fortune.dice, *range(1, 7))[: fortune.count or MOST_DICE])
        if fortune.phase == "one":
            self.set_aside_all_but(self.tray.dice[-1])

    def deal(self, dealt: dealer.Deal | None = None) -> None:
        before = self.match.state
        dealt = dealt or dealer.deal(before.players, before.game, self.app.luck)
        events = self.play(dealt.entry, dealt.note)
        first = {seat: dealt.refused.get(seat, hand) for seat, hand in enumerate(dealt.hands)}
        self.shown, self.readout, self.dealing, self.news = replace(before, hands=()), "", True, True
        self.tray.take(MOST_DICE)
        hands = list(first.values())

        def lay(seat: int, hand: Hand) -> Beat:
            hands[seat] = hand
            return Beat(
                0, begin=partial(self.show, replace(before, hands=tuple(hands), turn=seat, phase="six"))
            )

        beats = [self.shows.deal(first, f"Dealing {before.game} cards each"), lay(0, hands[0])]
        for seat, refused in dealt.refused.items():
            caption, everything = f"{self.name(seat)} is dealt again: {refused.fault}", range(refused.game)
            beats += [
                lay(seat, refused),
                Beat(2.6, caption=caption),
                lay(seat, replace(refused, gone=frozenset(everything))),
            ]
            beats += [
                self.shows.discard(seat, refused, everything, caption, 0),
                self.shows.deal({seat: dealt.hands[seat]}, caption),
            ]
            beats.append(lay(seat, dealt.hands[seat]))
        for seat, hand in enumerate(dealt.hands):
            for place in filter(hand.goes_free, range(hand.game)):
                card = hand.cards[place]
                why = (
                    "a picture card goes at once"
                    if card.picture
                    else f"a {card.value} in place {place + 1} goes at once"
                )
                beats.append(lay(seat, replace(hands[seat], gone=hands[seat].gone | {place})))
                beats.append(self.shows.discard(seat, hand, [place], f"{self.name(seat)}: {why}", 0.65))
        self.timeline.add(*beats, *self._beats_for(before, events), Beat(0, begin=self.settle))

    def enter_choice(self, entry: str, die: Die | None = None) -> None:
        """A decision. `die` is the very one to throw again, of several that show its face."""
        before = self.match.state
        events, after = self.play(entry), self.match.state
        beats = []
        if after.phase == "one":
            face = sum(before.dice) - sum(after.dice)
            self.set_aside_all_but(die or next(each for each in self.tray.dice if each.face == face))
            beats.append(Beat(0.3, caption=f"{self.name(before.turn)} throws a {face} again"))
        elif entry == "pass":
            hopeless = (
                ", even with another die" if before.phase == "review" and bot.only_choice(before) else ""
            )
            caption = f"{self.name(before.turn)} can clear nothing{hopeless}"
            self.readout, self.thrower = "No suit matches", before.turn
            beats.append(Beat(1.0 if self.match.players[before.turn].bot else 2.4, caption=caption))
        elif before.phase in ("lines", "card"):
            chosen = replace(before, hands=after.hands) if before.phase == "lines" else after
            beats.append(Beat(0.9, begin=partial(self.show, chosen)))
        self.timeline.add(*beats, *self._beats_for(before, events), Beat(0, begin=self.settle))

    def set_aside_all_but(self, thrown: Die) -> None:
        others = [die for die in self.tray.dice if die is not thrown]
        for die, rect in zip(others, columns(chooser.ROW.inflate(-200, 0), len(others), 0), strict=True):
            self.tray.park(die, rect.center)

    def ready_dice(self, count: int) -> None:
        if not count == len(self.tray.loose) == len(self.tray.dice):
            self.tray.take(count)

    def roll(self, toss: Toss | None = None) -> None:
        before, self.readout, self.thrower = self.match.state, "", self.match.state.turn
        if before.phase != "one":
            self.ready_dice(before.to_throw)
        if self.lucky and before.phase == "roll":
            self.arranged = tuple(
                odds.a_throw_of(total, before.count)
                for total in before.targets
                if odds.chance(before.count, [total])
            )
        self.roll_dice(toss, partial(self._after_roll, before))

    def _after_roll(self, before: Fortune, faces: Dice, events: Sequence[object]) -> Iterator[Beat]:
        total, readout, pause = sum(faces), "", 0.0
        if before.phase == "roll" and total in before.targets:
            readout = f"{total}!"
        elif before.phase == "roll":
            readout, pause = f"{total}, not {sums(before.targets)}", 0.45
        elif self.match.state.phase == "card":
            readout = str(total)
        elif before.game == EIGHT:
            readout, pause = f"{total}: no {'black' if total % 2 else 'red'} card to choose", 1.4
        yield Beat(pause, begin=partial(setattr, self, "readout", readout))
        yield from self._beats_for(before, events)

    def _beats_for(self, before: Fortune, events: Sequence[object]) -> Iterator[Beat]:
        hands = self.match.state.hands
        for event in events:
            if isinstance(event, Hit):
                yield from self._hit(before, event)
            elif isinstance(event, GameOver):
                winners = listed([self.name(seat) for seat in event.result.stars])
                news = (
                    f"{winners} wins the star!"
                    if len(event.result.stars) == 1
                    else f"A draw: a star each for {winners}"
                )
                first = replace(before, hands=hands, turn=event.result.stars[0], phase="six", dice=())
                yield Beat(0, begin=partial(self.show, first))
                yield Beat(1.6, begin=partial(self._game_over, news), caption=news)
                for seat, scored in enumerate(event.result.points):
                    if scored:
                        caption = f"{self.name(seat)} scores the others’ cards {_COUNTED[before.game]}"
                        yield Beat(0, begin=partial(self._tally_for, replace(before, hands=hands, turn=seat)))
                        yield self.shows.tally(hands, seat, self.style(seat).on_night, caption)

    def _hit(self, before: Fortune, hit: Hit) -> Iterator[Beat]:
        after, name, hand = self.match.state, self.name(hit.seat), before.hand
        deed = {
            FIVE: f"clears the {hand.cards[hit.places[0]].suit}",
            SEVEN: f"clears the group of {hand.total(hit.places)}",
            EIGHT: f"hits double {hand.total(hit.places)}",
            NINE: f"throws the line of {hand.total(hit.places)}",
        }[hand.game]
        yield Beat(0, begin=self._slow_down)
        yield self.shows.cheer(hit.seat, hand, hit.places, f"{name} {deed}!")
        yield Beat(0, begin=partial(self.show, replace(before, hands=after.hands)))
        cleared = hand.game in (FIVE, SEVEN)
        yield (
            self.shows.discard(hit.seat, hand, hit.places, f"{name} {deed}!", 0)
            if cleared
            else Beat(0.5, caption=f"{name} {deed}!")
        )
        if after.hands[hit.seat].met_goal and after.phase != "deal":
            yield Beat(2.0, caption=f"{name} has done it, but everyone still gets their throw")

    def _slow_down(self) -> None:
        self.fast_forward, self.news = False, True

    def _game_over(self, news: str) -> None:
        self._slow_down()
        self.readout = ""
        if len(self.match.state.sheet[-1].stars) == 1:
            tray = self.tray.rect  # The dice have had their say, and the cards are still to be counted.
            self.timeline.linger(callouts.exclamation(news, tray.center, theme.DARK_GOLD, tray))
        self.app.sound.play("star")
        for seat in self.match.state.sheet[-1].stars:
            self.shows.sparkle(seats.panel(len(self.match.players), seat).center)

    def _tally_for(self, fortune: Fortune) -> None:
        self.shown, self.tallying = fortune, True
