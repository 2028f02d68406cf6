"""A palm house by night, where a late husband is coming up nicely."""

from woodcuts.fields import noise, spot
from woodcuts.parts import buildings, skies, trees
from woodcuts.parts.faces import Face, head
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    skies.stars(plate, 470, 56, 4)
    dome = blob(
        "300,84! 390,116 446,200 456,290! 530,310 566,380 566,490! 34,490! 34,380 70,310 144,290!"
        " 154,200 210,116"
    )
    plate.white(
        rect(272, 56, 328, 96) | poly("260,60 300,30 340,60") | line("300,40 300,10", 4), edge=2.5, halo=1
    )
    plate.flat(dome, 0.55 + spot(300, 290, 220) * 0.7, 50, edge=6, halo=3)
    inside = plate.clipped(dome)
    for x, y, size in ((104, 400, 76), (500, 396, 80), (190, 440, 60), (420, 446, 60)):
        fronds = union(
            stroke("0,0 0.5,-0.2 1,0.05", 0.2).at(x, y, size, a, flip)
            for a in (-50, -10, 30)
            for flip in (False, True)
        )
        inside.black(fronds.ragged(4, 5) | limb([(x, y), (x + 4, 500)], 9))
    ribs = union(
        limb([(300, 86), (300 + d * 0.6, 130), (300 + d * 0.94, 210), (300 + d, 300), (300 + d, 490)], 3.5)
        for d in (-152, -112, -60, 0, 60, 112, 152)
    )
    ribs |= union(
        limb([(20, y + 14), (300, y - 8), (580, y + 14)], 3.5) for y in (136, 186, 240, 292, 350, 420)
    )
    inside.black(ribs | (limb("150,294 104,330 90,490", 3.5)).paired(300))
    inside.black(poly("400,190 440,196 420,210 446,240 408,232") | poly("60,360 88,356 80,384 88,420 66,396"))
    buildings.masonry(plate, rect(26, 470, 574, 520), 0.6, 17)
    plate.flat(rect(-40, 518, 640, 640), 0.16 + noise(30, 10) * 0.2, 0, texture="gouge")
    plate.black(limb("300,480 284,420 310,350 300,290", 28, 22, 18), halo=3)
    for x, y, turn, flip in ((296, 424, -22, False), (288, 408, 14, True), (306, 372, -14, False)):
        leaf = plate.at(x, y, 1, turn, flip)
        leaf.black(blob("0,0! 40,-26 90,-18 124,8! 80,24 36,20"), halo=2.5)
        leaf.white(strokes("8,0 60,-3 114,6; 30,-1 52,-18; 54,-2 76,-14; 34,0 54,16; 60,0 82,16", 3))
    for turn in range(0, 360, 36):
        petal = plate.at(300, 250, 1, turn + 8)
        petal.red(blob("30,0 64,-27 96,-20 116,4! 92,24 60,24"), edge=3)
        petal.black(strokes("56,-6 92,-6; 56,6 86,10", 2.5))
    head(plate, 300, 250, 128, Face("man", "asleep", 0.8, -0.2, hair="bald"), "front", turn=10, neck=False)
    plate.black(blob("296,272 314,278 318,292! 294,283! 270,284! 280,272"))
    plate.solid(poly("236,482 364,482 346,574 254,574"), 0.9, 90, halo=2)
    plate.solid(rect(226, 464, 374, 492), 0.95, 0, depth=7)
    plate.white(union(trees.branch(x, 570, a, 44, 8, x) for x, a in ((256, 175), (346, 5))))
