import json

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from game.cli import main
from game.editor.printing import pdf as printing
from game.editor.printing import words as print_words
from game.sky.generate import seeds
from game.sky.library import skies
from game.sky.model import KINDS, read_sky
from tests.games.stroke_star.races import box, sky
from tests.support.records import EVERYTHING

DOTS_A_MM = 10


def inked(page):
    return np.asarray(page.render(DOTS_A_MM * 25.4 / 72).to_pil().convert("L")) < 128


def run_centres(row):
    edges = np.flatnonzero(np.diff(row, prepend=False, append=False))
    return (edges[::2] + edges[1::2]) / 2 / DOTS_A_MM


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("Letter", (279.4, 215.9))])
def test_a_printed_20_mm_measures_20_mm(tmp_path, paper, size):
    drawn = sky(outline=box(20, 20, 280, 190), walls=[box(140, 30, 160, 50), [[140, 30], [140, 50]]])
    (tmp_path / "sky.json").write_text(json.dumps(drawn))
    assert main(["print", str(tmp_path / "sky.json"), "-o", str(tmp_path / "out.pdf"), "--paper", paper]) == 0
    with pypdfium2.PdfDocument(tmp_path / "out.pdf") as pdf:
        ink, rules = inked(pdf[0]), pdf[1].get_textpage().get_text_range()
    assert np.array(ink.shape[::-1]) / DOTS_A_MM == pytest.approx(size, abs=0.2)
    down = run_centres(ink[:, ink.shape[1] // 2])
    across = run_centres(ink[round((down[1] + 10) * DOTS_A_MM)])
    assert np.diff(down[:4]) == pytest.approx([10, 20, 140], abs=0.1)
    assert np.diff(across) == pytest.approx([120, 20, 120], abs=0.1)
    ticks = run_centres(ink[-72, : 29 * DOTS_A_MM])
    assert np.diff(ticks) == pytest.approx([5] * 4, abs=0.1)
    assert "up to 2 cm" in rules


def test_a_sky_too_large_for_the_paper_is_tiled_and_never_shrunk():
    large = seeds.blank((420, 297))
    with pypdfium2.PdfDocument(printing.pdf(large, "a4")) as pdf:
        assert len(pdf) == len(printing.leaves(large, "a4")) + 1 == 4
    assert all(len(printing.leaves(offer.sky, "a4")) == 1 for offer in skies.bundled() if not offer.crowd)
    assert len(printing.leaves(seeds.blank(), "a4")) == 1


def test_a_name_stays_text():
    name = "<b>A) Tj (\\ & Ω"
    with pypdfium2.PdfDocument(printing.pdf(read_sky(sky(name=name)), "a4")) as pdf:
        assert name in pdf[0].get_textpage().get_text_range()


def test_the_command_writes_a_png_and_refuses_other_kinds(tmp_path, capsys):
    assert main(["print", "whale", "-o", str(tmp_path / "whale.png")]) == 0
    with Image.open(tmp_path / "whale.png") as image:
        assert image.size == (2800, 1980)
    assert main(["print", "whale", "-o", str(tmp_path / "whale.doc")]) == 1
    assert "must end in .pdf or .png" in capsys.readouterr().err


def test_the_editor_exports(robot, editor, home):
    robot.click("print-or-share", "pdf-for-letter", "picture", "sky-file")
    files = {path.suffix: path for path in home.glob("exports/*")}
    assert (files[".pdf"].read_bytes()[:4], files[".png"].read_bytes()[1:4]) == (b"%PDF", b"PNG")
    assert skies.load(files[".json"]) == editor.file.sky


def test_a_print_says_which_things_real_pencils_cannot_play():
    bumpers = {"bumpers": [{"at": [150, 60], "radius": 5}]}
    with pypdfium2.PdfDocument(printing.pdf(read_sky(EVERYTHING | bumpers), "a4")) as pdf:
        words = " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pdf)
    assert "real pencils" in words
    assert all(str(kind.name) in words for kind in KINDS.values())


def test_no_doodle_runs_through_the_name_and_the_ruler():
    def page(doodles):
        drawn = sky(outline=box(10, 10, 287, 195), doodles=doodles)
        with pypdfium2.PdfDocument(printing.pdf(read_sky(drawn), "a4")) as pdf:
            return np.asarray(pdf[0].render(4 * 25.4 / 72).to_pil().convert("L")) < 250

    foot = slice(-10 * 4, None)
    plain, doodled = page([]), page([[[x, 150], [x, 210]] for x in range(12, 287, 5)])
    assert doodled.sum() > plain.sum()
    assert np.array_equal(plain[foot], doodled[foot])


def test_a_print_lists_as_unplayable_only_the_things_that_it_has_no_rule_for():
    works, does_not = print_words.key(read_sky(EVERYTHING)).values()
    assert (works, does_not) == (["blots", "wormholes", "stardust"], ["bands", "wax", "winds", "planets"])
