import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.core import documents
from game.core.errors import RefusedError
from game.editor.desk import Desk
from game.editor.drafting import Drafting
from game.editor.gestures import Guides
from game.editor.parts import parts_of
from game.editor.review import review
from game.editor.view.toolbox import KITS
from game.sky import seeds
from game.sky.model import read_sky
from game.sky.stamps import STAMPS
from game.sky.surprise import surprise


class NoHome:
    def store(self, name, document, encode):
        encode(document)

    def contested(self, name):
        return False

    def remove(self, name):
        pass


SKIES = [seeds.blank(), surprise(5)]
points = st.tuples(st.integers(-20, 320), st.integers(-20, 230)) | st.sampled_from(SKIES[1].outline)
gestures = st.tuples(
    st.sampled_from([*KITS, "duplicate", "delete", "everything"]),
    st.sampled_from(["freehand", "corners", "stamp"]),
    st.sampled_from(["drag", "bend", "remove"]),
    st.sampled_from(STAMPS),
    st.builds(Guides, st.just(3.0), st.sampled_from([0, 5]), st.sampled_from([None, "across", "down"])),
    st.lists(points, min_size=1, max_size=6),
)


def perform(drafting, tool, path):
    if tool in ("duplicate", "delete", "everything"):
        drafting.take("select")
        drafting.selection = parts_of(drafting.desk.sky)[:: 1 if tool == "everything" else 2]
        if tool != "everything":
            getattr(drafting, tool)()
            return
        path = [[*drafting.handles().values()][len(path)], *path]
    else:
        drafting.take(tool)
    drafting.press(path[0])
    for point in path[1:]:
        (
            drafting.press
            if drafting.pen and drafting.manner == "corners" and drafting.gesture
            else drafting.move
        )(point)
        assert drafting.shown
    drafting.finish()


@given(st.sampled_from(SKIES), st.lists(gestures, min_size=3, max_size=12))
def test_any_run_of_edits_undoes_to_the_start_and_redoes_to_the_end(sky, run):
    drafting, seen = Drafting(Desk(NoHome(), sky)), [sky]
    for tool, drafting.manner, drafting.reshape, drafting.stamp, drafting.guides, path in run:
        with suppress(RefusedError):
            perform(drafting, tool, path)
        drafting.cancel()
        if (now := drafting.desk.sky) != seen[-1]:
            seen.append(now)
            assert read_sky(json.loads(documents.encode(now))) == now
    review(seen[-1])
    for earlier in reversed(seen[:-1]):
        drafting.undo()
        assert drafting.desk.sky == earlier
    assert not drafting.desk.history.past
    for later in seen[1:]:
        drafting.redo()
        assert drafting.desk.sky == later


def test_undo_is_at_least_200_deep():
    desk = Desk(NoHome(), seeds.blank())
    for number in range(200):
        desk.change(replace(desk.sky, name=str(number)))
    for _ in range(200):
        desk.undo()
    assert (desk.sky, desk.unsaved) == (seeds.blank(), False)
