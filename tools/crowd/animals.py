"""The animals among the skies for a crowd."""

import math

import shapely

from game.sky.model import Sky
from game.sky.painting.pen import (
    BROWN,
    CREAM,
    DARK,
    GREY,
    ORANGE,
    PINK,
    RED,
    SUN,
    WHITE,
    WOOD,
    blob,
    box,
    cloud,
    limb,
    line,
    oval,
    poly,
    ring,
    splat,
    tube,
)
from game.sky.painting.scenery import deep, meadow, room
from tools.crowd.course import for_a_crowd
from tools.voyage.drawing import Drawing


def hedgehog() -> Sky:
    turns = [math.radians(58 + step * 7.6) for step in range(17)]
    spines = shapely.Polygon(
        [(200, 178)]
        + [
            (132 + (112, 126)[tip % 2] * math.cos(turn), 150 - (118, 140)[tip % 2] * math.sin(turn))
            for tip, turn in enumerate(turns)
        ]
        + [(22, 172), (34, 182)]
    )
    face = blob("186,62 222,78 250,112 282,128 274,152 226,178 170,182 160,120")
    body = spines | face | box(30, 140, 200, 184, 14)
    d = Drawing("The Hedgehog", "Swing round the apples and boop the nose.", "#9A6232", body, meadow)
    d.behind(BROWN, *(oval(x, 187, 15, 8) for x in (70, 108, 178, 212))).behind(DARK, oval(283, 133, 9))
    d.paint(WOOD, body)
    for x, y in line("70,70 56,120 110,46 100,104 82,160 156,52 140,164 150,100"):
        d.paint("#DDB583", poly(f"{x - 14},{y - 9} {x + 10},{y - 4} {x + 4},{y + 8}", 0.5))
    d.paint(CREAM, blob("196,66 226,76 256,108 292,126 280,160 226,186 186,186 190,150 180,110"))
    d.paint(BROWN, oval(196, 80, 12)).paint(PINK, oval(196, 80, 7), oval(218, 140, 11, 8)).eye(230, 114, 8)
    d.doodle("236,154 248,160 262,154").planets("124,76 124,146", 6)
    return for_a_crowd(d, "264,136", "52,116", "86,106 84,126 84,152 168,130")


def cow() -> Sky:
    head = oval(240, 74, 38, 46) | oval(242, 112, 44, 30)
    legs = [box(x, 140, x + 24, 196, 5) for x in (30, 62, 158, 190)]
    body = shapely.union_all([box(18, 30, 226, 168, 40), head, *legs])
    d = Drawing("The Cow", "Jump the patches. A stroke that stops in one is lost.", "#62667A", body, meadow)
    d.behind(WHITE, limb("24,60 11,80 11,116", 5)).behind(DARK, oval(11, 122, 5.5, 11))
    d.behind(SUN, limb("222,38 212,24 216,12", 8), limb("258,38 268,24 264,12", 8))
    d.behind(PINK, oval(282, 54, 12, 8, -20), oval(122, 168, 22, 14))
    d.behind(PINK, *(tube(f"{x},176 {x},186", 5) for x in (111, 122, 133)))
    d.paint(WHITE, body).paint(BROWN, box(0, 185, 297, 200)).paint("#EFE9E2", head.buffer(2.5))
    d.paint(WHITE, head).paint(GREY, oval(198, 54, 14, 9, 20)).paint(PINK, oval(198, 54, 9, 5, 20))
    d.paint(PINK, oval(242, 116, 44, 28)).paint("#E58FA6", oval(224, 108, 4, 6), oval(262, 108, 4, 6))
    d.paint(BROWN, cloud(240, 33, 17)).eye(224, 70, 8).eye(256, 70, 8).doodle("226,128 243,135 260,128")
    d.blot(splat(88, 56, 15, 10), splat(92, 142, 15, 10), splat(136, 99, 10, 16))
    return for_a_crowd(d, "243,113", "38,100", "76,88 76,112 172,104")


