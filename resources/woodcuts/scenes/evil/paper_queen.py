"""A giant wasp on her comb chews the edge of a paper face."""

from woodcuts.geometry import along, polar
from woodcuts.parts.faces import Face, head
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    cell = poly([polar(0, 0, a, 39) for a in range(30, 390, 60)])
    for row in range(11):
        for column in range(10):
            x, y = column * 74 - row % 2 * 37, row * 64 - 10
            plate.flat(cell.moved(x, y), 0.36, 0, pitch=4)
            plate.black(cell.at(x + 2, y + 2, 0.76))
            if (row * 3 + column * 5) % 7 == 0:
                head(
                    plate.clipped(cell.at(x + 2, y + 2, 0.72)),
                    x + 2,
                    y,
                    56,
                    Face("child", "asleep", 0, 0, "bald"),
                    "front",
                    neck=False,
                )
    p = plate.at(304, 222, 1, 8)
    p.black(oval(0, 80, 215, 290).ragged(10, 24))
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        wing = blob("80,-30! 170,-150 320,-215 330,-150 230,-50")
        q.white(wing, edge=4, halo=2)
        q.black(
            strokes(
                "90,-35 200,-140 320,-200; 90,-35 220,-110 325,-160; 110,-36 220,-75"
                " 290,-105; 200,-140 220,-110 220,-75; 265,-175 275,-135 262,-90",
                4,
            )
        )
        q.solid(limb("110,40 225,0", 26, 14, 20) | limb("225,0 268,130 250,250", 18, 12, 1), 0.7, 0, halo=0)
    p.solid(oval(0, 20, 150, 125).furry(24, 12), 0.16, 90, texture="gouge", halo=3)
    skull = blob("0,-112 75,-108 128,-62 128,20 84,88 0,112 -84,88 -128,20 -128,-62 -75,-108")
    p.white(
        poly("-66,-100 -88,-178 -44,-140 -30,-200 0,-146 32,-204 46,-140 90,-174 66,-100"), edge=4, halo=3
    )
    p.black(strokes("-60,-130 0,-138 60,-130; -60,-119 0,-127 60,-119", 3))
    p.solid(skull.furry(10, 10, -90), 0.95, 0, halo=3, edge=4)
    p.black(
        blob("0,-108! 60,-104 48,-60 20,-40 30,-8 0,8!").paired()
        | blob("0,14! 16,24 6,50 0,88!").paired()
        | stroke("20,40 30,54 22,76", 8).paired()
    )
    p.red(oval(0, -88, 8) | oval(17, -70, 7).paired())
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        eye = blob("66,-100 112,-88 138,-30 122,34 84,62! 78,10 40,-14! 62,-44")
        q.solid(eye, 0.8, 50, red=True, edge=5, halo=0, pitch=7)
        q.shade(eye, 0.7, -40, pitch=7)
        q.white(stroke("86,-82 108,-62 116,-30", 8))
        q.black(
            limb("18,-26 50,-110 110,-160", 18, 13, 16) | limb("110,-160 175,-150 215,-85", 16, 17, 4), halo=3
        )
        q.black(stroke("26,8 58,40 50,80 0,100", 5))
    p.black(blob("-70,84 0,92 70,84 50,170 -50,170"))
    mask = p.at(6, 232, 1.22, -16)
    head(mask, 0, 0, 175, Face("woman", "grief", 0.3, 0.2, "bald", eyes="hollow"), "front", neck=False)
    mask.black(poly("-50,-92 -30,-58 -18,-72 0,-30 10,-62 28,-50 46,-92") | line("0,-34 6,-20 -2,-8", 3))
    mask.black(strokes("-56,40 -40,46 -24,44; -50,52 -38,58 -26,56; 24,-26 40,-32 56,-28", 2))
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        arm = limb("120,100 180,190", 28, 16, 22) | limb("180,190 130,255 66,262", 18, 13, 2)
        spurs = union(
            limb([(x, y), polar(x, y, a - 50, 24)], 7, 0) for x, y, a in along("125,110 180,190 130,255", 20)
        )
        q.solid(arm | spurs, 0.8, 30, halo=0)
        jaw = blob("54,76! 94,60 112,115 80,178 14,212! 50,168! 20,166! 56,140! 26,132! 60,112! 38,102!")
        q.solid(jaw, 0.1, 60, halo=3.5, contrast=1.3)
        q.white(stroke("88,78 96,122 66,174", 6))
    p.red(limb("-6,102 -8,130 -6,165", 12, 4, 9) | limb("14,100 14,135", 8, 3, 6))
