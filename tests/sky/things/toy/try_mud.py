"""What must hold once mud is registered. test_adding_a_thing.py runs these on a copy of the game."""

import io
import math

import pygame
import pypdfium2
import pytest
from msgspec.structs import replace

from game.core import documents
from game.core.errors import IllegalError, MalformedError
from game.editor.flicks import try_flick
from game.editor.printing import pdf
from game.editor.view.files.pictures import png
from game.flicking.pencils import Aim
from game.sky.checks import require_playable
from game.sky.generate import seeds
from game.sky.model import read_sky

PUDDLE = [[20, 60], [200, 60], [200, 150], [20, 150]]


def loaded(*puddles):
    return read_sky(documents.parse(documents.encode({**seeds.blank().document(), "mud": puddles})))


def test_it_loads_from_a_file_and_is_checked():
    sky = require_playable(loaded(PUDDLE))
    assert sky.kinds == ["mud"]
    assert read_sky(documents.parse(documents.encode(sky))) == sky
    with pytest.raises(MalformedError, match="mud: there are 4 and the limit is 3"):
        loaded(*[PUDDLE] * 4)
    with pytest.raises(IllegalError, match=r"mud\[0\]: crosses itself"):
        require_playable(loaded([[0, 0], [9, 9], [9, 0], [0, 9]]))


def test_it_halves_a_flick():
    muddy, start = loaded(PUDDLE), (50, 80)
    slow, free = (try_flick(sky, start, Aim(0, 0.8)).flick.end for sky in (muddy, replace(muddy, mud=())))
    assert math.dist(start, slow) == pytest.approx(math.dist(start, free) / 2, rel=0.1)


@pytest.mark.usefixtures("robot")  # It starts pygame.
def test_it_is_painted():
    picture = pygame.image.load(io.BytesIO(png(loaded(PUDDLE))))
    assert picture.get_at((1000, 1000)) == pygame.Color("#663300")


def test_it_is_printed_with_its_key():
    with pypdfium2.PdfDocument(pdf.pdf(loaded(PUDDLE), "a4")) as pages:
        sheet, rules = (page.get_textpage().get_text_range() for page in pages)
    assert "squelch" in sheet
    assert "It cannot slow a real pencil" in rules


def test_the_editor_offers_it_and_lays_it(robot):
    for button in ("sky-editor", "things", "thing:mud"):
        robot.click(button)
        robot.wait(0.2)
    robot.draw([(900, 400), (1000, 420), (1100, 400)])
    robot.wait(0.2)
    assert len(robot.app.scene.file.sky.mud) == 1
