"""Making a photo of a drawing look like a scan: off the table, straight, and evenly lit on white."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from PIL import Image

from game.sky.importing import masks
from game.sky.importing.masks import Mask, Pixels
from game.sky.outlines import filled, largest

SIDE = 1600  # A picture is read at this many pixels along its longer side.
_BEHIND_WHITE = "#27458F"  # A white shape with a see-through background is laid on this.
_WIDEST_PEN = 7  # Half the width of a line that can be told from a shadow, at 400 pixels.
_TINT_OF_SHADOW = 0.075  # How far a shadow may shift the paper's hue.
_DEEPEST_SHADOW = 0.42  # The share of the light that is left in it.


def scanned(picture: Image.Image) -> Image.Image:
    """Return an RGBA picture as RGB. One that is not on pale paper keeps its colours."""
    if picture.getchannel("A").histogram()[255] < picture.width * picture.height * 0.98:
        return _on_a_ground(picture)
    return _evenly_lit(_off_the_table(_unmounted(picture.convert("RGB"))))


def resized(picture: Image.Image, side: int) -> Image.Image:
    """Return a picture with `side` pixels along its longer side."""
    zoom = side / max(picture.size)
    size = max(round(picture.width * zoom), 1), max(round(picture.height * zoom), 1)
    return picture.resize(size, Image.Resampling.BICUBIC)


def _on_a_ground(picture: Image.Image) -> Image.Image:
    """Return a see-through picture on a plain ground, with some of that ground showing all round it."""
    pixels = np.asarray(resized(picture, 200))
    seen = pixels[pixels[..., 3] > 60][:, :3]
    white = len(seen) and (seen.min(axis=1) > 225).mean() > 0.95
    rim = max(picture.size) // 16 + 1
    ground = Image.new(
        "RGB", (picture.width + 2 * rim, picture.height + 2 * rim), _BEHIND_WHITE if white else "white"
    )
    ground.paste(picture, (rim, rim), picture)
    return ground


def _unmounted(picture: Image.Image) -> Image.Image:
    """Return a photo without any pure white margin that a scanner or a slide has put round it."""
    whiteness = np.asarray(picture).min(axis=2)
    box = Image.fromarray(masks.opened(whiteness < 250, 2, 2)).getbbox()
    if not box or masks.border(whiteness).min() < 250:
        return picture
    left, top, right, bottom = box
    photo = whiteness[top:bottom, left:right]
    is_paper = (photo < 250).mean() > 0.9 and np.median(photo) > 170 and photo.min() < np.median(photo) - 40
    rim = min(photo.shape) // 50
    return picture.crop((left + rim, top + rim, right - rim, bottom - rim)) if is_paper else picture


def _off_the_table(photo: Image.Image) -> Image.Image:
    """Return the sheet of paper in a photo, pulled straight, or the whole photo if it shows no table."""
    small = resized(photo, 240)
    whiteness = np.asarray(small).min(axis=2)
    for light in _likely_sheets(np.asarray(small)):
        sheet = largest(shapely.MultiPolygon(masks.shapes_of(masks.opened(light, 1, 1))))
        hull = sheet.convex_hull
        if hull.area < light.size * 0.2 or masks.border(light).mean() > 0.35:
            continue
        corners = _corners(hull)
        within = whiteness[masks.mask_of(hull.buffer(-5), small.size)]
        drawn_on = len(within) and (within < np.median(within) * 0.85).mean() > 0.004
        if drawn_on and min(shapely.Polygon(corners).area, filled(sheet).area * 1.25) > hull.area * 0.95:
            middle = corners.mean(axis=0)
            return _straightened(photo, (middle + (corners - middle) * 0.975) * photo.width / small.width)
    return photo


def _likely_sheets(colours: Pixels) -> Iterator[Mask]:
    """Yield guesses at where the paper is: lighter than the table, or else of another tint."""
    blank = masks.closed(colours, 2).astype(np.float32) + 1
    whiteness, tints = blank.min(axis=2), blank / blank.mean(axis=2, keepdims=True)
    off_table = np.abs(tints - np.median(masks.border(tints), axis=0)).max(axis=2)
    if (masks.border(off_table) < 0.15).mean() < 0.6:  # An edge of several colours is part of the drawing.
        return
    table, paper = np.median(masks.border(whiteness)), np.percentile(whiteness, 85)
    if table < paper * 0.85:
        for share in (0.5, 0.25, 0.12):  # A shadow on the sheet can be nearly as dark as the table.
            yield whiteness > table + (paper - table) * share
    if table < 235:
        yield (off_table > 0.04) & (whiteness > table * 0.9)


def _corners(sheet: shapely.Geometry) -> Pixels:
    """Return a sheet's top left, top right, bottom right and bottom left corners."""
    points = shapely.get_coordinates(sheet)
    return np.array([points[(points @ way).argmax()] for way in ((-1, -1), (1, -1), (1, 1), (-1, 1))])


