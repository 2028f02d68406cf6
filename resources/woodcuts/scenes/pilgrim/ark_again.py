"""The ark waits on a peak. It has two giraffes, after a fashion."""

import random

from woodcuts.fields import across, contours, down, noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import beasts, buildings, faces, ground, hands, interiors, props, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union

HEAD = "-26,-20 4,-32 34,-18 66,2 92,12 98,28 84,40 50,36 10,36 -24,20"
HORNS = limb("-6,-26 -16,-66", 13, 8) | limb("12,-26 8,-68", 13, 8)


def _giraffe(plate: Plate) -> None:
    course = "300,620 290,440 250,270 196,140"
    neck = limb(course, 84, 66, 52, 44)
    plate.black(limb(course, 60, 50, 40, 30).moved(17, -4).furry(14, 6, -20))
    plate.solid(neck, 1, 0, pitch=4.5, contrast=0.7, edge=3.4, halo=0)
    rng = random.Random(3)
    patches = (
        poly(
            [
                polar(0, side + i % 2 * 16, b + rng.uniform(-20, 20), rng.uniform(13, 19))
                for b in range(0, 360, 72)
            ]
        ).at(x, y, 1.15 - i * 0.025, a)
        for i, (x, y, a) in enumerate(along(course, 30))
        for side in (-42, -8, 26)
    )
    plate.clipped(neck).black(union(patches))
    p = plate.at(182, 124, 1.15, -8, flip=True)
    p.solid(blob("-20,-10 -46,-34 -74,-30! -54,-6 -24,6"), 0.7, 0, pitch=4)
    p.solid(blob(HEAD) | HORNS, 1, 60, pitch=4, contrast=0.7, edge=3.2, halo=0)
    p.black(
        oval(-17, -68, 8)
        | oval(8, -70, 8)
        | oval(84, 18, 6, 3, 40)
        | blob("8,-4! 36,0! 28,10 16,8")
        | strokes("4,-8 20,-14 38,-3; 96,30 74,30 56,24; 10,16 24,18 34,12", 3.4)
    )
    p.black(
        union(
            oval(x, y, 5, 4).ragged(1.5, 4) for x, y in ((-10, 2), (-2, 18), (14, 27), (-16, -12), (32, 27))
        )
    )


def _bones(plate: Plate) -> None:
    plate.black(line("470,600 492,200", 8), halo=3)
    for i, (x, y, a) in enumerate(along("420,590 424,430 446,300 486,200", 50)):
        p = plate.at(x, y, 1.05 - i * 0.035, a)
        joint = blob("-26,-19! -4,-11 14,-24! 26,-17! 28,0 26,17! 0,10 -26,20! -22,0")
        p.black(joint.grown(3))
        p.solid(joint, 1, 0, pitch=4, contrast=0.5, halo=0, edge=1)
        p.black(stroke("-14,0 0,-2 16,2", 4))
    for x, y in ((424, 440), (446, 300)):
        props.rope(plate, f"{x - 20},{y} {x + 20},{y + 8} {x + 60},{y - 4}", 7)
    p = plate.at(506, 176, 1.15, 14)
    skull = blob("-26,-20 4,-32 34,-18 62,-2! 70,10! 96,12 102,24! 60,24 20,22 -24,16") | HORNS
    p.solid(blob("-14,14! 6,24 50,34 92,38! 94,50! 40,50 0,52 -16,38"), 1, 0, pitch=4, edge=3.4, halo=0)
    p.solid(skull, 1, 60, pitch=4, contrast=0.5, edge=1.6, halo=0)
    p.white(oval(-17, -68, 7) | oval(8, -70, 7) | union(rect(x, 22, x + 6, 36) for x in range(26, 64, 8)))
    p.black(
        oval(12, -4, 14, 12)
        | stroke("50,2 70,10 92,16", 8)
        | union(rect(x, 18, x + 2.4, 34) for x in range(24, 64, 8))
    )


