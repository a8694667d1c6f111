"""A sky's picture on a PDF page, pale enough that a pencil line shows on it."""

import io

import numpy as np
from PIL import Image
from reportlab.lib.colors import white
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from game.sky.model import Sky
from game.sky.picture import Picture, pixels_of

_BRIGHT = 0.75  # The picture's greatest strength, which leaves the dots and things clear.
_QUIET = 0.45  # The share of its strength that it keeps outside the outline.
_DARKEST_MEAN = 175  # A darker picture is paled until its mean grey is this, out of 255.
_RIM = 1.8  # The width of the sticker's white rim, in millimetres.


def draw_picture(page: Canvas, sky: Sky, foot: float) -> None:
    """Draw the sky's picture, if it has one. Outside the outline it stops at the y of `foot`."""
    if not sky.picture or not (image := pixels_of(sky.picture)):
        return
    left, top, right, bottom = sky.sheet
    darkness = 255 - float(np.asarray(image.convert("L")).mean())
    strength = min((255 - _DARKEST_MEAN) / max(darkness, 1), _BRIGHT)
    paper, sticker = page.beginPath(), page.beginPath()
    paper.rect(left, top, right - left, min(bottom, foot) - top)
    sticker.moveTo(*sky.outline[0])
    for point in sky.outline[1:]:
        sticker.lineTo(*point)
    sticker.close()
    _draw_within(page, paper, sky.picture, _paled(image, strength * _QUIET))
    page.setStrokeColor(white)
    _draw_within(page, sticker, sky.picture, _paled(image, strength))
    page.setLineWidth(2 * _RIM)
    page.drawPath(sticker)


def _paled(image: Image.Image, strength: float) -> ImageReader:
    """Return the image mixed with white, as a JPEG, which a PDF holds without making it larger."""
    paled = Image.blend(Image.new("RGB", image.size, "white"), image, strength)
    paled.save(file := io.BytesIO(), "JPEG", quality=88)
    return ImageReader(io.BytesIO(file.getvalue()))


def _draw_within(page: Canvas, clip: PDFPathObject, picture: Picture, image: ImageReader) -> None:
    corner, right, bottom = np.array(picture.corners)
    page.saveState()
    page.clipPath(clip, stroke=0)
    # An image fills the unit square, with its bottom left corner at the origin.
    page.transform(*(right - corner).tolist(), *(corner - bottom).tolist(), *bottom.tolist())
    page.drawImage(image, 0, 0, 1, 1)
    page.restoreState()
