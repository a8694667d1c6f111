"""The Voyage's second chapter, which brings in rubber bands."""

from collections.abc import Iterator

from game.sky.library.books import Page, Rival
from game.sky.painting.pen import (
    BLUE,
    BROWN,
    CREAM,
    DARK,
    GREY,
    LEAF,
    PINK,
    RED,
    SUN,
    WHITE,
    WOOD,
    both,
    box,
    cloud,
    limb,
    line,
    oval,
    poly,
    tube,
)
from game.sky.painting.scenery import deep, night, party, room, sea
from tools.voyage.drawing import Drawing

NAME, IDEA = "Sagittarius", "Rubber bands"
BOING = Rival("Boing", "easy", "4B", "frog", "Boing has a long, wild pencil, and loves a bounce.", 0)


def pages() -> Iterator[Page]:
    route = "96,160 126,160 126,92 156,92 156,26 186,26"
    hull = oval(140, 160, 108, 32) | poly("45,160 14,132 22,160 14,188", 2) | box(104, 112, 176, 140, 6)
    d = Drawing(
        "The Periscope",
        "Rubber bands are mirrors. Bounce round the corners.",
        "#D9B02E",
        hull | tube(route, 20) | oval(194, 26, 15),
        deep,
    )
    d.paint(RED, box(0, 120, 36, 200), box(0, 180, 297, 200)).paint(
        WHITE, *(oval(x, 160, 11) for x in (165, 195, 222))
    ).paint(BLUE, *(oval(x, 160, 8) for x in (165, 195, 222)))
    d.pipe(route, 20.6, GREY).paint(BLUE, oval(196, 26, 11))
    yield d.solo("96,160", "184,26", "126,118 156,58")

    d = Drawing(
        "The Pinball Machine",
        "Up the lane and down again. Let the flippers turn the corners for you.",
        "#9B4FC2",
        box(84, 56, 214, 196, 10),
        room("#FFE9C7", 200),
    )
    d.behind(RED, box(76, 8, 222, 58, 8), box(76, 50, 222, 202, 12)).behind(
        DARK, box(90, 16, 208, 46, 4)
    ).behind(GREY, tube("204,196 204,205", 5))
    d.behind(SUN, *(oval(x, 31, 7) for x in range(105, 200, 22))).paint(PINK, box(194, 56, 214, 196)).paint(
        BLUE, box(126, 124, 170, 152)
    )
    d.island(oval(112, 84, 9), oval(140, 96, 9), oval(108, 118, 9)).wall(
        "194,196 194,84", "170,56 170,152 146,152", "126,160 126,124 170,124"
    )
    d.band("192,58 212,78", "172,78 192,58", "192,156 170,178", "127,162 145,180", "127,146 148,125")
    yield d.solo("204,104", "161,136", "182,112 156,168")

    d = Drawing(
        "The Pool Table",
        "Boing wins next flick, and not in a straight line. Stop it with one obstacle.",
        "#3E9B63",
        box(36, 44, 262, 166, 8),
        room("#F3D9D9", 196),
    )
    d.behind(BROWN, box(22, 30, 276, 180, 12)).behind(
        DARK, *(oval(x, y, 7) for x in (34, 149, 264) for y in (41, 169))
    ).behind(CREAM, tube("40,192 250,186", 3.5))
    d.band("50,50 140,50", "158,50 250,50", "50,160 140,160", "158,160 250,160")
    d.island(oval(196, 72, 10), *(oval(x, y, 7) for x, y in line("84,66 96,152 222,128 236,120 236,136")))
    yield d.task("hold", BOING, "58,130 108,134 150,126", "58,104 120,94 180,76", "212,76")

    zigzag = "150,66 126,90 164,96 132,120 168,126 136,150 170,158 142,194"
    d = Drawing(
        "The Thunderbolt",
        "Rubber all the way down. Let it rattle through.",
        "#62667A",
        cloud(150, 48, 62) | tube(zigzag, 13),
        night,
    )
    d.behind(
        BLUE,
        *(
            oval(x, y, 1.6, 4.5, 15)
            for x, y in line("84,92 70,120 96,140 206,96 226,124 208,150 80,164 232,84")
        ),
    )
    d.paint(CREAM, tube(zigzag, 16) - cloud(150, 48, 62)).eye(126, 42, 6).eye(166, 42, 6).doodle(
        "134,60 146,55 158,60"
    ).elbows(zigzag, 10)
    yield d.solo("160,58", "145,190", "146,93 152,138")

    body = (
        box(108, 78, 190, 156, 6)
        | box(116, 22, 182, 66, 8)
        | box(138, 60, 160, 82)
        | both(
            tube("62,150 62,120 96,120 96,92 112,92", 15)
            | box(116, 150, 140, 192)
            | box(104, 184, 140, 200, 5)
        )
    )
    d = Drawing(
        "The Robot",
        "From claw to brain, by way of the works.",
        "#6AA0DC",
        body | both(oval(62, 158, 15) - box(57, 162, 67, 180)),
        party("#FFF0C9"),
    )
    d.behind(GREY, tube("148,22 148,11", 2.5)).behind(
        RED, oval(148, 10, 4), both(box(108, 34, 118, 54))
    ).paint(RED, both(box(100, 184, 142, 202)), both(oval(62, 160, 16)))
    d.pipe("62,144 62,120 96,120 96,92 122,92 122,140 176,140 176,112 149,112 149,70", 15.6, GREY).eye(
        132, 38, 7
    ).eye(166, 38, 7).paint(WHITE, box(130, 52, 168, 60))
    d.paint(RED, oval(174, 90, 6))
    yield d.solo("62,148", "149,40", "96,106 150,140")

    bellows = box(64, 76, 233, 132)
    d = Drawing(
        "The Squeezebox",
        "Do not go for the gaps. Go for the rubber.",
        "#DB4A6B",
        bellows | both(box(22, 48, 66, 160, 9)),
        room("#D6E4F7", 176),
    )
    d.behind(
        DARK,
        oval(110, 46, 7, 5, -20),
        tube("116,44 116,18 128,24", 2.2),
        oval(176, 52, 7, 5, -20),
        tube("182,50 182,24", 2.2),
    ).behind(BROWN, both(limb("24,70 10,104 24,138", 6)))
    d.paint(WOOD, both(box(20, 46, 64, 162))).paint(
        WHITE, *(oval(x, y, 4) for x in (36, 50, 247, 261) for y in (62, 76, 132, 146))
    )
    d.paint(CREAM, *(box(x, 70, x + 24, 140) for x in (88, 136, 184))).wall(
        *(f"{x},76 {x},112" for x in (88, 136, 184)), *(f"{x},132 {x},96" for x in (112, 160, 208))
    )
    d.band(
        *(f"{x - 20},129 {x + 20},129" for x in (88, 136, 184)),
        *(f"{x - 20},79 {x + 20},79" for x in (112, 160, 208)),
    )
    yield d.solo("68,100", "228,104", "112,86 184,122")

    route = "30,192 62,192 62,168 30,168 30,144 68,144 68,118 104,118"
    legs = both(tube(route, 15) | poly("32,185 7,181 15,192 7,203 32,199"))
    frog = oval(148, 122, 56, 50) | oval(148, 68, 62, 34) | both(oval(112, 38, 19))
    d = Drawing("Leapfrog", "A leg each. Bank well, and be first to the fly.", "#3E9B63", frog | legs, sea)
    d.behind(LEAF, oval(148, 186, 70, 14)).paint(CREAM, oval(148, 132, 36, 34)).eye(112, 38, 12).eye(
        185, 38, 12
    ).paint(PINK, both(oval(104, 74, 8))).doodle("112,78 148,92 185,78")
    d.paint(WHITE, both(oval(141, 52, 6, 3.5, 30)))
    d.elbows(route, 15).elbows(" ".join(f"{297 - x},{y}" for x, y in line(route)), 15)
    yield d.race(BOING, "32,192 265,192", "148.5,62")

    route = (
        "20,150 48,150 48,118 76,118 76,176 108,176 108,100 134,100 134,140 186,140 186,170 216,170 216,84"
    )
    d = Drawing(
        "The Sea Serpent",
        "No two humps are alike, and the stardust hides in the fins.",
        "#3FA39B",
        tube(route, 17)
        | oval(236, 66, 38, 24, -10)
        | poly("22,150 6,128 10,150 6,170")
        | poly("146,136 160,104 174,136")
        | poly("52,114 62,86 72,114"),
        sea,
    )
    d.paint(RED, poly("146,131 160,100 174,131"), poly("50,109 62,82 74,109")).behind(
        RED,
        poly("112,94 121,76 130,94"),
        poly("204,58 196,34 218,46 222,26 236,44"),
        limb("270,66 282,70 290,64", 3),
    )
    d.eye(240, 56, 7).doodle("244,78 258,76 270,68").elbows(route, 17)
    yield d.solo("22,150", "220,74", "62,102 160,120 258,62", medals=24)
