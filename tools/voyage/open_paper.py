"""The Voyage's first chapter, which has nothing but lines."""

from collections.abc import Iterator

from game.sky.library.books import Page, Rival
from game.sky.painting.pen import (
    BLUE,
    BRIGHTS,
    BROWN,
    CREAM,
    GREEN,
    LILAC,
    ORANGE,
    PINK,
    RED,
    WHITE,
    WOOD,
    blob,
    box,
    limb,
    line,
    oval,
    poly,
    ring,
    splat,
    star,
    tube,
)
from game.sky.painting.scenery import cloth, deep, meadow, party
from tools.voyage.drawing import Drawing

NAME, IDEA = "The Big Dipper", "Open paper"
PIP = Rival("Pip", "easy", "HB", "chick", "Pip takes tiny steps, and never draws an obstacle.", 0)


def pages() -> Iterator[Page]:
    fins = (
        poly("95,105 22,52 42,105 22,158", 4),
        blob("125,62 148,24 195,30 208,62"),
        blob("150,150 146,186 192,158"),
    )
    body = oval(168, 105, 88, 56)
    d = Drawing(
        "The Goldfish",
        "From tail to nose. Pull back, and let go.",
        "#E5813F",
        body | fins[0] | fins[1] | fins[2],
        deep,
    )
    d.paint(RED, *(fin - body for fin in fins)).paint(CREAM, oval(175, 172, 85, 36) & body).eye(222, 86, 9)
    d.doodle(
        "236,128 244,128 251,122",
        "196,70 204,105 196,138",
        "32,70 60,95",
        "32,140 60,115",
        "155,32 152,48",
        "175,32 174,47",
    )
    d.doodle(
        *(
            f"{x},{y - 9} {x - 6},{y} {x},{y + 9}"
            for x, y in line("125,92 125,118 150,79 150,105 175,92 175,118")
        )
    )
    yield d.solo("58,105", "226,110", "116,92 170,120")

    fruit = blob("30,48 58,92 120,122 190,114 240,74 262,72 256,114 205,164 125,177 55,140 24,85")
    d = Drawing(
        "The Banana",
        "Cut the corner as close as you dare.",
        "#D9B02E",
        fruit | tube("250,80 268,42", 13),
        cloth("#BFE0F5"),
    )
    d.paint("#FFE98F", fruit & limb("32,70 70,122 130,145 200,134 252,84", 20)).paint(
        BROWN, oval(269, 42, 14), oval(28, 46, 11)
    )
    d.paint(BROWN, oval(90, 150, 2), oval(97, 156, 1.4), oval(222, 136, 1.6))
    yield d.solo("58,110", "240,104", "92,152 146,166 206,150")

    bite = oval(122, 24, 22) | oval(150, 36, 20) | oval(180, 24, 22)
    d = Drawing(
        "The Doughnut",
        "The bitten side is shorter, but it is tight.",
        "#9A6232",
        oval(148, 107, 122, 90) - oval(148, 108, 58, 42) - bite,
        cloth("#CDEBD0"),
    )
    d.paint(PINK, splat(148, 104, 100, 70))
    for number, (x, y) in enumerate(
        line("70,80 88,58 205,62 228,85 225,132 200,152 165,162 120,163 85,146 62,122 108,52 238,108")
    ):
        d.paint(BRIGHTS[number % 5], oval(x, y, 5, 1.8, number * 50))
    yield d.solo("44,104", "254,100", "92,160 150,172 210,158")

    key = (
        ring(66, 92, 52, 24)
        | box(105, 79, 280, 105, 6)
        | box(122, 68, 136, 116, 5)
        | box(214, 100, 234, 146, 3)
        | box(254, 100, 280, 166, 3)
    )
    d = Drawing(
        "The Key", "Gentle flicks fly straight. Thread the narrows.", "#6AA0DC", key, party("#DCCDF3")
    )
    d.paint(ORANGE, box(122, 60, 136, 120)).paint(
        CREAM, tube("146,86 268,86", 4), limb("28,74 44,54 68,48", 4)
    )
    d.behind(RED, limb("40,130 28,160 48,182 30,200", 7), limb("44,130 62,165 90,176 104,198", 7))
    d.wall("168,79 168,92", "198,105 198,92")
    yield d.solo("27,92", "267,152", "66,130 183,92 224,132")

    blades = poly("78,132 150,88 284,38 168,124 90,154"), poly("78,78 150,122 284,172 168,86 90,56")
    grips = (
        oval(54, 56, 40, 30, 20) - oval(52, 55, 21, 13, 20),
        oval(54, 154, 40, 30, -20) - oval(52, 155, 21, 13, -20),
    )
    d = Drawing(
        "Snip!",
        "Pip is about to win. Flick across that blue line, and Pip goes back.",
        "#62667A",
        blades[0] | blades[1] | grips[0] | grips[1],
        party("#D5EFD9"),
    )
    d.paint(RED, oval(54, 56, 44, 34, 20), oval(54, 154, 44, 34, -20)).paint(
        WHITE, tube("190,82 262,50", 3), tube("190,128 262,160", 3)
    )
    d.island(oval(136, 97, 5))
    yield d.task("cut", PIP, "84,56 104,76", "92,142 152,114 212,78", "244,59")

    house = box(56, 84, 242, 196) | poly("32,90 148,12 265,90", 2) | box(198, 24, 218, 70)
    d = Drawing("The Doll’s House", "Room by room, and up to the attic.", "#D9604C", house, meadow)
    d.paint(RED, poly("20,90 148,2 277,90")).paint(BROWN, box(198, 20, 218, 46) - poly("32,90 148,12 265,90"))
    d.paint(CREAM, box(56, 90, 148, 142)).paint(LILAC, box(148, 90, 242, 142)).paint(
        GREEN, box(56, 142, 148, 196)
    ).paint(PINK, box(148, 142, 242, 196))
    for x, y in line("112,114 205,114 112,166 205,174"):
        d.paint(WHITE, box(x - 12, y - 12, x + 12, y + 12)).paint(
            BLUE, *(box(x + a, y + b, x + a + 9, y + b + 9, 0.5) for a in (-10, 1) for b in (-10, 1))
        )
    d.paint(BLUE, oval(148, 48, 11)).wall(
        "56,142 196,142", "100,90 262,90", "148,196 148,170", "148,90 148,114"
    )
    d.paint(
        WOOD,
        box(62, 124, 94, 128),
        box(62, 116, 66, 141),
        box(90, 126, 94, 141),
        box(164, 180, 190, 184),
        box(175, 182, 179, 195),
    )
    d.paint(WHITE, box(66, 119, 78, 124), box(160, 128, 190, 140, 5)).paint(
        RED, box(92, 184, 132, 194, 3), box(88, 178, 96, 194, 3), box(128, 178, 136, 194, 3)
    )
    yield d.solo("74,180", "178,70", "176,160 170,126 82,104")

    shell = oval(138, 140, 104, 104) & box(0, 0, 297, 152)
    skin = (
        oval(258, 100, 27, 22)
        | limb("220,135 244,122 255,104", 30)
        | tube("80,150 72,180", 28)
        | tube("196,150 204,180", 28)
        | poly("40,132 12,158 50,152")
    )
    d = Drawing("The Tortoise", "Pip has a head start. Catch up, or cut in.", "#3E9B63", shell | skin, meadow)
    d.paint(WOOD, shell).paint(BROWN, shell & box(0, 140, 297, 160)).eye(262, 90).doodle(
        "266,112 275,111 281,105"
    )
    d.paint(ORANGE, *(star(x, y, 19, 3, 1) for x, y in line("78,112 104,74 172,74 198,112 138,58")))
    d.island(star(138, 108, 19, 3, 1))
    yield d.race(PIP, "50,124 96,140", "254,108")
