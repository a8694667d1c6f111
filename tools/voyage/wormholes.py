"""The Voyage's last chapter, which brings in wormholes."""

from collections.abc import Iterator

from game.sky.library.books import Page, Rival
from game.sky.painting.pen import (
    BROWN,
    CREAM,
    DARK,
    GREEN,
    GREY,
    LEAF,
    ORANGE,
    PINK,
    RED,
    SUN,
    WHITE,
    WOOD,
    blob,
    both,
    box,
    limb,
    line,
    oval,
    poly,
    splat,
    tube,
    turned,
    waves,
)
from game.sky.painting.scenery import meadow, night, party, room
from tools.voyage.drawing import Drawing

NAME, IDEA = "Gemini", "Wormholes"
REGULUS = Rival(
    "Regulus", "hard", "HB", "lion", "Regulus knows every trick, and saves his obstacles for the finish.", 1
)


def pages() -> Iterator[Page]:
    apple = blob("148,52 196,30 252,62 256,132 204,194 148,186 93,194 41,132 45,62 101,30")
    d = Drawing("The Apple", "Why go round the core? The worm did not.", "#D9604C", apple, meadow)
    d.behind(BROWN, limb("148,56 150,30 160,12", 6)).behind(LEAF, oval(184, 18, 24, 9, -10)).behind(
        PINK, limb("250,84 270,76 272,56 282,50", 10)
    ).behind(DARK, oval(283, 48, 1.5))
    d.paint(RED, apple).paint(CREAM, apple.buffer(-9)).paint(BROWN, both(oval(136, 112, 4, 9, 15))).wall(
        "148,52 148,164"
    ).holes("100,92 190,86")
    yield d.solo("62,78", "228,84", "84,128 206,130")

    cheese = poly("20,110 220,30 278,92 278,180 20,180", 3)
    d = Drawing(
        "The Cheese", "Match the colours. Only some holes lead onward.", "#D9B02E", cheese, room("#D8E8D0")
    )
    d.behind(GREY, oval(46, 58, 20, 12), oval(62, 44, 7), limb("28,60 14,52 12,36", 2)).behind(
        PINK, oval(62, 44, 4), oval(67, 60, 2)
    ).paint("#FFF0B0", poly("10,112 220,26 284,92"))
    d.paint(ORANGE, *(oval(x, y, 7) for x, y in line("44,168 130,166 250,120 196,166 150,84")))
    d.wall("100,78 100,160", "176,180 176,68", "230,180 230,100").holes(
        "72,126 124,128", "66,160 40,122", "154,150 200,128", "206,78 254,146"
    )
    yield d.solo("34,144", "262,166", "140,108 204,104")

    hat = box(92, 104, 205, 198, 6) | oval(148, 104, 92, 15)
    rabbit = oval(148, 74, 34, 28) | both(oval(128, 32, 12, 28, -14))
    d = Drawing(
        "The Magic Hat",
        "You leave a hole the way you went in. Go in facing the star.",
        "#8A74C9",
        hat | rabbit,
        party("#FCE3EC"),
    )
    d.behind(DARK, tube("226,190 280,140", 5)).behind(WHITE, tube("272,147 281,139", 5)).paint(
        WHITE, rabbit - oval(148, 108, 92, 15)
    ).paint(PINK, both(oval(128, 32, 5, 19, -14)), oval(148, 76, 4, 3)).paint(
        RED, box(90, 122, 207, 138)
    ).eye(136, 68, 4).eye(161, 68, 4)
    d.wall("62,106 222,106", "92,160 168,160").holes("124,144 156,84")
    yield d.solo("108,182", "170,26", "190,150 124,26")

    hills = oval(56, 96, 42, 46) | oval(148, 80, 46, 56) | oval(242, 96, 42, 46)
    tunnels = tube("50,100 40,176 100,184 112,150 186,150 198,184 256,176 246,100", 18) | tube(
        "148,100 148,150", 18
    )
    d = Drawing(
        "The Molehills",
        "Pop up, look round, and dive again.",
        "#9A6232",
        (hills & box(0, 0, 297, 104)) | tunnels,
        meadow,
    )
    d.behind("#A87C55", waves(104, 1, 40)).behind(GREY, oval(148, 22, 13, 15)).behind(
        PINK, oval(148, 17, 3.5), both(oval(130, 28, 6, 4))
    ).behind(DARK, both(oval(143, 12, 1.3))).behind(PINK, limb("72,134 82,128 90,136 98,130", 3))
    d.paint(WOOD, tunnels - box(0, 0, 297, 104)).blot(splat(148, 72, 12, 16)).holes(
        "72,80 120,84", "176,62 222,86", "170,92 32,90"
    )
    yield d.solo("46,132", "250,150", "56,62 146,40 262,82")

    phone = (
        poly("70,96 227,96 262,192 35,192", 10)
        | limb("44,62 84,36 213,36 253,62", 30)
        | both(oval(46, 68, 30, 20, -20) | box(96, 40, 114, 100))
    )
    d = Drawing(
        "The Telephone",
        "Regulus is a long way off, but he has a direct line. Stop him with one obstacle.",
        "#D9604C",
        phone,
        room("#DCEBD5", 190),
    )
    d.paint(RED, box(0, 0, 297, 90)).paint(WHITE, oval(148, 144, 38)).paint(
        GREY, *(turned(oval(148, 116, 6), degrees, 148, 144) for degrees in range(0, 300, 30))
    ).island(oval(148, 144, 13))
    d.holes("82,134 218,142")
    yield d.task("hold", REGULUS, "40,70 84,38 150,34", "120,184 60,178 72,152", "230,120")

    tower = (
        poly("120,62 177,62 196,186 101,186", 2)
        | box(108, 52, 189, 66)
        | box(124, 24, 173, 56)
        | poly("116,26 148,6 181,26")
        | blob("16,200 40,172 148,176 250,168 284,200 148,204")
    )
    d = Drawing(
        "The Lighthouse", "The stairs are slow. Slide, jump, and catch the draught.", "#D9604C", tower, night
    )
    d.behind("#FFF0B0", both(poly("126,40 4,14 4,72"))).paint(WHITE, box(0, 66, 297, 180)).paint(
        RED, box(0, 86, 297, 106), box(0, 130, 297, 152), box(0, 0, 297, 26)
    ).paint(CREAM, box(120, 26, 180, 52)).paint(GREY, box(0, 178, 297, 210))
    d.wall("102,178 172,178", "128,152 190,152", "110,130 166,130", "136,106 184,106", "120,64 156,64").wax(
        oval(140, 192, 84, 7)
    ).holes("240,188 126,118").wind(290, box(116, 68, 182, 104)).blot(splat(140, 166, 20, 7))
    yield d.solo("36,190", "144,40", "150,192 166,118")

    cherries = (
        both(oval(78, 146, 60, 54))
        | both(limb("84,100 104,56 148,24", 23))
        | oval(148.5, 24, 15)
        | box(130, 140, 167, 156)
    )
    d = Drawing(
        "The Cherries", "Twins. The quickest way up one is through the other.", "#DB4A6B", cherries, meadow
    )
    d.behind(LEAF, oval(196, 18, 34, 11, -8)).paint(
        GREEN, box(0, 0, 297, 100) - both(oval(78, 146, 60, 54))
    ).paint(WHITE, both(oval(46, 122, 6, 12, 35)))
    d.wall("36,124 136,120", "261,124 161,120").holes("100,168 208,104", "197,168 89,104")
    yield d.race(REGULUS, "82,172 268,140", "148.5,24")

    clock = (
        box(76, 66, 221, 176, 3)
        | poly("52,74 148,8 245,74", 2)
        | both(tube("112,170 112,192", 12) | oval(112, 194, 11))
    )
    d = Drawing(
        "The Cuckoo Clock",
        "Everything at once, and all of it ticking.",
        "#9A6232",
        clock,
        room("#DDE6F7", 205),
    )
    d.behind(LEAF, *(oval(x, y, 13, 6, x) for x, y in line("62,88 60,112 235,88 237,112"))).behind(
        SUN, tube("148,176 156,194", 2), oval(157, 197, 7)
    ).paint(RED, box(0, 0, 297, 74)).paint(CREAM, oval(148, 124, 42), box(132, 30, 165, 62, 12)).doodle(
        "148,124 148,94", "148,124 170,136"
    )
    d.wall("76,74 213,74", "104,150 221,150", "170,74 170,36").planets("148,122", 9).band(
        "78,168 98,150"
    ).wind(0, box(78, 76, 200, 92)).blot(splat(196, 60, 12, 7)).wax(box(104, 154, 216, 172)).holes(
        "196,128 96,62"
    )
    yield d.solo("185,194", "148,44", "140,163 110,104", medals=72)
