"""The skies that have two routes to the star, and for each route a line that only that route crosses."""

from game.core.plane import Line

GATES: dict[str, dict[str, Line]] = {
    "bee": {"wings": ((130, 0), (130, 83.5)), "stripes": ((130, 83.5), (130, 210))},
    "big-top": {"roof": ((100, 0), (100, 106)), "cannon": ((100, 106), (100, 210))},
    "flying-saucer": {"left": ((100, 94), (100, 130)), "right": ((197, 94), (197, 130))},
    "fruit-bowl": {"worm": ((146, 50), (146, 136)), "banana": ((146, 138), (146, 210))},
    "peacock": {"fan": ((148, 0), (148, 130)), "puddles": ((148, 130), (148, 210))},
    "train": {"smoke": ((175, 0), (175, 130)), "wheels": ((175, 130), (175, 210))},
}
