from msgspec.structs import replace

from game.core.records.record import Player, Record
from game.storage import files
from tests.support.records import EXAMPLES, record_of, showing, sit_down
from tools.drive.phones import RobotPhone

ADA = Player("Ada", person="ada")
ONE_SET = files.read(EXAMPLES / "life-and-fortune-one-set.json")["log"]
FIVE_CARDS = "deal 6H 7H 8S 9C 10D / 6S 7D 8C 9H 10S"


def at_seven_cards(robot, player=ADA):
    table = sit_down(robot, record_of("life-and-fortune", (player,) * 3, *ONE_SET[:10]))
    return table, RobotPhone(robot, player)


def take_a_step(robot, table, phone):
    offered = phone.choices()
    if phone.parts("pull"):
        phone.flick((0.5, 0.7))
    elif gold := [id for id, choice in offered.items() if choice.get("main") and "disabled" not in choice]:
        phone.tap(gold[0])
    elif "die-1" in offered:
        phone.tap("die-1")
    else:
        phone.tap("hint")
        robot.until(lambda: table.choices.advice)


def test_a_phone_plays_a_whole_set_with_pennies(robot):
    players, options = (ADA, Player("Vega", "easy")), {"pennies": True, "sets_to_win": 1}
    table = sit_down(robot, Record(Record.FORMAT, "life-and-fortune", players, (), options))
    phone = RobotPhone(robot, ADA)
    while showing(robot) != "Results":
        if robot.app.scene is not table or table.person_to_play:
            take_a_step(robot, table, phone)
        else:
            table.timeline.skip()
            robot.step()
    assert max(table.match.state.scores) == 1
    assert "pay" in table.match.record.log
    assert not phone.refusals


def test_a_die_shows_its_prospects_before_it_is_thrown_again(robot):
    table = sit_down(
        robot, record_of("life-and-fortune", (ADA, Player("Ben")), FIVE_CARDS, "roll 1 2 4 4 4 6")
    )
    phone = RobotPhone(robot, ADA)
    phone.tap("die-1", "die-6", "die-6")
    assert phone.parts("choices")[1]["title"].startswith("Thrown again, it could clear hearts (6 in 6)")
    phone.tap("rethrow")
    robot.until(lambda: table.person_to_play)
    assert table.match.record.log[2] == "rethrow 6"


def test_the_pad_follows_the_number_of_dice_which_can_be_chosen_again(robot):
    table, phone = at_seven_cards(robot)
    assert not phone.parts("pull")
    assert phone.choices()["dice:4"]["detail"].startswith("1 in ")
    phone.tap("figures")
    assert phone.choices()["dice:4"]["detail"].endswith("%")
    phone.tap("dice:4", "choose-again", "dice:5")
    phone.flick((1, 0))
    robot.until(lambda: table.person_to_play)
    assert table.match.record.log[10] == "dice 5"


def test_a_young_child_gets_a_star_and_no_figures(robot):
    _table, phone = at_seven_cards(robot, replace(ADA, child=True))
    assert [choice["detail"] for choice in phone.choices().values() if "detail" in choice] == ["★"]


def test_a_phone_can_stop_the_fast_forward_that_it_began(robot):
    table, phone = at_seven_cards(robot)
    phone.tap("fast-forward", "stop")
    assert not table.host.stand_in


def test_a_hint_picks_the_die_to_throw_again(robot):
    players = ADA, Player("Ben")
    deal = "deal 6H 7H 8H 9H 10H / 6S 7D 8C 9C 10S"
    table = sit_down(robot, record_of("life-and-fortune", players, deal, "roll 1 1 2 2 4 6"))
    phone = RobotPhone(robot, ADA)
    phone.tap("hint")
    robot.until(lambda: table.choices.advice)
    assert [die["die"] for die in phone.choices().values() if die.get("chosen")] in ([4], [6])
