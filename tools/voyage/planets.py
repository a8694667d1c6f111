"""The Voyage's fifth chapter, which brings in planets."""

from collections.abc import Iterator

from game.sky.library.books import Page, Rival
from game.sky.painting.pen import (
    BROWN,
    DARK,
    GREEN,
    GREY,
    LEAF,
    LILAC,
    ORANGE,
    RED,
    SUN,
    WHITE,
    blob,
    both,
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
from game.sky.painting.scenery import cloth, meadow, night, party
from tools.voyage.drawing import Drawing

NAME, IDEA = "Corona Borealis", "Planets"
HOOT = Rival("Hoot", "hard", "2H", "owl", "Hoot thinks two strokes ahead, but has a short pencil.", 2)


def pages() -> Iterator[Page]:
    snow = oval(148, 156, 66, 48) | oval(148, 96, 46, 38) | oval(148, 46, 30, 26)
    d = Drawing(
        "The Snowman", "Each button pulls you in. Pass wide, and let it bend you.", "#6AA0DC", snow, night
    )
    d.behind(BROWN, both(tube("106,92 66,68 56,48", 3.5) | tube("66,68 46,68", 3))).behind(
        DARK, box(128, 5, 169, 24), box(116, 20, 181, 26)
    ).behind(RED, limb("172,68 200,72 222,62", 10))
    d.paint(WHITE, snow).paint(RED, tube("120,68 177,68", 9)).paint(
        ORANGE, poly("152,44 178,51 152,54", 0.5)
    ).eye(137, 36, 4).eye(160, 36, 4)
    d.planets("148,164 148,128 148,94", 8)
    yield d.solo("148,196", "146,50", "124,162 170,128 128,94")

    pod = blob("14,80 70,66 150,62 230,66 284,92 236,142 150,152 66,134")
    d = Drawing(
        "The Pea Pod", "Skim the peas. Near a planet a stroke runs further.", "#8AA145", pod, cloth("#FBD7B5")
    )
    d.behind(LEAF, limb("18,80 14,56 30,40 44,50 34,58", 4), oval(56, 38, 20, 9, -25)).paint(LEAF, pod).paint(
        "#DCF2C4", pod.buffer(-8)
    )
    d.planets("88,100 150,108 212,102", 11)
    yield d.solo("34,88", "262,96", "116,80 184,132")

    magnet = (ring(190, 105, 88, 16) & box(190, 0, 297, 210)) | box(40, 17, 192, 89) | box(40, 121, 192, 193)
    d = Drawing("The Magnet", "Let it swing you right round the bend.", "#D9604C", magnet, party("#DDEBF8"))
    d.behind(
        SUN,
        poly("30,40 12,52 22,54 10,70 32,54 23,51", 0.2),
        poly("30,144 12,156 22,158 10,174 32,158 23,155", 0.2),
    ).paint(RED, magnet).paint(GREY, box(30, 0, 82, 210))
    d.planets("204,105", 20)
    yield d.solo("112,56", "104,156", "196,58 250,105 170,150")

    segments = line("36,150 72,120 112,100 150,122 188,142 226,118")
    body = oval(254, 76, 32)
    for x, y in segments:
        body |= oval(x, y, 29)
    d = Drawing("The Caterpillar", "Over one and under the next.", "#8AA145", body, meadow)
    d.behind(
        DARK,
        *(
            tube(f"{x + side},{y + 20} {x + side},{y + 38} {x + side + 5},{y + 38}", 3)
            for x, y in segments
            for side in (-8, 8)
        ),
        limb("244,48 236,30 226,26", 2),
        limb("262,46 270,28 280,26", 2),
    )
    d.paint(GREEN, *(oval(x, y, 29) for x, y in segments[::2])).paint(RED, oval(254, 76, 32)).eye(
        244, 64
    ).eye(266, 64).doodle("244,94 256,99 270,92")
    d.planets("112,100 150,122 188,142 226,118", 8)
    yield d.solo("44,146", "252,84", "78,110 128,118 190,122")

    pan = oval(120, 105, 96) | box(200, 92, 290, 118, 12)
    d = Drawing(
        "The Fried Egg",
        "Hoot’s path is hidden behind the bacon. Swing round the yolk to cut it.",
        "#62667A",
        pan,
        cloth("#F7C9C9"),
    )
    d.paint(GREY, oval(120, 105, 88)).paint(BROWN, box(218, 80, 297, 130)).paint(
        WHITE, splat(112, 84, 56, 48)
    ).paint(RED, limb("114,104 118,124 110,146 116,168 114,196", 13))
    d.planets("114,84", 13).fence("114,97 118,124 110,146 116,168 114,200")
    yield d.task("cut", HOOT, "56,150 70,126 88,88", "136,186 140,146 129,58 196,100", "236,105")

    tree = poly("148,6 192,62 172,62 222,118 194,118 256,178 41,178 103,118 75,118 125,62 105,62", 2) | box(
        130, 170, 167, 203
    )
    d = Drawing("The Fir Tree", "Baubles, tinsel and soot, all the way to the top.", "#3E9B63", tree, night)
    d.paint(BROWN, box(120, 178, 180, 210)).behind(RED, box(70, 182, 100, 203)).behind(
        LILAC, box(196, 186, 232, 203)
    ).behind(WHITE, box(83, 182, 87, 203), box(212, 186, 216, 203))
    d.wall("100,118 170,118", "140,62 174,62").planets("148,150 184,108 130,66", 7).wax(
        limb("112,96 148,102 176,92", 11)
    ).blot(splat(96, 160, 14, 9), splat(172, 76, 9, 7))
    yield d.solo("60,172", "148,30", "206,160 118,106")

    crown = (
        poly("34,186 16,56 84,110 148.5,30 213,110 281,56 263,186", 3)
        | both(oval(18, 52, 11))
        | oval(148.5, 28, 16)
    )
    d = Drawing(
        "The Crown", "Every jewel has its pull. Choose your side.", "#D9B02E", crown, party("#D9C6F0")
    )
    d.paint(WHITE, box(0, 164, 297, 210)).paint(
        DARK, *(oval(x, 176, 1.6, 3.4) for x in range(58, 250, 30))
    ).paint(RED, both(oval(18, 52, 11)), both(star(60, 124, 10, 4, 0.6)))
    d.planets("104,140 193,140", 10).planets("148.5,92", 11)
    yield d.race(HOOT, "76,156 256,178", "148.5,30")
