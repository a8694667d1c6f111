import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.core import documents
from game.core.errors import RefusedError
from game.editor.gestures import Guides
from game.editor.parts import parts_of
from game.editor.review import review
from game.editor.sky_file import SkyFile
from game.editor.tools import Tools
from game.editor.view.toolbox import TOOLS
from game.sky.generate import seeds
from game.sky.generate.stamps import STAMPS
from game.sky.generate.surprise import surprise
from game.sky.model import read_sky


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
    st.sampled_from([*TOOLS, "duplicate", "delete", "everything"]),
    st.sampled_from(["freehand", "corners", "stamp"]),
    st.sampled_from(["drag", "bend", "remove"]),
    st.sampled_from(STAMPS),
    st.builds(Guides, st.just(3.0), st.sampled_from([0, 5]), st.sampled_from([None, "across", "down"])),
    st.lists(points, min_size=1, max_size=6),
)


def perform(tools, tool, path):
    if tool in ("duplicate", "delete", "everything"):
        tools.take("select")
        tools.selection = parts_of(tools.file.sky)[:: 1 if tool == "everything" else 2]
        if tool != "everything":
            getattr(tools, tool)()
            return
        path = [[*tools.handles().values()][len(path)], *path]
    else:
        tools.take(tool)
    tools.press(path[0])
    for point in path[1:]:
        (tools.press if tools.pen and tools.manner == "corners" and tools.gesture else tools.move)(point)
        assert tools.shown
    tools.finish()


@given(st.sampled_from(SKIES), st.lists(gestures, min_size=3, max_size=12))
def test_any_run_of_edits_undoes_to_the_start_and_redoes_to_the_end(sky, run):
    tools, seen = Tools(SkyFile(NoHome(), sky)), [sky]
    for tool, tools.manner, tools.reshape, tools.stamp, tools.guides, path in run:
        with suppress(RefusedError):
            perform(tools, tool, path)
        tools.cancel()
        if (now := tools.file.sky) != seen[-1]:
            seen.append(now)
            assert read_sky(json.loads(documents.encode(now))) == now
    review(seen[-1])
    for earlier in reversed(seen[:-1]):
        tools.undo()
        assert tools.file.sky == earlier
    assert not tools.file.history.past
    for later in seen[1:]:
        tools.redo()
        assert tools.file.sky == later


def test_undo_is_at_least_200_deep():
    file = SkyFile(NoHome(), seeds.blank())
    for number in range(200):
        file.change(replace(file.sky, name=str(number)))
    for _ in range(200):
        file.undo()
    assert (file.sky, file.unsaved) == (seeds.blank(), False)