def _ark(p: Plate) -> None:
    buildings.planks(p, rect(-196, -130, 196, 30), 0.8, 26, 90, seed=2)
    for x in (-140, -50, 150):
        p.black(buildings.arch(x, -8, 48, 66))
    p.white(oval(-148, -40, 5, 3) | oval(-132, -40, 5, 3))
    beasts.serpent(p, "-50,-20 -70,-10 -84,-34 -60,-50", 11, tone=0.9, gape=False)
    p.black(buildings.arch(50, 10, 80, 96))
    faces.head(
        p, 50, -44, 56, faces.Face("man", "stern", 1, 0.6, hair="bald", beard=1.6, fair=True, gaze=(0.5, -1))
    )
    roof = blob("-236,-84! -204,-140 -176,-220! 0,-210 176,-220! 204,-140 236,-84! 0,-92")
    p.black(roof.moved(0, 12))
    buildings.tiles(p, roof, 0.85, 19)
    p.tint(roof)
    p.black(limb("-190,-226 0,-212 190,-226", 13))
    hull = blob(
        "-318,-130! -270,-20 -150,16 0,22 150,16 270,-20 322,-150! 312,20 230,150 100,196 -100,196"
        " -230,150 -306,20"
    )
    sheer = "-322,-70 -270,-20 -150,16 0,22 150,16 270,-20 322,-76"
    p.flat(
        hull,
        0.1 + spot(-150, 50, 150, 90) * 0.36 + noise(90, 8) * 0.1,
        contours(sheer),
        texture="gouge",
        pitch=4.5,
        edge=4,
        halo=2,
    )
    for drop in range(32, 200, 32):
        p.clipped(hull.grown(-4)).white(stroke(sheer, 3.4).moved(0, drop))
        p.clipped(hull).white(union(oval(x, y + drop - 14, 2.4) for x, y, _ in along(sheer, 56)))
    p.solid(
        limb(
            "-300,-164 -322,-170 -320,-120 -270,-20 -150,16 0,22 150,16 270,-20 324,-140 322,-190 298,-184",
            12,
            20,
            20,
            20,
            12,
        ),
        0.85,
        90,
        pitch=4,
    )
    p.white(poly("110,76 180,66 184,106 116,118"), edge=2)
    p.black(
        union(oval(x, y, 2.6) for x, y in ((120, 84), (172, 76), (175, 100), (124, 108)))
        | stroke("116,98 150,92 180,88", 2)
    )
    p.solid(limb("72,-6 100,0 124,-16", 20, 20, 16), 0.3, pitch=4)
    hands.hand(p, 124, -16, 42, "cup", -10)


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        down((0, 0.62), (160, 0.9), (500, 1), (800, 0.9), (1100, 0.6)) + noise(260, 30, 4) * 0.12,
        -4,
    )
    ground.mountains(plate, "-40,1150 50,1060 130,1130 330,1100 560,1140 640,1050 740,1140", 1240)
    plate.shade(
        poly("340,220 740,200 740,700 290,620"),
        across((340, 0.8), (420, 0)) + down((260, 0.12), (480, 0.3), (680, 0.85)) + noise(14, 300) * 0.16,
        96,
        pitch=7,
    )
    for x, y, radius in (
        (430, 130, 70),
        (660, 250, 70),
        (560, 230, 84),
        (470, 220, 60),
        (390, 200, 48),
        (650, 110, 96),
        (530, 90, 90),
    ):
        puff = oval(x, y, radius * 0.5) | union(
            oval(*polar(x, y, a + x, radius * 0.6), radius * 0.55) for a in range(0, 360, 45)
        )
        plate.flat(
            puff,
            rings(x + 14, y + 20).through((radius * 0.4, 0.1), (radius * 1.4, 0.5)),
            rings(x, y),
            pitch=5,
            edge=2,
            halo=1.2,
        )
    for ends in ("170,880 290,1080", "560,830 430,1060"):
        interiors.beam(plate, ends, 16, 0.4)
    crag = poly(
        "330,870 394,870 410,970 446,1010 456,1090 520,1150 550,1240 150,1240 190,1140 256,1090"
        " 276,1000 316,960"
    )
    plate.black(crag.grown(4), halo=2)
    ground.cliff(plate, crag, 0.8, 52, seed=4)
    plate.shade(crag, across((340, 1), (440, 0.2)), 70)
    skies.cloud(plate, 110, 1216, 330, seed=3)
    skies.cloud(plate, 610, 1226, 300, seed=8)
    _giraffe(plate)
    _bones(plate)
    _ark(plate.at(350, 716, 1, -7))
    props.chain(plate, "646,640 654,800 650,900", 20)
    p = plate.at(650, 900)
    p.black(
        line("0,0 0,76", 8)
        | line("-20,14 20,14", 7)
        | limb("-32,48 -20,70 0,80 20,70 32,48", 2, 10, 10, 10, 2),
        halo=2,
    )
