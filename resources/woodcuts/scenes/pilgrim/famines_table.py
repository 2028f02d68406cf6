"""A starved cook with a waist like a broom handle stands over a great red pie."""

from woodcuts.fields import down
from woodcuts.geometry import along
from woodcuts.parts import buildings, faces, fire, hands
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.06, 70, seed=7)
    _cook(plate)
    buildings.planks(plate, poly("-40,900 740,870 740,1240 -40,1240"), 0.88, 90, 4)
    _pie(plate)
    fire.wisp(plate, 190, 830, 130)
    fire.wisp(plate, 520, 830, 130)


def _cook(plate: Plate) -> None:
    for arm in ("238,545 170,660! 92,745! 95,620", "462,545 535,660! 618,750! 612,630"):
        plate.solid(limb(arm, 40, 24, 36, 24), 0.85, 20, halo=3)
    sleeve = blob("255,515! 205,530 150,610! 178,606! 180,640! 205,622! 222,645! 265,585")
    plate.solid(sleeve.paired(350), 0.55, 60, folds=18, halo=3)
    plate.solid(blob("330,750! 370,750! 470,830 510,930! 190,930! 235,830"), 0.9, 80, folds=30)
    chest = blob(
        "322,430! 378,430! 385,505 480,525! 450,620 375,710 364,770! 336,770! "
        "322,710 250,620 220,525! 315,505"
    )
    plate.solid(chest, 0.95, 10, halo=3)
    ribs = union(strokes("343,0 312,10 272,2", 9).moved(0, y) for y in (548, 570, 592))
    plate.black((ribs | strokes("342,530 300,518 250,532; 332,465 344,520", 7)).paired(350))
    plate.solid(
        blob("262,612! 350,622 438,612! 385,700 364,765! 336,765! 315,700"),
        0.85,
        80,
        depth=12,
        folds=22,
        edge=4,
    )
    plate.white(line("272,618 258,525", 13).paired(350), edge=2)
    plate.solid(blob("350,760! 280,725 272,770").paired(350), 0.9, 0, depth=6)
    head = plate.at(345, 345, turn=-9)
    head.white(
        strokes("-88,-85 -122,10 -118,110; -92,-85 -140,-10 -146,80; -85,-60 -106,30 -98,130", 6).paired(0)
    )
    faces.head(head, 0, 0, 280, Face("woman", "grief", 1, 1, hair="bald", nose=1.2), "front", neck=False)
    cap = union(oval(x, y, 68) for x, y in ((-100, -215), (-35, -250), (45, -248), (105, -210))) | rect(
        -92, -230, 92, -110
    )
    head.solid(cap, 0.97, 80, halo=3)
    head.black(strokes("-60,-130 -68,-190 -85,-235; -5,-130 0,-200 5,-265; 55,-130 65,-190 80,-230", 6))
    head.solid(blob("-100,-130! 0,-142 100,-130! 102,-78! 0,-92 -102,-78!"), 0.97, 90, depth=10)
    plate.solid(blob("82,500! 62,330 70,220! 125,330 128,500!"), 0.85, 90, depth=8, halo=3)
    plate.black(strokes("80,300 98,390 100,490", 6))
    plate.solid(limb("100,500 98,630", 24), 0.3)
    hands.hand(plate, 95, 630, 135, "fist")
    fork = (
        limb("612,620 618,420", 16)
        | limb("582,290 585,390 618,425 652,392 658,292", 4, 15, 20, 15, 4)
        | limb("618,420 620,285", 16, 4)
    )
    plate.solid(fork, 0.95, 90, halo=3)
    hands.hand(plate, 612, 640, 135, "fist", flip=True)


def _pie(plate: Plate) -> None:
    plate.black(oval(370, 1105, 310, 70))
    dish = blob("40,950! 660,950! 605,1095! 350,1150 95,1095!")
    plate.solid(dish, 0.25, 90, pitch=8, halo=3)
    plate.white(
        union(limb([(x, 1030), (350 + (x - 350) * 0.9, 1150)], 8, 3) for x in range(90, 640, 36))
        & dish.grown(-8)
    )
    top = oval(350, 935, 300, 115)
    plate.red(top, edge=3)
    plate.shade(top, down((820, 1), (1050, 0.65)), 0)
    for slant in (230, -230):
        for mid in range(-20, 760, 122):
            strip = limb(
                [(mid - slant / 2, 1060), (mid + slant / 12, 920), (mid + slant / 2, 810)], 34, 30, 22
            )
            plate.clipped(top).solid(strip, 0.95, 0, depth=8, halo=0)
    crust = along("45,940 130,1018 350,1052 570,1018 655,940", 40)
    for x, y, heading in along("50,925 140,850 350,818 560,850 650,925", 36) + crust:
        plate.solid(oval(x, y, 29, 19, turn=heading - 35), 0.95, 40, halo=0)
