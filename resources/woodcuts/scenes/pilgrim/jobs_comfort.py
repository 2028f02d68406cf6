"""An old man covered in red boils sits in a dunghill and points to the worst."""

import random

from woodcuts.fields import down
from woodcuts.geometry import polar
from woodcuts.parts import faces, fire, hands
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, strokes, union


def cut(plate: Plate) -> None:
    chance = random.Random(4)
    plate.flat(plate.whole, down((0, 0.7), (160, 1)), 0)
    fire.wisp(plate, 50, 560, 260, white=False)
    fire.wisp(plate, 650, 600, 260, white=False)
    heap = blob("-60,680! 80,520 200,420 350,390 520,440 640,560 760,680! 760,1260! -60,1260!")
    plate.solid(heap.ragged(14, 36), 0.06, 20, texture="gouge", contrast=0.4)

    trunk = blob(
        "260,400! 380,400! 420,480 510,520 490,680 450,830 470,1000! 190,1000! "
        "200,820 150,680 130,530 225,480"
    )
    arms = limb("485,550 565,660 630,760! 590,850", 84, 66, 58, 46) | limb(
        "155,555 105,680 75,795!", 84, 66, 58
    )
    plate.solid(trunk | arms, 0.92, 10, bump=0.3, contrast=0.7, halo=3)
    plate.black(
        strokes(
            "170,600 168,660 185,720; 478,600 482,660 470,720; 300,775 255,800 "
            "215,785; 345,775 390,800 435,780; 325,660 322,760",
            6,
        )
    )
    plate.black(
        strokes(
            "310,640 250,665 195,640; 310,690 255,715 200,690; 305,740 255,762 "
            "205,740; 300,530 230,520 170,540",
            8,
        ).paired(322)
    )
    plate.solid(blob("170,930! 330,950 480,920! 500,1060! 150,1060!"), 0.4, 20, folds=30)
    plate.solid(limb("250,1000 140,935 90,1060", 120, 104, 64), 0.92, 30, halo=3)
    plate.solid(limb("400,1000 510,850 570,1070", 130, 135, 70), 0.95, 30, halo=3)
    plate.solid(limb("78,792 160,815 250,820", 60, 66, 46), 0.88, 80, halo=0)
    hands.hand(plate, 250, 820, 205, "point", 4)
    plate.solid(blob("195,915! 300,935 375,915! 350,1050! 235,1050!").ragged(5, 16), 0.3, 70, folds=22)
    face = Face(mood="grief", age=1, gaunt=0.8, hair="tonsure", beard=1.2, nose=1.3)
    faces.head(plate, 325, 265, 370, face, turn=7, neck=False)

    boils = [
        (505, 850, 54),
        (290, 135, 22),
        (375, 130, 15),
        (245, 185, 13),
        (420, 175, 12),
        (255, 310, 16),
        (150, 560, 24),
        (108, 660, 17),
        (80, 780, 20),
        (170, 812, 14),
        (230, 590, 18),
        (420, 610, 23),
        (490, 550, 19),
        (565, 645, 20),
        (615, 745, 15),
        (370, 710, 19),
        (260, 715, 14),
        (300, 905, 20),
        (140, 935, 25),
        (545, 975, 19),
        (440, 965, 15),
        (105, 1015, 13),
    ]
    for x, y, size in boils:
        sore = oval(x, y, size * 1.1, size * 0.85, turn=x).ragged(size * 0.08, 14)
        specks = union(
            oval(*polar(x, y, chance.uniform(0, 360), size + chance.uniform(8, 18)), chance.uniform(2, 5))
            for _ in range(5)
        )
        plate.tint(sore | specks)
        plate.black(strokes("-8,3 -1,8 8,4 10,-2", 1.8).at(x, y, size / 11))

    front = blob("-60,1040! 120,1050 330,1020 560,1055 760,1020! 760,1260! -60,1260!").ragged(10, 30)
    plate.solid(front, 0.08, 10, texture="gouge", contrast=0.4, halo=0)
    straws = [(x, y, chance.uniform(-22, 22)) for x, y in front.scatter(48)]
    plate.white(union(limb([(x - 22, y - lean), (x + 22, y + lean)], 3, 1) for x, y, lean in straws))
    for place in range(10):
        x, top = 62 + place * 64, 1095 + place * 4
        stone = blob(f"-23,1172! -22,{top + 14} 0,{top} 22,{top + 16} 23,1172!").ragged(2, 14)
        plate.solid(
            stone.rotated(chance.uniform(-9, 9), about=(0, 1170)).moved(x, 0),
            0.8,
            depth=7,
            texture="stipple",
            halo=0,
        )
    for x, y, turn in ((90, 120, 40), (590, 110, -40), (560, 300, -80), (110, 310, 70), (630, 220, 10)):
        fly = plate.at(x, y, 1.2, turn)
        fly.black(strokes("-20,-16 0,-4 20,-16; -22,0 22,0", 3) | oval(0, 4, 9, 17) | oval(0, -16, 8))
        fly.white(oval(15, 11, 7, 17, turn=-35).paired(0), edge=2)
