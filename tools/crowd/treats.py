"""The things to eat among the skies for a crowd."""

import shapely

from game.sky.model import Sky
from game.sky.painting.pen import (
    BROWN,
    CREAM,
    GREEN,
    LEAF,
    PINK,
    RED,
    WHITE,
    WOOD,
    box,
    limb,
    line,
    oval,
    poly,
    tube,
    turned,
)
from game.sky.painting.scenery import cloth, party
from tools.crowd.course import for_a_crowd
from tools.voyage.drawing import Drawing


def pizza() -> Sky:
    wedge = oval(290, 105, 274) & poly("330,105 0,-8 0,218") & box(0, 12, 286, 198, 12)
    wedge = (wedge & shapely.Polygon(line("300,105 20,4 0,105 20,206"))).buffer(-12).buffer(12)
    crust = limb("40,20 26,60 21,105 26,150 40,190", 28)
    idea = "Slide on the melted cheese, and keep off the olives."
    d = Drawing("The Pizza", idea, "#E5813F", wedge | crust, cloth("#F9BDB4"))
    d.paint(RED, wedge).paint("#FFF0C2", wedge.buffer(-4) - crust.buffer(5)).paint(WOOD, crust)
    for x, y in line("76,50 70,106 76,160 134,105 160,76 164,134 206,104"):
        d.paint("#F9B3A5", oval(x, y, 13)).paint("#FDD5CB", oval(x - 4, y - 3, 2), oval(x + 5, y + 4, 2.5))
    d.paint(GREEN, oval(108, 48, 9, 4, 30), oval(110, 162, 9, 4, -30), oval(188, 126, 7, 3, -50))
    d.wax(limb("92,72 112,78 134,72", 14), limb("92,138 112,132 134,138", 14))
    d.blot(oval(102, 105, 8, 6.5), oval(176, 105, 8, 6.5))
    return for_a_crowd(d, "246,105", "28,105", "154,105")


def ice_cream() -> Sky:
    cone = poly("118,34 304,105 118,176", 9)
    scoops = [(oval(62, 64, 50), PINK), (oval(62, 146, 50), "#CDEFD6"), (oval(104, 105, 46, 76), CREAM)]
    body = shapely.union_all([cone, oval(66, 105, 36), *(scoop for scoop, _colour in scoops)])
    idea = "Slip off the scoops, and bounce down the cone."
    d = Drawing("The Ice Cream", idea, "#C4629F", body, party("#CFE8FA"))
    d.paint("#F6DDB4", cone)
    for x in range(70, 270, 24):
        d.paint(WOOD, tube(f"{x},30 {x + 110},180", 2) & cone, tube(f"{x},180 {x + 110},30", 2) & cone)
    d.paint(CREAM, scoops[2][0], *(oval(x, y, 13) for x, y in line("130,52 140,78 143,105 140,132 130,158")))
    d.paint(PINK, scoops[0][0]).paint("#CDEFD6", scoops[1][0])
    d.paint(BROWN, *(oval(x, y, 2.6, 1.8, x * 7) for x, y in line("46,132 72,122 58,160 88,150 74,180")))
    d.paint(WHITE, *(oval(x, y, 3.4, 1.3, x * 9) for x, y in line("50,50 74,32 66,78 92,56 44,82")))
    d.band("152,52 236,84", "152,158 236,126").planets("112,62 112,148", 6)
    return for_a_crowd(d, "256,105", "42,105", "76,92 76,118 150,105")


def watermelon() -> Sky:
    whole = oval(148, 34, 142, 166)
    melon = (whole & box(0, 26, 297, 210)) - oval(128, 20, 17) - oval(150, 26, 17) - oval(172, 20, 17)
    idea = "The juice is quick, but do not stop on a pip."
    d = Drawing("The Watermelon", idea, "#3E9B63", melon, cloth("#BFE0F7"))
    d.paint(LEAF, melon).paint("#E9F7D8", whole.buffer(-8)).paint("#FDC9C4", whole.buffer(-15))
    pips = line("112,76 104,118 160,150 168,80 210,112")
    d.blot(
        *(
            turned(
                oval(x, y, 5.5, 8) | poly(f"{x - 5},{y - 3} {x},{y - 14} {x + 5},{y - 3}", 0.5),
                (148 - x) / 2,
                x,
                y,
            )
            for x, y in pips
        )
    )
    d.wax(limb("130,130 146,112 176,112", 11), limb("76,48 92,46 104,48", 11))
    return for_a_crowd(d, "258,50", "54,70", "136,76 190,140 214,70")


PICTURES = (pizza, ice_cream, watermelon)
