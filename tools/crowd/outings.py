"""The rides and sights among the skies for a crowd."""

from game.sky.model import Sky
from game.sky.painting.pen import (
    BLUE,
    CREAM,
    DARK,
    GREY,
    ORANGE,
    PINK,
    RED,
    SUN,
    WHITE,
    box,
    oval,
    poly,
    star,
    tube,
    turned,
)
from game.sky.painting.scenery import meadow, night, party, sea
from tools.crowd.course import for_a_crowd
from tools.voyage.drawing import Drawing


def comet() -> Sky:
    tail = poly("236,56 130,24 22,10 36,42 8,52 26,80 6,105 26,130 8,158 36,168 22,200 130,186 236,154", 2)
    head = oval(236, 105, 53)
    d = Drawing("The Comet", "Ride the tail wind all the way to its nose.", "#27458F", tail | head, night)
    d.paint("#DDD3F7", tail).paint(
        "#CFE8FA", poly("236,62 60,40 96,70 30,80 70,105 30,130 96,140 60,170 236,148")
    )
    d.paint(WHITE, poly("236,66 140,66 164,88 110,105 164,122 140,144 236,144")).paint(ORANGE, head)
    d.paint("#FFEFB8", head.buffer(-4)).paint(PINK, oval(212, 112, 8, 6)).eye(226, 88, 8).eye(254, 86, 8)
    d.doodle("226,124 242,134 260,126")
    d.wind(14, tube("92,54 128,63", 22)).wind(-14, tube("92,156 128,147", 22)).planets("112,105", 6)
    return for_a_crowd(d, "270,107", "52,105", "84,84 84,126 176,105")


def airship() -> Sky:
    hull = oval(156, 92, 134, 72)
    fins = poly("14,12 52,12 104,44 104,140 52,172 14,172 28,92", 5)
    idea = "A gust blows up, and a gust blows down. Aim off!"
    d = Drawing("The Airship", idea, "#14A9CC", hull | fins, sea)
    d.behind(DARK, *(tube(f"{x},150 {x},176", 1.2) for x in (130, 160, 190)))
    d.behind(RED, box(116, 172, 206, 196, 10)).behind(WHITE, *(oval(x, 183, 5.5) for x in (136, 161, 186)))
    d.behind(GREY, tube("106,184 118,184", 3)).behind(SUN, oval(106, 176, 3, 8), oval(106, 192, 3, 8))
    d.paint("#FBBDB5", fins).paint(WHITE, hull).paint("#FDD9D3", oval(156, 92, 134, 52))
    d.paint(WHITE, oval(156, 92, 134, 32)).paint("#FDD9D3", oval(156, 92, 134, 11))
    d.paint(BLUE, hull & oval(300, 92, 48, 70))
    d.wind(50, box(96, 42, 128, 86, 8)).wind(-50, box(96, 98, 128, 142, 8))
    return for_a_crowd(d, "270,92", "40,92", "76,92 168,58 168,126")


def football_pitch() -> Sky:
    pitch, goal = box(10, 18, 262, 192, 4), box(250, 72, 290, 138, 4)
    idea = "Bend it round the defenders, or play it off the boards."
    d = Drawing("The Football Pitch", idea, "#3E9B63", pitch | goal, party("#5662AE"))
    d.paint("#CDEBB4", pitch).paint("#BDE3A0", *(box(x, 0, x + 21, 210) for x in range(10, 260, 42)))
    marks = [box(16, 24, 258, 186), box(214, 56, 258, 154), box(16, 56, 56, 154), oval(137, 105, 26)]
    for mark in marks:  # A paint has no holes, so each marking is painted in two halves.
        chalk = mark.boundary.buffer(1)
        d.paint(WHITE, chalk & box(0, 0, 297, 106, 0.1), chalk & box(0, 105, 297, 210, 0.1))
    d.paint(WHITE, tube("137,24 137,186", 2), box(258, 70, 297, 140))
    d.paint(GREY, *(tube(f"{x},72 {x},138", 0.8) for x in range(264, 290, 7)))
    d.paint(GREY, *(tube(f"259,{y} 290,{y}", 0.8) for y in range(77, 138, 7)))
    d.paint(WHITE, oval(137, 105, 13)).paint("#8C88A3", star(137, 105, 5, 5, 0.81))
    d.paint(
        "#8C88A3",
        *(turned(oval(137, 117, 4, 3), turn, 137, 105) & oval(137, 105, 13) for turn in range(36, 360, 72)),
    )
    d.band("70,24 204,24", "70,186 204,186").planets("96,68 96,142 190,105", 5.5)
    return for_a_crowd(d, "270,105", "32,105", "78,105 166,56 166,154")


def bus() -> Sky:
    body = box(10, 16, 288, 176, 20)
    idea = "Take the stairs: each hole comes out on the other deck."
    d = Drawing("The Bus", idea, "#D9604C", body - oval(66, 180, 26) - oval(226, 180, 26), meadow)
    d.behind(GREY, box(0, 188, 297, 215))
    for x in (66, 226):
        d.behind(DARK, oval(x, 180, 23)).behind(GREY, oval(x, 180, 12)).behind(WHITE, oval(x, 180, 5))
    d.paint("#FBB7AE", body).paint(CREAM, box(0, 80, 297, 92))
    d.paint("#E3F2FC", *(box(x, 30, x + 42, 68, 6) for x in range(24, 240, 52)))
    d.paint("#E3F2FC", *(box(x, 102, x + 42, 136, 6) for x in (24, 76, 180)), box(234, 102, 292, 136, 6))
    d.paint(CREAM, box(128, 100, 170, 178, 4)).paint(
        "#E3F2FC", box(132, 104, 147, 166, 3), box(151, 104, 166, 166, 3)
    )
    d.paint(SUN, oval(284, 152, 8)).paint(GREY, box(256, 166, 297, 180))
    d.holes("97,49 149,128", "97,123 149,49").band("186,86 222,86")
    return for_a_crowd(d, "268,86", "28,86", "70,86 201,49 201,119")


PICTURES = (comet, airship, football_pitch, bus)
