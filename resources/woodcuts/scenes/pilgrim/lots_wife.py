"""A woman of salt looks over her shoulder, while deer lick her waist away."""

import random

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, faces, fire, ground, hands, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _salt(plate: Plate, outline: str, folds: str, seed: int) -> None:
    block = blob(outline)
    plate.black(block.grown(3))
    plate.solid(
        block,
        1.0 + noise(30, 160, seed) * 0.08,
        80,
        depth=70,
        contrast=0.75,
        texture="stipple",
        edge=2.6,
        halo=0,
    )
    inside = plate.clipped(block)
    inside.shade(strokes(folds, 17).moved(7, 0), 0.58, 35, pitch=4.5)
    inside.black(strokes(folds, 4.5))


def _woman(plate: Plate) -> None:
    _salt(
        plate,
        "290,560! 430,560! 424,620! 396,644 390,672! 380,700 394,730! 404,756 436,772! 462,850 456,950"
        " 488,1040 556,1096! 470,1104! 440,1136! 360,1120! 300,1146! 250,1116! 190,1116! 232,1030"
        " 236,930 246,850 268,790! 306,772 316,744! 334,716 328,684! 322,654 296,626!",
        "300,790 272,900 280,1000 250,1116; 330,780 316,880 350,1000 360,1120; 366,776 372,880 420,990"
        " 470,1104; 410,780 424,880 440,970 510,1084; 306,950 312,1040 300,1140; 372,960 404,1040 436,1130",
        1,
    )
    plate.black(
        strokes(
            "322,640 360,654 408,634; 274,790 346,776 428,772; 338,690 350,700 360,698; 368,722"
            " 380,728 392,722",
            3.4,
        )
    )
    _salt(
        plate,
        "300,340 420,340 476,384 496,460 506,570 484,640! 452,590! 420,606! 360,596 296,606! 262,580!"
        " 226,660! 204,570 214,460 240,386",
        "262,430 256,510 262,580; 240,450 228,540 228,630; 456,430 456,520 452,590; 476,470 484,550"
        " 482,620; 280,450 300,530 350,580; 276,520 290,570 310,600",
        2,
    )
    _head(plate.at(-50, -44, 1.15))
    plate.solid(limb("266,786 346,790 436,772", 15), 0.9, 70, pitch=4, halo=0)
    # She went back for the keys.
    plate.black(line("300,790 296,850", 3) | ring(296, 862, 13, width=4))
    for turn in (-16, 20):
        plate.at(296, 870, 1, turn).black(
            ring(0, 10, 9, width=4.5) | line("0,18 0,74", 5) | poly("0,56 16,56 16,62 9,65 16,68 16,74 0,74"),
            halo=2,
        )
    shoulder = blob("300,340 400,500 300,600 204,570 214,460 240,386")
    hands.hand(plate.clipped(shoulder), 180, 400, 136, "limp", 32, tone=1)
    _crystals(plate)


def _head(plate: Plate) -> None:
    _salt(
        plate,
        "380,92 450,120 474,200 466,300 480,380 440,450 390,520! 336,470 300,400 300,330 270,200 300,116",
        "430,150 440,290 420,420 390,504; 400,300 380,400 376,480; 460,330 450,410 414,470; 340,350"
        " 334,420 356,470",
        3,
    )
    plate.black(blob("330,128 396,150 410,250 380,330 320,346 270,250 272,170"))
    face = faces.Face("woman", "calm", 0.25, 0.25, hair="bald", gaze=(-1, 0), tone=1)
    p = plate.at(330, 236, 1, -7, flip=True)
    faces.head(p, 0, 0, 210, face, neck=False)
    eye = blob("-40,2! -16,-15 12,0! -12,14")
    p.red(eye, edge=2)
    p.black(oval(-22, -1, 6) | stroke("-44,3 -16,-16 15,0", 5))
    p.white(oval(-24, -3, 2))
    p.white(union(poly("0,-7 5,0 0,7 -5,0").moved(-22 - i, 24 + i * 15) for i in range(4)), edge=1.4)
    p.white(blob("38,1! 52,-8 66,0! 52,7"), edge=2)
    _salt(
        plate,
        "250,196! 266,130 330,96 410,110 446,190 440,290 400,366 330,396 280,370! 350,340 392,270"
        " 384,190 330,158",
        "270,160 330,124 400,150 418,240 390,330 330,372",
        4,
    )


