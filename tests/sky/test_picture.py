import base64
import io
import json
import struct

import pytest
from msgspec.structs import replace
from PIL import ExifTags, Image

from game.cli import main
from game.core import documents
from game.core.errors import MalformedError
from game.core.images import INLINE, PICTURE_BYTES
from game.editor import edits
from game.editor.balance.run import without_looks
from game.sky.library import books
from game.sky.library.bests import course_hash
from game.sky.model import read_sky
from game.sky.picture import PICTURE_SIDE, picture_from, pixels_of
from tests.support.pictures import SHEET, noisy_sky, quarters, sky_with
from tests.support.records import OPEN_SHEET


def file_of(picture):
    return base64.b64decode(picture.image.removeprefix(INLINE))


def holding(data):
    sky = sky_with(quarters())
    return replace(sky, picture=replace(sky.picture, image=INLINE + base64.b64encode(data).decode()))


def photo(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Make], exif[ExifTags.Base.DateTime] = "Snapper", "2020:02:02 10:00:00"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"Our street"
    quarters().save(file := io.BytesIO(), kind, exif=exif, xmp=b"<where>Our street</where>")
    return file.getvalue()


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "PNG"])
def test_no_place_date_or_camera_travels_with_a_picture(kind):
    secrets = b"Snapper", b"2020:02:02", b"Our street"
    assert all(secret in photo(kind) for secret in secrets)
    kept = file_of(picture_from(Image.open(io.BytesIO(photo(kind))), SHEET))
    assert not any(secret in kept for secret in secrets)
    assert not Image.open(io.BytesIO(kept)).getexif()


def test_any_image_is_brought_within_the_limits():
    assert len(file_of(noisy_sky().picture)) <= PICTURE_BYTES
    strip = pixels_of(picture_from(Image.new("LA", (5000, 1)), SHEET))
    assert (strip.size, strip.getpixel((0, 0))) == ((PICTURE_SIDE, 1), (255, 255, 255))


def test_a_book_with_the_largest_picture_on_every_page_can_be_shared():
    pages = (books.Page(par=5, sky=holding(bytes(PICTURE_BYTES))),) * books.MOST_PAGES
    assert len(books.encode(books.Book(format=2, name="Ours", pages=pages))) < 8 * 2**20


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:26] + struct.pack("<HH", 16000, 16000) + data[30:], "1,400 pixels"),
        (lambda data: data + bytes(PICTURE_BYTES), "160 kB"),
        (lambda data: data[:-40], "expected a data URL"),
        (lambda data: data + b"EXIF", "without metadata"),
        (lambda data: photo("WEBP"), "without metadata"),
        (lambda data: photo("JPEG"), "WebP"),
        (lambda data: b"", "expected a data URL"),
    ],
)
def test_a_bad_picture_is_refused_with_its_place_and_cause(spoil, cause):
    spoilt = holding(spoil(file_of(sky_with(quarters()).picture)))
    with pytest.raises(MalformedError, match=rf"sky\.picture\.image: .*{cause}"):
        read_sky(spoilt.document(), "sky")


@pytest.mark.parametrize("image", ["../settings.json", "pictures/../x.webp", INLINE + "é!", ""])
def test_a_picture_names_no_other_file(image):
    with pytest.raises(MalformedError, match="expected a data URL"):
        read_sky(OPEN_SHEET | {"format": 2, "picture": {"corners": [[0, 0]] * 3, "image": image}})


def test_check_mentions_a_picture_that_cannot_be_drawn(tmp_path, capsys):
    data = file_of(sky_with(quarters()).picture)
    (tmp_path / "sky.json").write_bytes(documents.encode(holding(data[:20] + b"\xff" * 3 + data[23:])))
    assert main(["check", str(tmp_path / "sky.json")]) == 0
    assert "picture: it is missing or damaged" in capsys.readouterr().err


def test_format_1_ignores_a_picture():
    assert read_sky(OPEN_SHEET | {"format": 1, "picture": "Grandma's"}) == read_sky(OPEN_SHEET)


def test_a_picture_outlasts_its_file_and_changes_no_course():
    sky, bare = sky_with(quarters()), read_sky(OPEN_SHEET)
    assert read_sky(json.loads(documents.encode(sky))) == sky
    assert (course_hash(sky), without_looks(sky)) == (course_hash(bare), without_looks(bare))


def test_a_picture_keeps_its_place_under_the_outline_on_other_paper():
    def share_across(sky):
        (left, _), (right, _), _ = sky.picture.corners
        return [(x - left) / (right - left) for x, _ in sky.outline]

    sky = sky_with(quarters())
    assert share_across(edits.on_paper(sky, (210, 297))) == pytest.approx(share_across(sky), abs=0.001)
