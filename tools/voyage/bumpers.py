"""The Voyage's seventh chapter. It opens after the first, so bumpers are its only things."""

from collections.abc import Iterator

from game.core.plane import ahead
from game.sky.library.books import Page, Rival
from game.sky.painting.pen import (
    BLUE,
    BRIGHTS,
    BROWN,
    CREAM,
    DARK,
    GREEN,
    GREY,
    LILAC,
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
    ring,
    tube,
    turned,
)
from game.sky.painting.scenery import cloth, deep, desert, meadow, night, room
from tools.voyage.drawing import Drawing

NAME, IDEA = "Pegasus", "Bumpers"
DING = Rival("Ding", "medium", "HB", "rabbit", "Ding cannot pass a bumper without ringing it.", 0)


def pages() -> Iterator[Page]:
    cap = oval(148, 112, 122, 94) & box(0, 0, 297, 118, 8)
    stalk = blob("124,100 172,100 176,150 184,194 148,202 112,194 120,150")
    d = Drawing(
        "The Toadstool", "Brush past a bumper, and it kicks you further.", "#D9604C", cap | stalk, meadow
    )
    d.paint(CREAM, stalk).paint(RED, cap).paint(WOOD, box(0, 110, 297, 118) & cap)
    d.paint(WHITE, *(oval(x, y, 14) for x, y in line("188,50 104,44 66,88")), oval(132, 82, 25))
    d.eye(137, 160, 5).eye(159, 160, 5).paint(PINK, both(oval(128, 171, 5))).doodle("140,172 148,177 156,172")
    d.bumpers("132,82", 20).bumpers("188,50 104,44 66,88", 10)
    yield d.solo("146,136", "226,88", "148,112 176,94")

    glass, stand = oval(148, 84, 68), poly("116,140 181,140 198,202 99,202", 4)
    d = Drawing(
        "The Gumball Machine",
        "Every kick rings a higher note. Can you ring all five?",
        "#DB4A6B",
        glass | stand,
        room("#D5F0E4", 192),
    )
    d.behind(RED, oval(148, 20, 30, 11), oval(148, 9, 5)).paint(RED, stand).paint("#E3F3FC", glass)
    for number, colour in enumerate(BRIGHTS):
        sweets = line("96,112 110,128 128,140 148,144 168,140 186,128 200,112 88,92 208,92 124,122 172,124")
        d.paint(colour, *(oval(x, y, 7) for x, y in sweets[number :: len(BRIGHTS)]))
    d.paint(WHITE, limb("94,68 102,48 118,34", 5)).paint(GREY, box(132, 174, 165, 198, 8))
    d.bumpers("148,112 112,100 184,100 131,78 165,78 148,50 106,62 190,62", 10)
    yield d.solo("148,190", "148,27", "130,108 148,88")

    bell = (oval(92, 92, 72, 76) & box(0, 0, 297, 104)) | tube("30,104 154,104", 20)
    arms = [f"{x},104 {x - 7},130 {x + 5},158 {x - 4},188" for x in (40, 72, 104)]
    long_arm = limb("138,100 148,150 186,174 226,150 238,104 262,62", 34)
    d = Drawing(
        "The Jellyfish",
        "Keep to the outside of the bend, where the bumpers are.",
        "#C4629F",
        bell | long_arm,
        deep,
    )
    d.behind(PINK, *(limb(arm, 11) for arm in arms)).paint(LILAC, long_arm).paint(PINK, bell)
    d.paint(WHITE, limb("40,62 52,42 72,30", 6)).eye(70, 76, 9).eye(112, 76, 9).doodle("80,94 91,101 102,94")
    d.paint(RED, oval(52, 92, 7, 5), oval(130, 92, 7, 5))
    d.bumpers("124,146 156,186 212,186 252,140 216,96", 14)
    yield d.solo("92,56", "260,64", "150,146 222,150")

    tile = box(24, 48, 273, 164, 14)
    d = Drawing(
        "The Domino",
        "Ding’s path is behind the wall. Bounce off the bumper to cut it.",
        "#62667A",
        tile,
        cloth("#BFE3C0"),
    )
    pips = line("56,138 84,106 112,74 190,74 240,74 190,138 240,138")
    d.behind(GREY, box(28, 54, 278, 171, 14)).paint(WHITE, tile)
    for colour, (x, y) in zip((RED,) * 3 + (BLUE,) * 4, pips, strict=True):
        d.paint(colour, oval(x, y, 12))
    d.paint(GREY, tube("148,48 148,164", 4)).wall("148,48 148,110").bumpers("148,136", 14)
    yield d.task("cut", DING, "44,96 92,128 134,104", "158,60 160,102 196,106 222,104", "254,106")

    wheel, hub = oval(148, 98, 90), oval(148, 98, 44)
    d = Drawing("The Big Wheel", "Go round from car to car.", "#9B4FC2", wheel, night)
    spokes = [turned(tube("148,98 148,52", 2.5), 30 * number, 148, 98) for number in range(12)]
    d.behind(GREY, both(tube("148,98 92,204", 7)))
    for number in range(12):
        d.paint(BRIGHTS[number % 6], turned(poly("148,98 121,-2 175,-2", 0.1), 30 * number, 148, 98) & wheel)
    d.paint(CREAM, ring(148, 98, 70, 50)).paint("#5662AE", hub).paint(CREAM, *spokes).paint(
        RED, oval(148, 98, 11)
    )
    d.wall("148,141 148,189", " ".join(f"{x:.1f},{y:.1f}" for x, y in hub.boundary.coords))
    cars = (ahead((148, 98), number * 0.62 + 2.23, 82) for number in range(9))
    d.bumpers(" ".join(f"{x:.0f},{y:.0f}" for x, y in cars), 14)
    yield d.solo("134,162", "166,160", "84,98 148,34 212,98")

    neck = tube("120,140 168,96 196,40", 42)
    head = oval(222, 38, 42, 22, 12)
    legs = [tube(f"{x},150 {x},196", 13) for x in (50, 70, 112, 132)]
    body = oval(90, 140, 60, 32) | neck | head
    d = Drawing("The Giraffe", "Zigzag up the neck, from spot to spot.", "#D9B02E", body, desert)
    d.behind(SUN, *legs, limb("34,132 20,144 18,166", 4), oval(176, 20, 13, 6, 30))
    d.behind(BROWN, oval(18, 170, 4, 8), tube("196,20 194,9", 4), tube("210,20 211,9", 4))
    d.behind(DARK, *(box(x - 7, 196, x + 7, 204) for x in (50, 70, 112, 132)))
    d.paint(SUN, body).paint(CREAM, oval(256, 46, 20, 24)).eye(214, 29, 5).paint(DARK, oval(254, 40, 1.8))
    spots = "92,156 108,120 152,132 152,88 194,82 178,44"
    d.paint(ORANGE, *(oval(x, y, 13, 11, x) for x, y in line(spots + " 64,120 58,160")))
    d.doodle("238,52 248,56 258,53").bumpers(spots, 8)
    yield d.solo("44,140", "232,42", "126,134 178,78")

    face = blob("148.5,22 170,32 172,58 164,84 163,102 148.5,110 134,102 133,84 125,58 127,32")
    pony = oval(148.5, 122, 34, 62) | both(blob("130,96 84,52 18,30 22,84 40,136 76,176 130,164")) | face
    d = Drawing("The Winged Horse", "A wing each. Ring your way to the star.", "#8A74C9", pony, night)
    d.behind(LILAC, both(limb("130,30 119,50 121,70 114,84", 13))).behind(
        BROWN, both(oval(131, 18, 6, 13, -14))
    )
    d.behind(WOOD, both(tube("136,176 134,198", 12)))
    d.behind(SUN, both(box(127, 197, 141, 205)))
    for colour, radius in ((LILAC, 170), (BLUE, 122), (GREEN, 100), (CREAM, 78), (PINK, 56)):
        d.paint(colour, oval(148.5, 130, radius))
    d.paint(WOOD, oval(148.5, 122, 34, 62)).paint(BROWN, face).paint(CREAM, oval(148.5, 100, 18, 14) & face)
    d.paint(WHITE, poly("148.5,46 154,62 151,88 146,88 143,62", 1))
    d.paint(LILAC, blob("132,20 165,20 160,32 146,34 138,40")).eye(134, 56, 5).eye(163, 56, 5)
    d.paint(DARK, both(oval(141, 96, 1.8, 2.8))).doodle("141,103 148.5,106 156,103")
    d.wall("82,51 96,124", "215,51 201,124")
    d.bumpers("44,112 74,154 122,152 253,112 223,154 175,152", 9)
    yield d.race(DING, "36,50 261,50", "148.5,42")