def piggy_bank() -> Sky:
    ear = poly("186,40 222,10 232,62", 4)
    legs = box(78, 150, 112, 198, 7) | box(168, 150, 202, 198, 7)
    body = oval(138, 106, 120, 82) | box(230, 80, 288, 134, 14) | ear | legs
    idea = "Gather the coins. Each hole leads to the other side."
    d = Drawing("The Piggy Bank", idea, "#DB4A6B", body, room("#CFE9DF", 186))
    d.behind("#F29BB2", limb("22,92 10,84 10,70 19,68 20,77 8,80", 3.5))
    d.behind("#E8B62E", oval(122, 20, 15)).behind(SUN, oval(122, 20, 12))
    d.paint("#FDDDE4", body).paint(PINK, box(262, 70, 297, 140), box(0, 188, 297, 200), ear.buffer(-5))
    d.paint(PINK, oval(216, 116, 14, 10)).paint("#B8627C", box(96, 32, 150, 38, 2.5))
    d.paint("#E58FA6", oval(280, 96, 2.5, 5), oval(280, 118, 2.5, 5)).eye(224, 80, 8)
    d.doodle("214,138 226,146 240,142").holes("108,66 108,146", "160,56 160,156")
    return for_a_crowd(d, "262,107", "52,106", "86,86 86,106 86,126 136,106 190,106")


def sheep() -> Sky:
    fleece, head = box(30, 32, 212, 158, 36), oval(250, 98, 36, 46)
    curls = (fleece.boundary.interpolate(step / 16, normalized=True) for step in range(16))
    wool = shapely.union_all([fleece, *(curl.buffer(22) for curl in curls)])
    idea = "Two breezes cross in the wool. So will you."
    d = Drawing("The Sheep", idea, "#8A74C9", wool | head | cloud(250, 52, 28), meadow)
    d.behind("#6B6480", *(tube(f"{x},160 {x},196", 12) for x in (66, 94, 158, 186)))
    d.behind("#B9B2CC", oval(283, 80, 9, 6, 50)).paint(WHITE, wool)
    for x, y in line("76,40 66,98 76,152 124,30 124,166 178,48 178,150"):
        d.paint("#ECE7F3", ring(x, y, 8, 5.5) - box(x, y, x + 9, y + 9))
    d.paint("#D3CDE2", head, oval(210, 78, 16, 8, -30)).paint(PINK, oval(208, 79, 9, 4, -30))
    d.paint(WHITE, cloud(250, 54, 32)).eye(236, 84, 7).eye(264, 84, 7).doodle("238,126 251,133 264,126")
    d.wind(45, tube("102,58 122,78", 26)).wind(-45, tube("102,138 122,118", 26))
    return for_a_crowd(d, "251,108", "42,98", "96,98 176,98")


def pufferfish() -> Sky:
    ball = oval(118, 105, 98, 86)
    spikes = [
        shapely.Polygon(
            [
                (118 + 98 * reach * math.cos(turn + side), 105 + 86 * reach * math.sin(turn + side))
                for reach, side in ((0.97, -0.1), (1.14, 0), (0.97, 0.1))
            ]
        )
        for turn in (math.radians(degrees) for degrees in range(40, 321, 20))
    ]
    tail = blob("200,82 236,76 280,46 284,80 278,105 284,130 280,164 236,134 200,128")
    d = Drawing(
        "The Pufferfish", "Skim a bubble, and it flings you at the tail.", "#D9B02E", ball | tail, deep
    )
    d.behind(ORANGE, *spikes).paint("#FFD9B0", tail).paint("#FFE9A8", ball)
    d.paint(ORANGE, *(tube(f"244,{105 + fan * 9} 284,{105 + fan * 24}", 2) for fan in (-2, -1, 1, 2)))
    d.paint(WHITE, ball & oval(112, 186, 130, 62)).paint(PINK, oval(76, 118, 9, 6), oval(126, 118, 9, 6))
    d.paint("#F8D67C", *(oval(x, y, 5) for x, y in line("92,38 110,30 104,52 140,34 160,44 194,76")))
    d.eye(82, 90, 13).eye(116, 90, 13).paint(RED, oval(98, 119, 10, 9)).paint(DARK, oval(98, 119, 4.5, 4))
    d.planets("160,80 160,130", 6)
    return for_a_crowd(d, "264,105", "54,105", "98,72 98,105 98,138 208,105")


PICTURES = (hedgehog, cow, piggy_bank, sheep, pufferfish)
