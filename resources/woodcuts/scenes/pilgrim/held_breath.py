"""An angel holds the breath for the last trumpet, with both cheeks blown out."""

import random

from woodcuts.fields import rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import birds, fire, hands, props, skies, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, ring, stroke, strokes, union


def _curl(p: Plate) -> None:
    course = "-34,14 -24,-20 8,-28 27,-4 14,20 -8,14 -8,-6 6,-6"
    p.solid(oval(0, 0, 35), 0.8, rings(0, 0), pitch=4.5, halo=0, edge=3.4)
    p.black(stroke(course, 6))


def _head(p: Plate) -> None:
    rng = random.Random(2)
    p.black(oval(0, -50, 180, 190))
    cheeks = oval(112, 84, 108, 104).paired()
    face = blob(
        "0,-200 110,-170 146,-70 160,10 130,160 56,204 0,226 -56,204 -130,160 -160,10 -146,-70 -110,-170"
    )
    p.solid(face | cheeks, 1.02, 60, contrast=0.55, depth=80, edge=5, halo=0, relief=[(cheeks, 0.5)])
    for side in (p, p.at(0, 0, flip=True)):
        side.shade(oval(66, -56, 64, 52), 1 - spot(56, -56, 70, 58) * 0.75, 20, pitch=5)
        side.white(oval(68, -50, 39, 34), edge=5)
        side.black(oval(62, -50, 12))
        side.white(oval(58, -54, 3.5))
        side.black(limb("20,-126 56,-116 96,-108 124,-80", 13, 14, 10, 2))
        side.black(strokes("34,26 70,-8 116,-16 164,0; 40,52 54,86 52,130 40,164 66,196", 7))
        side.black(
            strokes("20,-60 16,-20 30,10 36,30 22,42; 108,-56 124,-60 138,-70", 5) | oval(17, 36, 9, 5)
        )
        side.black(strokes("30,92 44,76; 38,112 66,104; 36,130 62,140; 0,-150 40,-150 86,-136", 4))
        side.shade(oval(112, 84, 104, 100), 1 - spot(170, 200, 170, 130) * 0.8, rings(30, -40), pitch=6)
        side.black(
            union(trees.branch(x, y, a, 30, 3, seed=a) for x, y, a in ((214, 70, 190), (190, 20, 150)))
        )
        side.black(trees.branch(104, -50, 180, 12, 2, seed=1) | stroke("138,-96 122,-128 130,-150", 4))
    p.black(strokes("-16,42 0,50 16,42; -26,192 0,184 26,192; -70,-160 0,-170 70,-160", 5))
    p.solid(blob("-36,116! -14,96 0,100 14,96 36,116! 14,136 -14,136"), 0.6, 90, edge=4, halo=0)
    for drop in ((-112, -108), (124, -26)):
        p.white(blob("0,-18! 9,6 0,15 -9,6").moved(*drop), edge=2.6)
    for course in (
        "-184,-30 -176,-140 -100,-222 0,-244 100,-222 176,-140 184,-30",
        "-150,-130 -84,-192 0,-208 84,-192 156,-124",
    ):
        for x, y, _ in along(course, 50):
            _curl(p.at(x, y, rng.uniform(0.85, 1.05), rng.uniform(0, 360)))


def _trumpet(p: Plate) -> None:
    tube = limb("0,0 400,0", 24, 44) | blob(
        "300,-19! 440,-36 520,-84 566,-176! 566,176! 520,84 440,36 300,19!"
    )
    p.black(tube.grown(4))
    p.solid(tube, 0.9, 0, red=True, contrast=0.8, halo=0, cross=False)
    for x, r in ((6, 25), (110, 25), (350, 34)):
        p.solid(oval(x, 0, 13, r), 0.9, 90, red=True, halo=0, edge=3.4)
    p.red(oval(574, 0, 84, 184), edge=4, halo=2)
    p.flat(oval(578, 0, 68, 164), 0.85 - spot(556, 0, 86, 170) * 1.3, rings(548, 0, 2.3), red=True, edge=3)
    p.white(stroke("380,14 470,34 500,60", 7))


def cut(plate: Plate) -> None:
    skies.night(plate)
    for side in (plate.at(330, 0), plate.at(330, 0, flip=True)):
        birds.wing(side, "150,760 230,640 290,500", "260,1130 420,900 440,520 380,250", 13, 0.95, 50)
    robe = blob("250,560 130,660 90,900 50,1260! 610,1260! 570,900 530,650 410,560")
    plate.solid(robe, 0.06, 80, folds=70, halo=3)
    plate.black(oval(330, 320, 302))
    fire.radiance(plate, 330, 320, 212, 262)
    plate.white(ring(330, 320, 282, width=26))
    plate.black(union(oval(*polar(330, 320, a, 282), 4) for a in range(0, 360, 6)))
    _head(plate.at(326, 378, 1.05, -9))
    _trumpet(plate.at(345, 500, 1, 79))
    hands.hand(plate, 292, 770, 180, "grip", -14, arm=0.4)
    sleeve = blob("170,640 110,720 60,860 100,930 190,920 262,950! 280,840 268,736! 190,770 210,680")
    plate.solid(sleeve, 0.1, 40, folds=40, halo=3)
    plate.solid(limb("266,738 280,840 262,946", 20), 0.95, 0, halo=0)
    props.coins(plate, oval(476, 1118, 56, 8, -11), 19)
