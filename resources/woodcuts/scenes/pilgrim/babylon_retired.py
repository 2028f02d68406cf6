"""A stout queen in a headcloth lifts a washing bat under her red drawers on the line."""

from woodcuts.fields import down
from woodcuts.geometry import along
from woodcuts.parts import buildings, faces, hands, props, trees
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.68), (120, 1)), 0)
    trees.foliage(plate, blob("-60,880! 150,840 400,880 600,830 760,860! 760,1260! -60,1260!"), 0.45, 22)
    for tier in range(6):
        wide, y = 85 - tier * 12, 850 - tier * 34
        plate.black(poly([(640 - wide, y), (645 - wide, y - 36), (640 + wide, y - 42), (640 + wide, y)]))
        plate.white(union(oval(x, y - 18, 3, 8) for x in range(652 - wide, 635 + wide, 16)))
    _washing(plate)
    _queen(plate)
    cup = blob(
        "490,990! 690,990! 665,1075 605,1115! 605,1150! 655,1185! 525,1185! 575,1150! 575,1115! 515,1075"
    )
    plate.solid(cup, 0.9, 90, halo=4)
    plate.black(oval(590, 990, 98, 20), halo=3)
    plate.black(union(oval(x, 1050, 8, 12) for x in (590, 620, 648)))
    plate.solid(
        limb("585,992 540,990 528,1060 530,1110 490,1128", 26, 38, 32, 32, 22), 0.85, red=True, halo=0
    )


def _washing(plate: Plate) -> None:
    props.rope(plate, "-30,70 200,118 450,122 730,60", 9)
    drawers = blob(
        "215,115! 370,132 520,112! 585,230 630,350 590,405! 470,425! 415,350 "
        "375,270! 345,350 305,425! 190,410! 160,340 180,220"
    )
    for x, y, turn in ((245, 420, 7), (532, 418, -10)):
        plate.solid(
            union(oval(step, 14, 15, 26) for step in range(-60, 61, 24)).at(x, y, 1, turn), 0.97, 90, depth=6
        )
    plate.solid(drawers, 0.85, 80, red=True, folds=60)
    plate.black(strokes("210,150 370,168 535,148; 372,170 375,270", 6))
    plate.black(union(limb([(x, 135), (x + (x - 370) * 0.12, 200)], 5, 1) for x in range(240, 520, 30)))
    plate.solid(blob("590,92! 660,78! 672,190 690,260 700,310 665,315 632,240 615,190"), 0.12, 0)
    for x, y in ((232, 112), (500, 112), (625, 82)):
        plate.white(poly("-10,-48 10,-48 13,38 3,38 0,0 -3,38 -13,38").moved(x, y), edge=3)


def _queen(plate: Plate) -> None:
    plate.solid(
        blob("110,880 300,850 480,890 560,1020 560,1250! 40,1250! 50,1020"), 0.12, 80, folds=50, halo=4
    )
    plate.solid(blob("190,860! 440,860! 440,980 320,1050 200,980"), 0.95, 10)
    plate.solid(blob("170,1070! 320,1090 460,1070! 490,1250! 140,1250!"), 0.93, 85, folds=45)
    for x, y, _ in along("200,880 250,965 320,990 400,960 440,880", 26):
        plate.solid(oval(x, y, 13), 0.95, halo=0)
    plate.solid(limb("150,960 85,1060", 140, 130), 0.14, 20, folds=30, halo=3)
    plate.solid(limb("85,1060 70,950 85,810", 105, 100, 56), 0.88, 10, halo=4)
    bat = blob("-11,190! -11,20 -44,-15! -50,-160 0,-185 50,-160 44,-15! 11,20 11,190!")
    buildings.planks(plate.at(84, 620, turn=-3), bat, 0.3, 110)
    hands.hand(plate, 85, 815, 200, "fist", -88)
    head = plate.at(335, 735, 1.06, 5)
    head.solid(oval(-8, -45, 168, 150), 0.3, 30, folds=30, halo=4)
    faces.head(
        head, 0, 0, 330, Face("woman", "calm", 0.7, -0.8, hair="bald", gaze=(-0.5, -1)), "front", neck=False
    )
    cloth = blob("-160,-20! -150,-130 0,-195 150,-130 155,-20! 100,-78 0,-98 -100,-78") | blob(
        "140,-90! 200,-150 240,-140! 205,-90 235,-30! 180,-40"
    )
    head.black(cloth, halo=3)
    head.white(union(oval(x, y, 7) for x, y in cloth.scatter(34)) & cloth)
    crown = head.at(-15, -150, turn=-10)
    crown.solid(
        poly("-100,0 -135,-115 -72,-62 -58,-135 -20,-66 10,-145 35,-66 75,-130 82,-58 138,-108 100,0"),
        0.14,
        90,
        depth=9,
        edge=4,
        halo=4,
    )
    crown.solid(rect(-104, -26, 104, 8), 0.95, 0, depth=6)
    crown.red(union(oval(x, -9, 11) for x in (-70, -24, 24, 70)), edge=2)
    head.red(blob("-42,103! -14,88 0,94 14,88 42,103! 0,124"), edge=2)
    head.black(strokes("-44,103 0,105 44,103", 5) | oval(-72, 62, 6))
    head.solid(ring(-135, 85, 22, 30, width=9).paired(0), 0.9, halo=2)
    head.black(strokes("-80,-8 -92,-20; -66,-12 -74,-27; -50,-14 -54,-29", 4).paired(0))
