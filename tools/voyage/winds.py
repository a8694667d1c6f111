"""The Voyage's fourth chapter, which brings in winds."""

from collections.abc import Iterator

from game.sky.library.books import Page, Rival
from game.sky.painting.pen import (
    BLUE,
    BROWN,
    CREAM,
    DARK,
    GREEN,
    GREY,
    LEAF,
    LILAC,
    ORANGE,
    RED,
    WHITE,
    blob,
    both,
    box,
    flower,
    limb,
    line,
    oval,
    poly,
    ring,
    splat,
    star,
    tube,
    turned,
)
from game.sky.painting.scenery import desert, meadow, room, sea
from tools.voyage.drawing import Drawing

NAME, IDEA = "Cygnus", "Winds"
GUSTY = Rival(
    "Gusty", "medium", "4B", "penguin", "Gusty rides every wind with the longest pencil, skips and all.", 2
)


def pages() -> Iterator[Page]:
    sails = poly("40,140 140,10 140,140"), poly("140,140 140,26 262,140")
    hull = poly("16,138 284,138 250,184 48,184", 3)
    d = Drawing(
        "The Sailing Boat",
        "There is wind in the sails, and none in the hold.",
        "#9A6232",
        sails[0] | sails[1] | hull,
        sea,
    )
    d.behind(RED, poly("140,5 168,11 140,19", 0.5)).paint(WHITE, *sails).paint(RED, hull).paint(
        CREAM, hull & box(0, 146, 297, 153)
    ).paint(BLUE, *(oval(x, 166, 5) for x in (80, 125, 170, 215))).paint(BROWN, tube("140,12 140,138", 3))
    d.wall("76,139 226,139", "148,139 148,152").wind(5, poly("56,134 100,76 196,84 246,134"))
    yield d.solo("46,150", "254,150", "120,112 196,124")

    machine = box(58, 8, 239, 202, 9)
    d = Drawing(
        "The Washing Machine",
        "The drum turns one way only. Go round with it.",
        "#6AA0DC",
        machine,
        room("#F5E3C8", 196),
    )
    d.paint(WHITE, machine).paint(GREY, box(58, 8, 239, 34)).paint(RED, oval(78, 21, 6)).paint(
        GREEN, oval(96, 21, 6)
    ).paint(BLUE, box(176, 15, 228, 28), oval(148, 118, 80)).island(oval(148, 118, 44))
    d.fence(" ".join(f"{x:.1f},{y:.1f}" for x, y in oval(148, 118, 80).boundary.coords[::4]))
    for degrees in range(0, 360, 45):
        d.wind(
            degrees + 90,
            turned(ring(148, 118, 79, 45) & poly("148,118 248,77 248,159", 0.1), degrees, 148, 118),
        )
    yield d.solo("148,56", "90,126", "208,104 170,176")

    canopy = oval(148, 124, 134, 104) & box(0, 0, 297, 122)
    for x in (47, 115, 182, 250):
        canopy -= oval(x, 128, 32, 16)
    d = Drawing(
        "The Umbrella",
        "The rain pushes you down. Aim above where you want to go.",
        "#DB4A6B",
        canopy | limb("148,110 148,150 148,182 134,196 118,184", 11),
        room("#CBD6E6", 196),
    )
    d.behind(
        BLUE,
        *(
            oval(x, y, 1.6, 4, 15)
            for x, y in line(
                "20,30 44,16 30,62 254,18 276,40 266,66 40,150 76,172 200,156 240,176 270,146 96,142"
            )
        ),
    ).behind(BROWN, tube("148,22 148,9", 4))
    d.paint(WHITE, both(poly("148,18 148,124 82,124 96,60"))).paint(
        BLUE, poly("148,18 182,124 115,124")
    ).paint(BROWN, box(100, 122, 170, 210))
    d.wind(90, box(62, 10, 86, 124), box(137, 10, 160, 120), box(211, 10, 235, 124))
    yield d.solo("32,98", "262,96", "106,72 186,66")

    dryer = (
        oval(216, 78, 62, 58)
        | poly("22,38 200,24 200,132 22,118", 6)
        | turned(box(200, 110, 238, 196, 12), -12, 219, 120)
    )
    d = Drawing(
        "The Hair Dryer",
        "It blows straight at you. Find where it does not.",
        "#C4629F",
        dryer,
        room("#CFEDE6", 198),
    )
    d.behind(DARK, limb("236,194 252,200 272,184 290,196", 3)).paint(GREY, box(0, 0, 40, 140)).paint(
        LILAC, oval(226, 78, 36)
    ).paint(WHITE, oval(226, 78, 22)).paint(RED, turned(box(212, 146, 228, 166, 4), -12, 219, 120))
    d.wind(180, poly("44,54 196,48 196,134 44,122")).fence("214,62 204,72 202,88 210,102")
    yield d.solo("32,100", "232,84", "84,44 166,38 222,176")

    kite = poly("150,10 250,84 150,190 50,84", 3)
    d = Drawing(
        "The Kite",
        "Gusty will let the wind do the steering. Stop that with one obstacle.",
        "#DB4A6B",
        kite,
        meadow,
    )
    d.behind(DARK, limb("150,188 180,198 214,178 250,186 284,160", 1)).behind(
        RED, *(star(x, y, 7, 4, 0.5) for x, y in line("182,197 214,178 250,186 276,168"))
    )
    d.paint(BLUE, poly("150,84 40,84 150,200")).paint(GREEN, poly("150,84 260,84 150,200")).paint(
        WHITE, poly("150,84 40,84 150,0")
    ).paint(CREAM, poly("150,84 260,84 150,0"))
    d.wall("150,75 150,89").wind(30, poly("150,12 222,68 196,90 104,76 90,60"))
    yield d.task("hold", GUSTY, "150,170 132,150 150,128", "70,88 100,102 130,86", "174,80")

    sails4 = [turned(box(150, 58, 240, 90, 3), degrees, 148, 74) for degrees in (-25, 155, 25, 205)]
    tower = poly("118,70 178,70 200,200 96,200", 2)
    d = Drawing(
        "The Windmill",
        "Up the draught, over the oil, and out along the right sail.",
        "#9A6232",
        tower | sails4[0] | sails4[1] | sails4[2] | sails4[3] | box(20, 176, 110, 200, 3),
        meadow,
    )
    d.paint(RED, tower).paint(CREAM, *sails4).paint(
        BROWN, box(136, 170, 162, 204, 10), oval(148, 74, 12)
    ).paint(BLUE, box(140, 128, 156, 146, 5))
    d.wax(box(40, 180, 110, 198)).band("170,198 196,176").wind(
        270, poly("160,100 184,100 194,172 160,172")
    ).wind(90, poly("114,100 150,100 150,166 102,166")).wind(335, sails4[0] - oval(148, 74, 26)).blot(
        splat(150, 70, 12, 9)
    ).wall("140,96 184,96")
    yield d.solo("28,188", "222,40", "150,188 172,112")

    body = blob("18,84 60,112 130,104 200,120 236,146 200,180 100,184 42,150")
    neck = limb("208,150 236,120 222,80 216,48 238,30", 34)
    d = Drawing(
        "The Swan",
        "The wing lifts you, and the wake holds you back.",
        "#8A74C9",
        body | neck | blob("66,116 58,52 104,58 150,72 184,124") | poly("250,22 286,46 246,48"),
        sea,
    )
    d.paint(WHITE, box(0, 0, 297, 210)).paint(ORANGE, poly("254,14 296,46 250,56")).paint(
        LILAC, limb("70,150 120,160 170,150", 5)
    ).eye(240, 26, 4)
    d.wind(15, blob("62,58 150,76 190,124 120,120 70,112")).wind(
        185, blob("76,132 150,128 196,136 190,178 100,180")
    ).wind(265, limb("228,122 220,84", 22))
    yield d.race(GUSTY, "44,116 54,140", "228,42")

    funnel = blob("20,24 148,12 277,24 246,74 206,122 184,166 160,200 136,176 108,128 56,76")
    d = Drawing(
        "The Whirlwind", "Every layer blows the other way. Tack up through them.", "#62667A", funnel, desert
    )
    d.behind(CREAM, turned(box(28, 112, 56, 134), 25, 42, 115)).behind(
        RED, turned(poly("22,114 42,96 62,114"), 25, 42, 115)
    ).behind(BROWN, turned(box(38, 121, 46, 134), 25, 42, 115))
    d.behind(BROWN, tube("258,98 244,112", 4)).behind(LEAF, flower(264, 92, 14))
    d.wind(0, box(0, 140, 297, 162), box(0, 76, 297, 100)).wind(
        180, box(0, 108, 297, 132), box(0, 44, 297, 68)
    ).wall("112,136 172,136", "130,104 220,104", "52,72 206,72", "96,40 268,40")
    yield d.solo("158,184", "200,26", "184,120 160,88 110,56", medals=48)
