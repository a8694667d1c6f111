import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from game.cli import main
from game.sky.checks import require_playable
from game.sky.library import skies
from game.sky.picture import pixels_of

FACE = Path(__file__).parent / "pictures" / "bold-face.svg"


def test_it_writes_a_sky_that_keeps_the_picture(tmp_path):
    assert main(["trace", str(FACE), "-o", str(tmp_path / "sky.json")]) == 0
    sky = require_playable(skies.load(tmp_path / "sky.json"))
    assert (sky.name, pixels_of(sky.picture).getextrema()[0][0] < 40) == ("Bold face", True)


def noise(path):
    Image.fromarray(np.random.default_rng(1).integers(0, 256, (640, 640), np.uint8)).save(path)


@pytest.mark.parametrize("make", [noise, lambda path: Image.new("RGB", (1, 1)).save(path)])
def test_a_picture_with_no_subject_is_played_on_the_whole_sheet(tmp_path, make):
    make(tmp_path / "picture.png")
    assert main(["trace", str(tmp_path / "picture.png"), "-o", str(tmp_path / "sky.json")]) == 0
    assert shapely.Polygon(require_playable(skies.load(tmp_path / "sky.json")).outline).area > 280 * 190


def test_it_reads_lines_as_walls_when_asked(tmp_path):
    house = FACE.with_name("house-with-inner-line.png")
    assert main(["trace", str(house), "-o", str(tmp_path / "sky.json"), "--cut", "walls"]) == 0
    assert require_playable(skies.load(tmp_path / "sky.json")).walls


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.write_text("hello"), "not a picture"),
        (lambda path: path.write_text("<html/>"), "not an SVG"),
    ],
)
def test_it_gives_the_true_cause_and_writes_nothing(tmp_path, capsys, make, cause):
    make(tmp_path / "picture.png")
    assert main(["trace", str(tmp_path / "picture.png"), "-o", str(tmp_path / "sky.json")]) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "sky.json").exists()


def test_it_never_writes_over_the_picture(tmp_path):
    (path := tmp_path / "face.svg").write_bytes(FACE.read_bytes())
    assert (main(["trace", str(path), "-o", str(path)]), path.read_bytes()) == (1, FACE.read_bytes())


@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's own count of the memory")
def test_a_png_of_64_megapixels_takes_under_500_mb(tmp_path):
    image = Image.new("RGBA", (8000, 8000))
    ImageDraw.Draw(image).ellipse((500, 500, 7500, 7500), "black")
    image.save(tmp_path / "vast.png", compress_level=1)
    script = "import game.cli; assert not game.cli.main(); print(open('/proc/self/status').read())"
    command = [sys.executable, "-c", script, "trace", tmp_path / "vast.png", "-o", tmp_path / "sky.json"]
    status = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert int(status.partition("VmHWM:")[2].split()[0]) * 1024 < 500e6
