"""The rule pages. Each of the four games' pages is also shown before that game is dealt."""

from pygame import FRect

from game.core.records.entries import Dice
from game.core.words import N_, _
from game.games.life_and_fortune.cards import SUITS, read_cards
from game.games.life_and_fortune.hands import EIGHT, FIVE, GROUPS, NINE, SEVEN, Hand
from game.games.life_and_fortune.view.cards import spread
from game.games.life_and_fortune.view.cards.closeup import draw_pattern
from game.games.life_and_fortune.view.words import GAME_NAMES, SHEET_ROWS
from game.physics import cube
from game.scenes import parts
from game.scenes.dialogs.rulebook import Page
from game.scenes.dice import figures, look
from game.ui import theme
from game.ui.layout import grid, rows
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas


def _table(canvas: Canvas, room: FRect, hand: Hand, cards: FRect) -> list[FRect]:
    parts.card(canvas, room)
    rects = spread.places(hand.game, cards.move(room.topleft))
    spread.draw_hand(canvas, hand, rects, theme.seat_style(0).on_paper)
    return rects


def _throw(canvas: Canvas, dice: Dice, x: float, y: float, words: str) -> None:
    for index, face in enumerate(dice):
        turn = cube.compose(cube.about(0, 0, (index % 3 - 0.8) * 0.3), cube.showing(face))
        canvas.paint(look.die(turn, 66), (x + (index - (len(dice) - 1) / 2) * 104, y))
    canvas.text(words, (x, y + 86), theme.ASIDE, theme.GOLD, "center", width=760)


def _five(canvas: Canvas, room: FRect) -> None:
    _table(canvas, room, Hand(read_cards("6H 9S 7D 2H 8C")), FRect(20, 20, 760, 180))
    for rect, suit in zip(grid(FRect(room.x + 20, room.y + 218, 760, 392), 2, 2, 10), SUITS, strict=True):
        draw_pattern(canvas, suit, rect, lit=False)


def _seven(canvas: Canvas, room: FRect) -> None:
    hand = Hand(read_cards("9H 5C 2S QD AH 8C 4D"))
    rects = _table(canvas, room, hand, FRect(20, 60, 760, 150))
    for group in GROUPS:
        at = rects[group[0]].union(rects[group[-1]]).move(0, 56).midbottom
        canvas.text(
            str(hand.total(group)), at, theme.HEADLINE, theme.MIST if group[0] else theme.GOLD, "center"
        )
    _throw(canvas, (6, 2, 5, 1), room.centerx, room.y + 430, _("Exactly 14: the first group goes"))


def _eight(canvas: Canvas, room: FRect) -> None:
    _table(canvas, room, Hand(read_cards("KS 3H 10C 7D AS 9H 5C QH"), hit=3), FRect(20, 30, 760, 135))
    _throw(
        canvas, (1, 4, 4, 2, 6, 3), room.centerx, room.y + 250, _("20 is even: choose a red card, say the 7")
    )
    _throw(canvas, (3, 5, 2, 4), room.centerx, room.y + 460, _("Twice 7 is 14: a hit"))


def _nine(canvas: Canvas, room: FRect) -> None:
    hand = Hand(read_cards("2H 5S 3D KC 9H QS 8D JH 6C"), lines=("row1", "down"), redeemed=("row1",))
    _table(canvas, room, hand, FRect(30, 30, 400, 566))
    _throw(canvas, (4, 1, 5), room.x + 615, room.y + 110, "2 + 5 + 3 = 10")
    canvas.text(_("Still to throw:"), (room.x + 615, room.y + 440), theme.ASIDE, theme.MIST, "center")
    canvas.text("2 + 9 + 6 = 17", (room.x + 615, room.y + 494), theme.ASIDE, theme.PAPER, "center")