def _straightened(photo: Image.Image, corners: Pixels) -> Image.Image:
    top, right, bottom, left = (math.dist(corners[n], corners[(n + 1) % 4]) for n in range(4))
    width, height = math.ceil((top + bottom) / 2), math.ceil((left + right) / 2)
    equations = []
    for (x, y), (u, v) in zip(((0, 0), (width, 0), (width, height), (0, height)), corners, strict=True):
        equations += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    perspective = np.linalg.lstsq(np.array(equations), corners.ravel())[0].tolist()
    return photo.transform(
        (width, height), Image.Transform.PERSPECTIVE, perspective, Image.Resampling.BILINEAR
    )


def _evenly_lit(photo: Image.Image) -> Image.Image:
    """Return a photo divided by the colour that its bare paper has at each place."""
    blank = masks.closed(np.asarray(resized(photo, 400)), _WIDEST_PEN).astype(np.float32) + 1
    whiteness = blank.min(axis=2)
    paper = np.median(blank[whiteness >= np.percentile(whiteness, 85)], axis=0)
    brightness = blank.mean(axis=2) / paper.mean()
    tint = np.abs(blank / brightness[..., None] - paper).max(axis=2) / paper.mean()
    bare = (tint < _TINT_OF_SHADOW) & (brightness > _DEEPEST_SHADOW)
    if paper.min() < max(paper.max() * 0.6, 90) or bare.mean() < 0.15 or masks.border(bare).mean() < 0.15:
        return photo
    shade = np.abs(masks.border(brightness)[masks.border(bare)] - 1)
    if np.percentile(shade, 90) < 0.01:  # The light is even already, so whatever is grey was drawn grey.
        light = paper
    else:
        field = Image.fromarray(_filled_in(blank, bare).clip(1, 255).astype(np.uint8))
        light = np.asarray(field.resize(photo.size, Image.Resampling.BILINEAR), np.float32)
    # The paper's grain is a little darker than its brightest specks, and should be white too.
    return Image.fromarray((np.asarray(photo) * (266 / light)).clip(0, 255).astype(np.uint8))


def _filled_in(colours: Pixels, known: Mask) -> Pixels:
    """Return the colours with each unknown one replaced by an average of the nearest known ones."""
    size = known.shape[1], known.shape[0]

    def blurred(plane: Pixels, cells: int) -> Pixels:
        coarse = Image.fromarray(plane.astype(np.float32)).resize((cells, cells), Image.Resampling.BILINEAR)
        return np.asarray(coarse.resize(size, Image.Resampling.BILINEAR))

    sure = masks.shrunk(known, 2, 2) if masks.shrunk(known, 2, 2).any() else known
    guess = np.broadcast_to(colours[sure].mean(axis=0), colours.shape)
    for cells in (4, 12, 36):
        sums = np.stack([blurred(colours[..., channel] * sure, cells) for channel in range(3)], axis=2)
        guess = (sums + guess * 0.05) / (blurred(sure, cells)[..., None] + 0.05)
    return np.where(sure[..., None], colours, guess)
