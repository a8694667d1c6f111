from game.sky.generate.fun import things_of
from tests.voyage.playing import words_shown
from tools.drive.tours.editor import draw, lay, loop


def add_some_fun(robot, editor):
    robot.click("add-some-fun")
    robot.until(lambda: not editor.waiting)
    return editor.file.sky


def test_each_press_is_one_undoable_scatter_with_a_par_round_the_makers_own_things(robot, editor):
    draw(robot, loop((148, 105), 80, 1.5))
    lay(robot, "planets", (148, 105), (157, 105))
    own = editor.file.sky
    first = add_some_fun(robot, editor)
    assert any(words.startswith(f"Par {editor.workspace.fun.par} ") for words in words_shown(robot))
    second = add_some_fun(robot, editor)
    assert things_of(first) & things_of(second) == things_of(own) < things_of(second)
    assert not editor.workspace.unplayable
    for earlier in (first, own):
        robot.click("undo")
        assert (editor.file.sky, editor.workspace.fun.par) == (earlier, None)