def _set(canvas: Canvas, room: FRect) -> None:
    sheet = ((_("Ada"), _("Ben")), (18, 0), (0, 31), (14, 0), (46, 22), (78, 53), (1, 0))
    stars = (None, 0, 1, 0, 0, None, None)
    for row, label, cells, star in zip(
        rows(room, len(sheet), 0), ("", *SHEET_ROWS), sheet, stars, strict=True
    ):
        canvas.paint(Art().line([row.bottomleft, row.bottomright], theme.INK, 1.5, opacity=0.25))
        canvas.text(str(label), (row.x + 20, row.centery), theme.NAME, theme.INK, width=280)
        for seat, cell in enumerate(cells):
            at = row.x + 380 + 260 * seat, row.centery
            if seat == star:
                canvas.paint(shapes.star(20), (at[0] + 52, at[1]))
            canvas.text(str(cell), at, theme.EXCLAMATION, theme.INK, "center")


GAME_PAGES = {
    FIVE: Page(
        GAME_NAMES[FIVE],
        (
            N_(
                "Get rid of your five cards. Picture cards go at once, and so does an ace lying first, a 2 "
                "lying second, and so on."
            ),
            N_(
                "Throw six dice, then one of them again if you like. If they show a suit’s pattern, all "
                "your cards of that suit go."
            ),
            N_("The winner scores the cards that the others still hold."),
        ),
        _five,
    ),
    SEVEN: Page(
        GAME_NAMES[SEVEN],
        (
            N_("Get rid of three groups of cards, from left to right."),
            N_("Choose how many dice to throw. You have two tries a turn to throw the group’s exact sum."),
            N_("The winner scores the cards that the others still hold."),
        ),
        _seven,
    ),
    EIGHT: Page(
        GAME_NAMES[EIGHT],
        (
            N_("Throw six dice. On an even total choose one of your red cards, on an odd total a black one."),
            N_("Then choose how many dice to throw, once, for exactly double that card."),
            N_("A hit wins, and scores double each opponent’s card in the same place."),
        ),
        _eight,
    ),
    NINE: Page(
        GAME_NAMES[NINE],
        (
            N_("Choose two lines: rows, columns or diagonals."),
            N_(
                "Each turn, choose how many dice to throw, once. Throw a line’s sum and that line is done. "
                "Do both to win."
            ),
            N_("Everyone scores each line they did: the opponents’ cards along that same line."),
        ),
        _nine,
    ),
}

PAGES = (
    Page(
        N_("The match"),
        (
            N_("The cards are the Life, the dice the Fortune. Ace is 1, jack 11, queen 12 and king 13."),
            N_("Four games make a set, and each game’s winner gets a star. Most stars take the set."),
            N_("A game ends only when everyone has thrown equally often, so several can win it."),
            N_(
                "Written down by Loyani in 1999, as a gift from Paquan Om-Erel and REGG, with the wish that "
                "it be passed on."
            ),
        ),
        _set,
    ),
    *GAME_PAGES.values(),
    Page(
        N_("Lucky pennies"),
        (
            N_("A house rule, for 7, 8 and 9 Cards. A turn in which you miss your sum earns you a penny."),
            N_("After a near miss, you may pay a penny for each pip that it is out, and call it a hit."),
            N_("In 9 Cards that buys the line nearest to the throw, and of two such the first chosen."),
            N_("Pennies last to the end of the set, so you can save them for a later game."),
        ),
    ),
    Page(
        N_("Rulings"),
        (
            N_(
                "All who meet a game’s goal by the end of the round win it, each with a star and their "
                "points."
            ),
            N_(
                "5 Cards: a hand emptied by the deal wins at once. All cards of a suit go. If two suits "
                "fit, you pick one. Four and two alike are clubs. A run is four or more."
            ),
            N_("7 Cards: a hand whose last group is over 30 is dealt again."),
            N_(
                "8 Cards: with no card of the right colour the turn is over. Rounds go on until one has a "
                "hit."
            ),
            N_(
                "9 Cards: diagonals count. If both lines have the sum thrown, the first chosen is redeemed. "
                "A card on both lines counts twice."
            ),
            N_(
                "9 Cards: a line over 36 cannot be chosen. A hand without two lines of 30 or less is dealt "
                "again."
            ),
            N_(
                "Between equal stars the higher SUM takes the set, and after that nobody does. Setup can "
                "rank SUM first and stars second."
            ),
        ),
    ),
    figures.rule_page(N_("For a young child, a star marks the best number of dice in place of the odds.")),
)
