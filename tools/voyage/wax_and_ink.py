"""The Voyage's third chapter, which brings in wax, which is fast, and ink, in which no stroke may end."""

from collections.abc import Iterator

from game.sky.library.books import Page, Rival
from game.sky.painting.pen import (
    BLUE,
    BROWN,
    CREAM,
    DARK,
    GREEN,
    GREY,
    ORANGE,
    PINK,
    RED,
    SUN,
    WHITE,
    WOOD,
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
    tube,
    turned,
)
from game.sky.painting.scenery import cloth, deep, meadow, room
from tools.voyage.drawing import Drawing

NAME, IDEA = "Leo", "Wax and ink"
BRUNO = Rival(
    "Bruno", "medium", "2H", "bear", "Bruno plods with a short, true pencil, and never misses a cut.", 1
)


def pages() -> Iterator[Page]:
    sausage = tube("30,88 267,88", 36)
    d = Drawing(
        "The Hot Dog",
        "Mustard is as slippery as wax. Take the long way, fast.",
        "#9A6232",
        sausage | box(26, 46, 271, 92, 22) | box(18, 96, 279, 160, 28),
        cloth("#F8C0B8"),
    )
    d.paint(WOOD, box(0, 0, 297, 210)).paint(GREEN, tube("36,108 261,108", 9)).paint(RED, sausage).paint(
        CREAM, *(oval(x, 57 + x % 7, 3, 1.4, x) for x in range(60, 250, 19))
    )
    d.wax(limb("42,92 70,86 100,91 130,86 160,91 190,86 220,91 254,88", 20))
    yield d.solo("36,128", "262,128", "96,88 200,88")

    shell = oval(138, 105, 108, 84)
    d = Drawing(
        "The Ladybird",
        "Cross the spots, but never stop on one.",
        "#D9604C",
        shell | oval(244, 105, 36, 42),
        meadow,
    )
    d.behind(
        DARK,
        *(
            limb(f"{x},{y} {x - 6},{y + way * 16} {x - 18},{y + way * 22}", 3.5)
            for x in (100, 145, 190)
            for y, way in ((32, -1), (178, 1))
        ),
        limb("266,80 280,60 274,46", 2.5),
        limb("266,130 280,150 274,164", 2.5),
    )
    d.paint(RED, shell).paint(GREY, oval(244, 105, 37, 43) - shell).eye(260, 84).eye(260, 126).doodle(
        "32,105 244,105"
    )
    d.blot(
        *(
            oval(x, y, 14)
            for x, y in line("132,105 190,105 72,66 72,144 112,68 112,142 162,68 162,142 204,62 204,148")
        )
    )
    yield d.solo("74,105", "250,105", "104,94 160,118 212,88")

    candle = box(122, 50, 162, 182, 4)
    flame = blob("142,8 158,36 152,56 132,56 126,36")
    d = Drawing(
        "The Candle",
        "Wax carries you further than you think. Mind the soot.",
        "#C4629F",
        candle | flame | oval(138, 184, 122, 15) | ring(262, 160, 25, 11),
        room("#5F66A8", 194),
    )
    d.behind("#8F8CC0", oval(142, 36, 52)).behind("#D9C9B8", oval(142, 36, 32)).paint(
        BLUE, box(0, 171, 297, 210), oval(262, 160, 26)
    ).paint(ORANGE, flame).paint(CREAM, oval(142, 40, 8, 13))
    d.wax(box(122, 74, 162, 170), oval(164, 184, 66, 10)).blot(
        splat(108, 183, 26, 13), splat(208, 181, 14, 12), box(120, 52, 164, 72, 4)
    ).wall("122,56 144,56")
    yield d.solo("238,184", "142,36", "176,184 142,110")

    mantle = blob("282,105 250,66 190,64 150,78 150,132 190,146 250,144") | poly(
        "240,105 262,40 290,105 262,170", 4
    )
    arms = (
        box(60, 80, 160, 130, 20)
        | limb("90,88 60,60 34,62 20,42", 15)
        | limb("90,122 60,150 34,148 20,168", 15)
        | limb("80,105 46,100 18,108", 22)
        | limb("120,84 100,48 74,36", 14)
        | limb("120,126 100,162 74,174", 14)
    )
    d = Drawing(
        "The Squid", "Creep up to each cloud of ink, and then leap it.", "#9B4FC2", mantle | arms, deep
    )
    d.paint(PINK, poly("240,105 262,30 297,105 262,180") - oval(215, 105, 62, 42)).eye(128, 90, 9).eye(
        128, 120, 9
    ).paint(
        WHITE,
        *(
            oval(x, y, 2.2)
            for x, y in line("60,60 46,62 32,59 60,150 46,148 32,151 100,48 88,40 100,162 88,170")
        ),
    )
    d.blot(
        limb("82,76 78,105 82,134", 27),
        limb("168,60 162,105 168,150", 28),
        limb("222,56 216,105 222,154", 28),
    )
    yield d.solo("22,107", "262,105", "106,105 192,84 244,128")

    toast = box(40, 70, 257, 192, 12) | oval(96, 62, 68, 42) | oval(201, 62, 68, 42)
    d = Drawing(
        "Hot Buttered Toast",
        "Bruno is far out of reach. Or is he? Cut with one stroke.",
        "#9A6232",
        toast,
        cloth("#C9DDF7"),
    )
    d.paint(BROWN, toast).paint(CREAM, toast.buffer(-9)).wax(
        turned(box(78, 88, 170, 114, 7), -46, 122, 101)
    ).blot(splat(140, 150, 22, 12), splat(172, 116, 13, 11))
    yield d.task("cut", BRUNO, "90,178 64,164 84,140", "80,48 150,54 204,84 206,164", "236,160")

    cup = blob("56,52 140,48 224,52 212,124 176,164 104,164 68,124") & box(0, 52, 297, 210)
    d = Drawing(
        "Spilt Tea",
        "Slide along the saucer, bank into the cup, and keep out of the tea.",
        "#3FA39B",
        cup | oval(140, 178, 126, 17) | ring(228, 96, 36, 18) | oval(140, 52, 84, 15),
        room("#F9DDE0", 190),
    )
    d.behind(WHITE, *(limb(f"{x},34 {x - 6},24 {x + 4},16 {x},8", 4) for x in (110, 140, 170))).paint(
        WHITE, oval(140, 178, 127, 18) - cup
    ).paint(BROWN, oval(140, 52, 76, 10))
    d.paint(PINK, flower(124, 110, 9), flower(204, 88, 7), flower(110, 144, 9), flower(160, 144, 7)).wax(
        oval(112, 180, 78, 9)
    ).band("150,191 182,167").wall("96,161 140,165", "68,128 184,128", "110,76 222,76")
    d.blot(
        splat(214, 178, 17, 11),
        splat(160, 102, 20, 12),
        splat(96, 92, 14, 10),
        splat(194, 134, 13, 11),
        splat(220, 74, 9, 12),
    )
    yield d.solo("26,178", "170,54", "110,180 198,100")

    pot = blob("148,44 214,50 258,110 226,190 148,196 70,190 38,110 82,50") | box(76, 20, 221, 52, 12)
    d = Drawing("The Honey Pot", "The honey runs down both sides. So can you.", "#E5813F", pot, meadow)
    d.paint(BLUE, box(70, 14, 227, 48)).paint(CREAM, box(108, 92, 189, 150, 8)).paint(
        SUN, oval(148, 120, 17, 11)
    ).paint(DARK, box(141, 110, 145, 130), box(151, 110, 155, 130)).paint(
        WHITE, oval(142, 103, 6, 8), oval(155, 103, 6, 8)
    )
    d.wax(both(limb("92,52 66,90 62,130 84,172", 22))).blot(
        both(splat(120, 88, 21, 12)), both(splat(118, 146, 17, 10))
    ).wall("124,162 173,162")
    yield d.race(BRUNO, "122,32 175,32", "148.5,182")
