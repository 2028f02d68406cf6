"""A nail stands through a bare foot, and a red line climbs the shin."""

from woodcuts.fields import down
from woodcuts.parts import buildings, ground
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.05), (300, 0.16), (600, 0.32)), -8, texture="gouge")
    ground.grass(plate, rect(0, 540, 600, 610), 50, 50, white=True)
    buildings.planks(
        plate, poly("-40,420 540,372 580,384 548,396 596,412 566,426 600,444 -40,510"), 0.72, 46, -5
    )
    plate.flat(poly("-40,510 600,444 590,484 -40,556"), 0.3, -5, edge=3, halo=2)
    foot = blob(
        "96,-40! 112,90 142,220 138,296 112,366 122,424 184,436 262,412 350,428 420,426 478,424 508,404"
        " 492,376 440,362 350,318 276,266 256,190 266,60 276,-40!"
    )
    plate.solid(
        foot,
        0.96,
        10,
        edge=4,
        halo=3,
        relief=[(oval(190, 300, 26), 1), (oval(156, 320, 14, 44), -0.6), (oval(260, 410, 60, 26), -0.6)],
    )
    for x, y, size in ((446, 398, 1), (424, 412, 0.92), (398, 422, 0.82), (372, 428, 0.7)):
        toe = plate.at(x, y, size)
        toe.clipped(rect(-14, -60, 90, 60)).solid(limb("-40,-16 10,-6 42,10", 32, 30, 28), 1, halo=0, edge=3)
        toe.white(oval(40, 4, 10, 7, 25), edge=2)
    plate.white(oval(486, 384, 15, 8, 28), edge=2.5)
    plate.black(
        strokes(
            "170,300 184,326 210,318; 280,310 340,350 400,378; 134,400 160,416 196,414; 156,220 158,270"
            " 146,320",
            4,
        )
    )
    plate.red(
        oval(338, 350, 36, 22, 25).ragged(5, 9) | limb("332,360 326,400 330,440 322,500", 16, 9, 16, 10)
    )
    plate.red(
        limb("330,344 280,316 236,268 226,210 200,150 208,84 186,20 190,-20", 15, 12, 10)
        | strokes(
            "280,316 250,330 224,362; 226,214 244,170 238,120; 202,156 170,124 156,76; 238,270 206,256"
            " 180,226",
            8,
        )
    )
    nail = plate.at(338, 352, 1, 14)
    nail.black(oval(0, 0, 21, 9))
    nail.solid(poly("-12,0 -16,-100 -26,-186 10,-192 17,-102 12,0"), 0.8, 90, red=True, edge=3, halo=3.5)
    nail.solid(oval(-9, -192, 54, 17, -10), 0.8, 0, red=True, depth=8, edge=3, halo=3.5)
    nail.black(
        union(oval(x, y, 3, 4) for x, y in rect(-10, -170, 10, -10).scatter(15))
        | strokes("-22,-164 -6,-162 10,-168; -20,-152 -4,-150 10,-156", 3)
    )
    nail.white(stroke("-5,-20 -8,-90 -13,-140", 4))
    plate.solid(limb("540,400 536,330! 562,296", 12) | oval(564, 294, 20, 6, 38), 0.8)
