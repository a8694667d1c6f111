"""The choice of animations for each move: deals, throws, hits and the ends of games."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.core.play.moves import Played
from game.core.records.record import Player
from game.core.words import N_, _, ngettext
from game.games.life_and_fortune import bot
from game.games.life_and_fortune.cards import MOST_DICE
from game.games.life_and_fortune.dealer import Deal
from game.games.life_and_fortune.hands import EIGHT, FIVE, SEVEN, Hand
from game.games.life_and_fortune.rules import Fortune, GameOver, Hit, Phase, nearest
from game.games.life_and_fortune.view import captions, chooser
from game.games.life_and_fortune.view.animation.card_beats import CardAnimations
from game.games.life_and_fortune.view.animation.suspense import SumAnimations
from game.games.life_and_fortune.view.cards import seats
from game.games.life_and_fortune.view.words import sums
from game.physics.dice import Throw
from game.scenes.dice.tray import Die, Tray
from game.scenes.faces.audience import Audience
from game.scenes.table import callouts
from game.ui import theme
from game.ui.layout import columns
from game.ui.motion import Beat
from game.ui.theme import SeatStyle


class Animator:
    def __init__(
        self,
        animations: CardAnimations,
        tray: Tray,
        audience: Audience,
        players: Sequence[Player],
        name: Callable[[int], str],
        styles: Sequence[SeatStyle],
        show: Callable[[Fortune], object],
    ) -> None:
        self._animations, self._tray, self._name, self._styles, self._show = (
            animations,
            tray,
            name,
            styles,
            show,
        )
        self._players = players
        self._audience, self._sum_animations = (
            audience,
            SumAnimations(animations.app, animations.timeline, tray),
        )
        self.readout = self.thrower = ""  # What the last throw came to, and whose it was.
        self.dealing = self.tallying = False
        self.important = False  # Whether the animation matters too much to be sped up.

    def rest(self) -> None:
        self.dealing = self.tallying = self.important = False

    def beats(self, played: Played[Fortune], *, for_a_person: bool) -> Iterator[Beat]:
        match played.move.motion:
            case Deal() as deal:
                yield from self._deal(played.before, deal)
            case Throw() as throw:
                yield from self._throw(played, throw)
            case _:
                yield from self._choice(played, for_a_person=for_a_person)
        for event in played.events:
            if isinstance(event, Hit):
                yield from self._hit(played, event)
            elif isinstance(event, GameOver):
                yield from self._game_over(played, event)

    def set_aside_all_but(self, thrown: Die) -> None:
        others = [die for die in self._tray.dice if die is not thrown]
        for die, rect in zip(others, columns(chooser.ROW.inflate(-200, 0), len(others), 0), strict=True):
            self._tray.park(die, rect.center)

    def _showing(self, fortune: Fortune, seconds: float = 0) -> Beat:
        return Beat(seconds, begin=partial(self._show, fortune))

    def _deal(self, before: Fortune, deal: Deal) -> Iterator[Beat]:
        animations, first = (
            self._animations,
            {seat: deal.refused.get(seat, hand) for seat, hand in enumerate(deal.hands)},
        )
        self.readout, self.dealing, self.important = "", True, True
        self._show(replace(before, hands=()))
        self._tray.take(MOST_DICE)
        hands = list(first.values())

        def lay(seat: int, hand: Hand) -> Beat:
            hands[seat] = hand
            return self._showing(replace(before, hands=tuple(hands), turn=seat, phase="six"))

        yield animations.deal(first, ngettext("Dealing {n} card each", "Dealing {n} cards each", before.game))
        yield lay(0, hands[0])
        for seat, refused in deal.refused.items():
            caption = _("{name} is dealt again: {reason}", name=self._name(seat), reason=refused.fault)
            yield lay(seat, refused)
            yield Beat(2.6, caption=caption)
            yield lay(seat, replace(refused, gone=frozenset(range(refused.game))))
            yield animations.discard(seat, refused, range(refused.game), caption, 0)
            yield animations.deal({seat: deal.hands[seat]}, caption)
            yield lay(seat, deal.hands[seat])
        for seat, hand in enumerate(deal.hands):
            for place in filter(hand.goes_free, range(hand.game)):
                yield lay(seat, replace(hands[seat], gone=hands[seat].gone | {place}))
                yield animations.discard(
                    seat, hand, [place], captions.goes_free(self._name(seat), hand, place), 0.65
                )

    def _choice(self, played: Played[Fortune], *, for_a_person: bool) -> Iterator[Beat]:
        before, after, name, die = played.before, played.after, self._name(played.seat), played.move.motion
        if after.phase == "one":
            face = sum(before.dice) - sum(after.dice)
            first = next(each for each in self._tray.dice if each.face == face)
            self.set_aside_all_but(die if isinstance(die, Die) else first)
            yield Beat(0.3, caption=_("{name} throws a {face} again", name=name, face=face))
        elif before.phase == "pay":
            caption = ngettext("{name} pays {n} penny", "{name} pays {n} pennies", before.price, name=name)
            if played.move.verb == "pay":
                at = seats.panel(before.players, played.seat).topright
                yield Beat(
                    0.8, begin=partial(self._animations.app.sound.play, "coin", at=at), caption=caption
                )
            elif not played.by_hand:
                yield Beat(0.8, caption=_("{name} saves up", name=name))
        elif played.move.verb == "pass":
            caption = _("{name} can clear nothing", name=name)
            if before.phase == "review" and bot.only_choice(before):
                caption = _("{name} can clear nothing, even with another die", name=name)
            self.readout, self.thrower = _("No suit matches"), name
            yield Beat(2.4 if for_a_person else 1.0, caption=caption)
        elif before.phase == "lines":
            yield self._showing(replace(before, hands=after.hands), 0.9)
        elif before.phase == "card" and not played.by_hand:
            yield self._showing(after, 0.9)

    def _throw(self, played: Played[Fortune], throw: Throw) -> Iterator[Beat]:
        before, total = played.before, sum(throw.faces)
        self.readout, self.thrower = "", self._name(played.seat)
        if before.phase != "one":
            self._tray.ready(before.to_throw)
        yield from self._tray.roll(throw)
        if before.phase == "roll":
            yield from self._count(played, throw.faces)
        elif played.after.phase == "card":
            yield self._read_out(str(total))
        elif before.game == EIGHT:
            yield self._read_out(captions.no_card_for(total), 1.4)

    def _count(self, played: Played[Fortune], faces: Sequence[int]) -> Iterator[Beat]:
        targets, total = played.before.targets, sum(faces)
        yield from self._sum_animations.count_up(faces, targets)
        if total in targets:
            return
        if abs(nearest(targets, total) - total) == 1:
            yield Beat(0, begin=partial(self._audience.feel, played.seat, "sad", "shocked"))
            yield self._sum_animations.near_miss(total, targets)
        else:
            yield self._sum_animations.miss(total, targets)
        earned = sum(played.after.pennies) > sum(played.before.pennies)
        words = N_("{total}, not {sums}. That earns a penny.") if earned else N_("{total}, not {sums}")
        yield self._read_out(words.filled(total=total, sums=sums(targets)))

    def _read_out(self, words: str, seconds: float = 0) -> Beat:
        def begin() -> None:
            self.readout = words

        return Beat(seconds, begin=begin)

    def _hit(self, played: Played[Fortune], hit: Hit) -> Iterator[Beat]:
        after, name, hand = played.after, self._name(hit.seat), played.before.hand
        caption = captions.hit(name, hand, hit.places)
        yield Beat(0, begin=self._slow_down)
        yield Beat(0, begin=partial(self._audience.feel, hit.seat, "glad"))
        if hand.game != FIVE:
            total = hand.double(hit.places[0]) if hand.game == EIGHT else hand.total(hit.places)
            yield self._read_out("")
            yield self._sum_animations.hit(total, self._styles[hit.seat].on_night, caption)
        yield self._animations.cheer(hit.seat, hand, hit.places, caption)
        # Hide the throw, or the legend would say that the suit being cleared was never in the hand.
        phase: Phase = "six" if hand.game == FIVE else played.before.phase
        yield self._showing(replace(played.before, hands=after.hands, phase=phase))
        if hand.game in (FIVE, SEVEN):
            yield self._animations.discard(hit.seat, hand, hit.places, caption, 0)
        else:
            yield Beat(0.5, caption=caption)
        if after.hands[hit.seat].met_goal and after.phase != "deal":
            yield Beat(2.0, caption=_("{name} has done it, but everyone still gets their throw", name=name))

    def _game_over(self, played: Played[Fortune], over: GameOver) -> Iterator[Beat]:
        stars, ended = over.result.stars, replace(played.before, hands=played.after.hands)
        news = captions.stars_for([self._players[seat] for seat in stars])
        yield self._showing(replace(ended, turn=stars[0], phase="six", dice=()))
        yield Beat(1.6, begin=partial(self._award, stars, news), caption=news)
        for seat, scored in enumerate(over.result.points):
            if scored:
                caption = captions.scoring(self._name(seat), ended.game)
                yield Beat(0, begin=partial(self._tally, replace(ended, turn=seat)))
                yield self._animations.tally(ended.hands, seat, self._styles[seat].on_night, caption)

    def _slow_down(self) -> None:
        self.important = True

    def _award(self, stars: Sequence[int], news: str) -> None:
        self.important, self.readout = True, ""
        if len(stars) == 1:
            tray = self._tray.rect  # The banner covers the dice, since the cards are still to be counted.
            self._animations.timeline.linger(callouts.exclamation(news, tray.center, theme.DARK_GOLD, tray))
        self._animations.app.sound.play("star")
        for seat in stars:
            self._audience.feel(seat, "smug", None if len(stars) > 1 else "sad")
            self._animations.sparkle(seats.panel(len(self._styles), seat).center)

    def _tally(self, fortune: Fortune) -> None:
        self._show(fortune)
        self.tallying = True
