"""Print how far apart the seat colours are, with and without colour blindness.

The matrices are those of Machado, Oliveira and Fernandes (2009) at full severity. Distances are CIE 1976 ΔE.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.ui import theme

VISIONS = {
    "Typical": np.eye(3),
    "Protanopia": np.array(
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]
    ),
    "Deuteranopia": np.array(
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]]
    ),
    "Tritanopia": np.array(
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]]
    ),
}
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(colours: Sequence[str]) -> NDArray[np.float64]:
    values = np.array([list(bytes.fromhex(colour[1:])) for colour in colours]) / 255
    return np.asarray(np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4))


def closest(colours: Sequence[str], vision: str) -> float:
    xyz = (linear(colours) @ VISIONS[vision].T).clip(0, 1) @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    lab = np.stack([116 * y, 500 * (x - y), 200 * (y - z)], axis=1)
    return float(np.linalg.norm(lab[:, None] - lab, axis=2)[np.triu_indices(len(lab), 1)].min())


def palettes() -> dict[str, list[str]]:
    styles = [theme.seat_style(colour) for colour in range(theme.STYLES)]
    return {"paper": [style.on_paper for style in styles], "night": [style.on_night for style in styles]}


def main() -> None:
    for ground, colours in palettes().items():
        for count in (2, 4, 8):
            print(
                f"{count} seats on {ground}:",
                *(f"{vision} {closest(colours[:count], vision):.0f}" for vision in VISIONS),
            )


if __name__ == "__main__":
    main()
