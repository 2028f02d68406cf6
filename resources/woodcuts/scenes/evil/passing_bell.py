"""A half-muffled bell hangs over a body in its shroud."""

from woodcuts.fields import down, noise, rays, spot
from woodcuts.parts import buildings
from woodcuts.parts.church_bell import BODY, bell
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, poly, rect, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    niche = buildings.arch(300, 470, 400, 480, pointed=True)
    plate.flat(niche, 0.1 + spot(360, 200, 190, 170) * 0.8, rays(300, -200, 400), pitch=6)
    buildings.planks(plate, rect(-20, -20, 640, 62), 0.3, 42, 0)
    p = plate.at(300, 88, 1.2)
    p.black(BODY.grown(6))
    bell(p)
    muffler = blob(
        "-30,2! 10,-4 48,8 60,56 68,106 106,170 104,200 100,244! 84,232 66,246! 56,196 34,150 4,96 -18,50"
    )
    p.black(muffler, halo=2)
    p.white(strokes("-16,12 14,70 52,140 72,226; 6,10 36,70 72,146 88,214; 32,14 48,56 56,104", 2.2))
    p.red(
        limb("-55,38 0,30 58,40", 4.5) | limb("-56,46 0,39 59,42", 4.5) | limb("58,42 72,80 76,112", 4),
        edge=0.6,
    )
    plate.black(rect(0, 470, 600, 640))
    plate.flat(poly("50,488 550,488 560,590 40,590"), down((490, 0.7), (590, 0.3)) + noise(13, 300) * 0.4, 90)
    shroud = blob(
        "66,488! 58,462 68,436 90,424 104,423! 116,412! 122,424 136,426 146,442! 160,440 "
        "186,420 226,412 256,402 280,414"
        " 330,428 396,432 440,444 482,452! 502,418 518,410 530,440 532,488! 300,494"
    )
    plate.black(shroud.grown(6))
    plate.lit(-0.2, -0.9).solid(shroud, 0.95, 110, halo=0, cross=False, pitch=4.2, contrast=0.8)
    plate.solid(
        blob("66,448! 50,456 34,500 40,540! 54,526! 62,536! 60,490 68,470!"), 0.8, 90, pitch=4, halo=0
    )
    plate.black(
        strokes(
            "146,440 154,464 150,492; 156,440 164,464 160,492; 470,448 476,470 472,492; 480,450 "
            "486,470 482,492; 330,426 338,460 334,494; 340,428 348,460 344,494",
            4.5,
        )
    )
    plate.black(
        strokes(
            "180,446 220,462 270,424; 190,468 236,476 290,432; 356,446 410,456 464,464; 356,468 "
            "410,470 464,478; 114,420 98,452 76,474; 118,422 116,454 104,484; 122,428 134,456 "
            "130,484",
            2.6,
        )
    )
