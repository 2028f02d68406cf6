"""A whole mountain, torn up by the roots, hangs over the king who called on it to fall."""

import random

from woodcuts.fields import down, noise, spot
from woodcuts.parts import figures, ground, props, skies, trees
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import limb, oval, poly, rect, stroke, union


def _peaks(plate: Plate) -> None:
    mass = poly(
        "22,610 70,480 104,420 140,318 176,362 204,350 250,230 284,190 336,56 372,104 392,112 430,220"
        " 470,280 492,326 544,262 580,350 606,386 640,500 680,606 350,650"
    )
    plate.white(mass, halo=3)
    rock = plate.clipped(mass)
    snowline = poly(
        "0,470 110,450 120,500 170,420 190,480 250,390 256,470 320,380 350,450 420,400 470,470"
        " 520,410 560,470 700,430 700,700 0,700"
    )
    rock.flat(snowline, 0.66 + noise(24, 70) * 0.25, 122, pitch=5.5)
    for face in (
        "336,56 344,150 322,200 368,270 346,340 400,420 384,490 440,620 580,620 520,440 492,326 420,60",
        "140,318 146,390 130,420 172,490 164,540 200,620 250,620 206,470 214,420 176,340",
        "544,262 540,340 560,390 548,440 600,530 596,620 700,620 640,300",
    ):
        rock.flat(poly(face).ragged(5, 20), 0.3 + noise(18, 70, 2) * 0.3, 62, pitch=5.5)
    rock.black(
        union(
            poly("4,-8 -20,20 -26,48 -58,92 -18,56 -10,30 6,16").at(x, y, size).ragged(2, 10)
            for x, y, size in (
                (340, 140, 0.7),
                (324, 204, 1.2),
                (356, 296, 1.3),
                (388, 420, 1.3),
                (256, 290, 0.8),
                (290, 430, 1.2),
                (140, 400, 0.9),
                (540, 330, 0.6),
            )
        )
    )


def _underside(plate: Plate) -> None:
    rng = random.Random(3)
    for x, y in ((70, 640), (130, 690), (196, 720), (500, 730), (570, 690), (636, 640)):
        plate.black(trees.branch(x, y, 90, 46, 9, seed=x))
    keel = poly(
        "20,604 350,590 682,602 650,662 600,676 572,722 500,734 462,784 410,792 356,890"
        " 310,800 256,786 220,738 150,724 112,680 54,664"
    ).ragged(5, 20)
    plate.black(keel)
    plate.white(
        union(
            stroke([(x, y), (x + (350 - x) * 0.07, y + rng.uniform(20, 54))], rng.uniform(2, 6))
            for x, y in (keel & rect(0, 640, 460, 900)).scatter(21)
        )
        & keel.grown(-6)
    )
    for x in range(44, 670, 27):
        foot = 634 - ((x - 350) / 62) ** 2 + rng.uniform(-6, 6)
        fir = poly(
            "0,-80 11,-52 5,-54 17,-26 9,-29 23,0 3,-4 3,8 -3,8 -3,-4 -23,0 -9,-29 -17,-26 -5,-54 -11,-52"
        )
        plate.black(fir.at(x, foot, rng.uniform(0.7, 1.2)), halo=2)
    plate.white(limb("24,614 180,638 350,648 520,638 678,612", 4, 10, 4).ragged(3, 12))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((330, 0), (560, 0.55), (720, 0.95)) + noise(320, 24) * 0.08, 0)
    skies.cloud(plate, 590, 200, 190, seed=2)
    _peaks(plate)
    _underside(plate)
    plain = rect(-40, 1030, 740, 1240)
    plate.flat(plain, 0.74 + noise(160, 14) * 0.2, 0, edge=2.5)
    ground.road(plate, "120,1240 330,1120 520,1060 600,1032", 260, 14)
    plate.flat(oval(350, 1126, 330, 56), 0.75 - spot(350, 1126, 400, 74) * 0.75, 0)
    pose = "15,-64 9,-57 11,-54 24,-52 22,-65 2,-54 13,-43 17,-56 -6,-26 17,-6 -8,-3 -12,-25 10,-4 -16,-2"
    king = Face(mood="stare", age=0.8, beard=1.2, fair=True, hair="bald")
    figures.figure(plate, 306, 1156, 320, pose, "robe", king, tone=0.85, red=True, hands=("open", "point"))
    crown = poly("-22,0 -32,-38 -15,-20 -9,-40 0,-20 9,-40 15,-20 32,-38 22,0")
    plate.red(crown.at(358, 936, 1.05, 8), edge=2.5)
    props.coins(plate, oval(480, 1154, 60, 12) | oval(170, 1150, 36, 8), 9)
    for x, y in ((96, 860), (200, 900), (250, 850), (470, 880), (540, 940), (620, 850), (140, 970)):
        plate.black(
            poly("-7,-5 4,-8 9,3 -2,9").at(x, y, 0.7 + x % 7 / 8, x) | stroke([(x, y - 46), (x, y - 14)], 2)
        )
