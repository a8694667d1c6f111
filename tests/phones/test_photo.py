"""A drawing goes from a phone's camera to the television, and on to a race."""

import base64
import io

import pytest
from PIL import ExifTags, Image, ImageDraw

from game.scenes.seats import company
from game.sky.library import skies
from game.storage import people
from tests.support.records import showing
from tools.drive.phones import RobotPhone

PLACE = "12 Lighthouse Lane"
NOT_NOW = ["That cannot be done now"]


def photo(format="JPEG"):
    """A red oval, with an address in each kind of metadata."""
    picture, file = Image.new("RGB", (320, 200), "white"), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((30, 40, 290, 160), "red", "black", 4)
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.ImageDescription: PLACE})
    picture.save(file, format, exif=exif, comment=PLACE, xmp=PLACE.encode())
    return file.getvalue()


def joined(robot, *names):
    ids = [people.save(robot.app.home, name, 1, 1) for name in names]
    phones = [RobotPhone(robot) for _id in ids]
    for phone, id in zip(phones, ids, strict=True):
        phone.tap(f"join:{id}")
    return phones


def shown(robot, phone):
    phone.photograph(photo())
    robot.until(lambda: robot.app.scene.sky)
    return robot.app.scene


def stored(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_a_photo_from_the_menu_is_raced_on_after_a_yes_and_keeps_only_its_pixels(robot, home):
    ada, ben = joined(robot, "Ada", "Ben")
    assert [part["label"] for part in ada.parts("photo")] == ["Photograph a drawing"]
    before = stored(home)
    shown(robot, ada)
    assert (ada.panel["your_turn"], ben.panel["prompt"]) == (True, "Race on this drawing?")
    assert stored(home) == before
    ben.tap("race")
    robot.until(lambda: showing(robot) == "RaceTable" and robot.app.scene.person_to_play)
    match = robot.app.scene.match
    assert ({player.name for player in match.players}, match.state.sky.name) == (
        {"Ada", "Ben"},
        "Ada’s drawing",
    )
    assert ada.parts("pull") or ben.parts("pull")
    kept = Image.open(io.BytesIO(base64.b64decode(match.state.sky.picture.image.partition(",")[2])))
    assert not {"exif", "xmp", "icc_profile"} & set(kept.info)
    assert not any(PLACE.encode() in data for data in stored(home).values())


@pytest.mark.parametrize("guests", [2, 5])
def test_more_people_than_stroke_star_seats_all_race_on_the_photo_at_once(robot, guests):
    home = robot.app.home
    company.remember(home, [people.new_guest(home, f"Guest {number}") for number in range(guests)])
    ada, *_others = joined(robot, "Ada", "Ben", "Cy")
    shown(robot, ada)
    ada.tap("race")
    robot.until(lambda: showing(robot) != "PhotoCutting", 5)
    record = robot.app.scenes[1].host.match.record
    assert (record.game, record.sky["name"]) == ("shooting-stars", "Ada’s drawing")
    assert len(record.players) == 3 + guests


def test_a_photo_in_the_setup_becomes_its_sky_and_a_second_does_not_replace_the_first(robot):
    [ada] = joined(robot, "Ada")
    ada.tap("stroke-star")
    setup = robot.app.scene
    for way in ("way:sticker", "way:sheet"):
        cutting = shown(robot, ada)
        ada.tap(way)
        robot.until(lambda: not robot.app.scene.waiting)
        ada.tap("players")
        assert (robot.app.scene, setup.offer.sky.outline) == (setup, cutting.sky.outline)
    assert len([offer for offer in skies.gallery(robot.app.home) if offer.own]) == 2


def test_a_no_keeps_nothing(robot, home):
    [ada] = joined(robot, "Ada")
    before = stored(home)
    shown(robot, ada)
    ada.tap("cancel")
    assert (showing(robot), stored(home)) == ("Menu", before)


def test_a_photo_cannot_barge_into_another_or_into_a_race(robot):
    ada, ben = joined(robot, "Ada", "Ben")
    cutting = shown(robot, ada)
    ben.photograph(photo())
    assert (robot.app.scene, ben.refusals) == (cutting, NOT_NOW)
    ada.tap("race")
    while showing(robot) != "RaceTable":
        assert not ben.parts("photo")
    ben.photograph(photo())
    assert (showing(robot), ben.refusals) == ("RaceTable", NOT_NOW * 2)


def test_a_phone_that_has_not_said_who_holds_it_sends_no_photo(robot):
    phone = RobotPhone(robot)
    phone.photograph(photo())
    assert (showing(robot), phone.refusals) == ("Menu", NOT_NOW)


def test_a_phone_does_not_get_from_the_photo_to_the_editor(robot):
    [ada] = joined(robot, "Ada")
    cutting = shown(robot, ada)
    ada.send("tap", id="edit", moment=ada.panel["moment"])
    robot.app.pointer = robot.find("edit").rect.center
    ada.send("click")
    assert robot.app.scene is cutting


def vast():
    Image.new("1", (9000, 9000)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"a shopping list", "it is not a picture in a format that the game knows"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "it is not a picture in a format"),
        (lambda: photo("TGA"), "it is not a picture in a format"),
        (lambda: photo()[:-900], "the picture is damaged or cut short"),
        (vast, "it is larger than the limit of 65 megapixels"),
    ],
)
def test_a_bad_photo_is_refused_on_the_television(robot, make, cause):
    [ada] = joined(robot, "Ada")
    ada.photograph(make())
    robot.until(lambda: showing(robot) == "Menu")
    assert robot.app.notices.showing.startswith(f"Ada’s photo cannot be opened: {cause}")
