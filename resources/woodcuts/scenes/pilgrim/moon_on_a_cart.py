"""The sleeping moon, roped to a handcart whose wheel has given way."""

import random

from woodcuts.fields import down, noise, rings, spot
from woodcuts.geometry import polar
from woodcuts.parts import (
    buildings,
    fire,
    ground,
    props,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def _night(plate: Plate) -> None:
    tone = down((0, 0.02), (480, 0.1), (800, 0.4), (900, 0.62)) + noise(220, 24) * 0.12
    plate.flat(plate.whole, tone, -2)
    # The stars have been taken off their hooks, all but one.
    hook = limb("0,0 0,14 -9,26 -2,38 10,32 11,24", 3.4, 3.4, 1.5)
    for x, y in ((612, 190), (664, 330), (524, 270), (56, 70), (126, 30)):
        plate.white(line([(x, 0), (x, y)], 1.4) | hook.moved(x, y))
    plate.white(line("584,0 584,470", 1.4))
    plate.black(oval(584, 500, 40))
    fire.radiance(plate, 584, 500, 30, 62)
    plate.white(poly([polar(584, 500, turn, 11 if turn % 60 else 30) for turn in range(0, 360, 30)]))
    plate.black(ground.below("0,905 200,890 480,915 700,896"))
    tone = spot(380, 1170, 420, 80) * 0.95
    plate.flat(ground.below("0,1040 350,1050 700,1030"), tone, -3, texture="gouge")


def _moon(plate: Plate) -> None:
    moon = blob(
        "560,62! 400,58 230,130 96,280 40,480 70,690 190,850 370,916 540,884 672,762! 560,796 470,786"
        " 424,756 420,716 384,686! 396,664 392,650 366,640! 398,626 400,612 376,586! 420,576 452,552"
        " 436,512 384,446 358,398! 374,356 366,290 390,200 460,116"
    )
    relief = [
        (oval(250, 545, 84, 70), 0.7),
        (oval(296, 410, 62, 40), -0.7),
        (oval(292, 420, 46, 25), 0.9),
        (limb("230,360 300,336 356,356", 30), 0.8),
        (oval(376, 736, 44, 36), 0.7),
    ]
    tone = (
        0.84
        + spot(400, 520, 70, 200) * 0.3
        + spot(200, 540, 90, 120) * 0.2
        - spot(350, 450, 20, 60) * 0.35
        - spot(372, 596, 44, 14) * 0.5
        - spot(356, 694, 40, 13) * 0.55
        - spot(284, 620, 20, 60) * 0.35
        - spot(320, 392, 44, 20) * 0.4
        - spot(290, 478, 50, 12) * 0.3
    )
    plate.white(moon.grown(5))
    plate.lit(0.7, -0.5).solid(
        moon, tone, rings(470, 480), relief=relief, red=True, bump=0.25, edge=3.5, halo=0, contrast=0.9
    )
    plate.black(strokes("236,416 270,442 310,444 346,420; 216,378 262,342 320,334 364,352", 12))
    plate.black(
        union(
            stroke([(x, y), (x - 4, y + 10), (x - 11, y + 19)], 4)
            for x, y in ((258, 434), (274, 442), (290, 445), (306, 444), (322, 438))
        )
    )
    plate.black(
        strokes("372,640 330,640 292,664; 366,526 340,546 346,572 376,580", 9) | oval(396, 564, 19, 7, -12)
    )
    plate.black(
        strokes(
            "244,404 290,380 342,400; 248,468 296,486 342,456; 236,492 290,510 336,486;"
            " 338,540 290,590 268,660 284,712;"
            "228,420 204,414 184,402; 228,430 204,436 186,448; 260,304 316,292 362,304;"
            " 280,270 326,260 364,270;"
            "380,686 354,682 332,694; 386,618 360,622 336,634; 330,760 366,786 420,784",
            4.5,
        )
    )
    rng = random.Random(2)
    for x, y, r in (
        (150, 340, 26),
        (104, 500, 20),
        (290, 170, 22),
        (150, 640, 30),
        (380, 116, 13),
        (230, 770, 19),
        (470, 846, 18),
        (190, 440, 10),
        (222, 236, 12),
        (566, 832, 9),
        (340, 846, 12),
    ):
        pit = oval(x, y, r * 0.8, r, rng.uniform(-20, 30))
        plate.flat(pit, 0.66, 60, pitch=4.5, red=True, edge=2)
        plate.black(pit - pit.moved(-r * 0.35, r * 0.2))
    plate.black(line("500,790 508,822 494,842 516,866 512,892", 4))


def _cart(plate: Plate) -> None:
    plate.solid(limb("190,930 90,880 22,872", 18, 14), 0.8, 20, texture="gouge")
    bed = plate.at(350, 945, 1, 11)
    buildings.planks(bed, poly("-212,-52 200,-52 182,36 -194,36"), 0.86, 29, 0)
    for x in (-180, -62, 66, 170):
        bed.solid(line([(x * 1.08, -70), (x, 44)], 17), 0.8, 90, depth=5, texture="gouge")
        bed.black(union(oval(x * (1.02 - y / 1400), y, 3) for y in (-36, -6, 22)))
    plate.black(limb("470,1004 506,1068", 20), halo=2)
    plate.black(oval(196, 1020, 96))
    props.wheel(plate.at(196, 1020, 0.98, 12), tone=0.95)
    broken = plate.at(510, 1064, 0.95, 24)
    broken.solid(
        ring(0, 0, 98, 62, width=22) - poly("0,0 20,-110 130,-70 120,-10") - poly("0,0 -60,90 -30,90"),
        0.95,
        halo=3,
    )
    for spoke in (
        "0,0 -92,6",
        "0,0 -60,-46",
        "0,0 -6,-58",
        "0,0 34,-30 70,-34",
        "0,0 50,-6",
        "0,0 70,40",
        "0,0 10,56",
        "0,0 -30,28",
    ):
        broken.white(line(spoke, 12), edge=2.5)
    broken.solid(oval(0, 0, 23, 19), 0.9)
    broken.black(oval(0, 0, 8, 6))
    plate.solid(line("330,1152 384,1164 436,1156", 20) | line("250,1166 310,1140", 11), 0.3, depth=5)


def cut(plate: Plate) -> None:
    _night(plate)
    _moon(plate)
    for course in (
        "196,150 290,214 380,224",
        "186,160 280,230 374,242",
        "56,640 150,720 250,810 290,886",
        "446,778 436,860 420,920",
        "466,784 500,860 530,936",
        "192,156 110,350 96,600 170,866",
    ):
        plate.shade(limb(course, 18).moved(-7, 9), 0.4, 30, pitch=4)
        plate.white(limb(course, 12))
        props.rope(plate, course, 15)
    _cart(plate)
    drop = blob("0,-22! 7,0 0,9 -7,0")
    plate.red(
        union(
            drop.at(x, y, s) for x, y, s in ((618, 862, 1), (622, 930, 1.2), (626, 1010, 1), (630, 1090, 1.2))
        ),
        edge=1.5,
        halo=1,
    )
    plate.red(blob("520,1166 580,1142 640,1126 684,1146 650,1176 580,1182").ragged(5, 16), edge=3)
    plate.black(ring(630, 1150, 26, 8, width=2))