def _crystals(plate: Plate) -> None:
    rng = random.Random(2)
    for x, y, _ in along("176,1120 360,1150 536,1122", 24):
        p = plate.at(x, y + rng.uniform(-10, 12), rng.uniform(0.6, 1.3), rng.uniform(-30, 30))
        p.white(poly("-15,-8 0,-16 15,-8 15,10 0,18 -15,10"), edge=2)
        p.flat(poly("0,0 15,-8 15,10 0,18"), 0.3, 90, pitch=3.5, edge=1)
        p.black(stroke("-15,-8 0,0", 2.4))


def _deer(p: Plate, antlered: bool) -> None:
    """The tip of the tongue is at the origin."""
    legs = blob(
        "-196,230! -140,230! -152,310 -148,334 -156,400 -146,428! -172,428! -170,400 -168,330 -178,290"
    )
    legs |= legs.rotated(12, (-170, 230)).moved(-36, -4)
    body = blob(
        "-34,4 -40,24 -84,44 -116,72 -120,150 -136,240 -220,270 -400,250! -400,130! -240,130 -196,80"
        " -172,10 -140,-30 -100,-28 -66,-8"
    )
    ear = blob("-150,-4 -190,-36 -232,-34! -204,2 -164,16")
    if antlered:
        rack = limb("-130,-24 -166,-80 -176,-160 -150,-250", 15, 12, 9, 0)
        rack |= union(
            limb(tine, 10, 7, 0)
            for tine in (
                "-140,-42 -110,-66 -100,-100",
                "-170,-96 -138,-130 -132,-166",
                "-176,-150 -208,-190 -208,-232",
            )
        )
        p.black(rack | rack.rotated(-30, (-140, -16)), halo=2.5)
    p.solid(limb("-54,24 -24,28 0,14 6,-14", 12, 22, 24, 16), 0.4, 60, pitch=3.5, halo=1.5)
    p.white(stroke("-30,28 -2,14 6,-14", 3))
    p.solid(
        body | legs | ear,
        0.08 + spot(-124, 110, 24, 70) * 0.5,
        70,
        pitch=4.5,
        texture="gouge",
        halo=3.5,
        contrast=0.55,
    )
    p.white(
        strokes(
            "-166,2 -192,-14 -218,-28; -38,20 -60,24 -80,26; -88,42 -130,46 -150,20; -200,160 -192,220"
            " -184,270; -170,408 -164,405 -158,408",
            4,
        )
    )
    p.white(blob("-134,-2! -118,-12 -100,0! -116,6") | oval(-42, 6, 4, 2.4))
    p.black(oval(-115, -3, 6))
    if not antlered:
        p.white(union(oval(x, y, 4, 3) for x, y in oval(-250, 170, 80, 34).scatter(20)))


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole, down((0, 0.12), (380, 0.16), (560, 0.5), (650, 0.9)) + noise(300, 30, 2) * 0.17, 0
    )
    fire.smoke(plate, "620,620 600,500 640,360 590,200 640,40", 30, 150, 0.2, seed=3)
    fire.flames(plate, 620, 630, 150, 110, red=False)
    buildings.skyline(plate.clipped(rect(530, 0, 740, 650)), 640, 70, seed=4)
    plain = rect(-40, 640, 740, 1240)
    plate.flat(
        plain,
        down((640, 0.85), (900, 0.85), (1100, 0.55), (1200, 0.1))
        - spot(356, 820, 130, 420) * 0.85
        + noise(160, 10) * 0.12,
        0,
        pitch=5,
        edge=2,
    )
    plate.clipped(plain).black(
        union(trees.branch(*polar(350, 1100, a, 130), a, 70, 4, seed=a) for a in (10, 170, 195, 340))
    )
    ground.shadow(plate, 370, 1140, 260)
    _woman(plate)
    _deer(plate.at(332, 700, 1.02), antlered=True)
    _deer(plate.at(410, 748, 0.92, flip=True), antlered=False)
