"""The taster's mouth, very close. One grape of wrath smoulders on his tongue."""

import random

from woodcuts.fields import across, contours, down, rays, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union

MOUTH = "0,-150 110,-166 196,-110 222,10 196,170 120,290 0,320 -120,290 -196,170 -222,10 -196,-110 -110,-166"


def _eye(p: Plate) -> None:
    p.black(
        strokes(
            "-84,34 -20,78 70,52; -70,70 0,106 84,72; 80,6 116,0"
            " 150,-14; 80,18 116,26 146,44; -84,-20 -30,-66 70,-34",
            5,
        )
    )
    white = blob("-76,18! -40,-34 20,-38 78,12! 10,44")
    p.black(white.grown(7).moved(0, -2))
    p.flat(white, down((-40, 0.4), (-5, 1)), 0, pitch=4)
    q = p.clipped(white)
    q.black(union(trees.branch(72, 10, a, 26, 2.4, a) for a in (170, 205)))
    q.flat(oval(-26, 26, 30), 0.45, rays(-26, 26, 22), pitch=4, edge=3)
    q.black(oval(-26, 28, 14))
    q.white(oval(-34, 16, 5))
    p.black(
        union(
            stroke([(x, y), (x + 16, y - 16), (x + 44, y - 10)], 6)
            for x, y, _ in along("-100,-112 -20,-84 90,-44", 9)
        )
    )


def _face(p: Plate) -> None:
    face = blob(
        "-330,-700! 330,-700! 372,-350 340,-80 310,170 220,410 110,520"
        " 0,536 -110,520 -220,410 -310,170 -340,-80 -372,-350"
    )
    tone = (
        1
        - spot(290, 0, 60, 190) * 0.6
        - spot(-296, 0, 50, 170) * 0.5
        - spot(170, -450, 130, 80) * 0.55
        - spot(-170, -450, 130, 80) * 0.45
        - spot(40, -226, 110, 30) * 0.7
        - spot(120, -320, 50, 80) * 0.5
        - spot(30, 440, 150, 50) * 0.6
    )
    cheeks = [(oval(x, -270, 100, 84), 0.7) for x in (-240, 240)]
    p.solid(face, tone, rings(0, 40, 1.15), depth=110, relief=cheeks, contrast=0.8, pitch=6, edge=4, halo=0)
    rng = random.Random(1)
    jaw = (face & rect(-400, -200, 400, 600)) - blob(MOUTH).grown(50)
    p.black(
        union(
            stroke([(x, y), polar(x, y, 90 - x / 6 + rng.uniform(-20, 20), 13)], 3)
            for x, y in jaw.scatter(17)
        )
    )
    p.black(
        strokes(
            "100,-310 214,-214 274,-40 250,190; 230,-230 304,-110 310,40; 20,-490 26,-560 14,-640", 10
        ).paired()
    )
    for flip in (False, True):
        _eye(p.at(-176 if flip else 176, -456, 1.05, 0, flip))
    nose = blob(
        "-34,-520! -46,-410 -72,-346 -112,-310 -108,-262 -56,-252"
        " 0,-226 56,-252 108,-262 112,-310 72,-346 46,-410 34,-520!"
    )
    p.clipped(rect(-200, -470, 200, 0)).solid(
        nose, 0.98, 10, relief=[(oval(0, -296, 60), 0.6)], halo=0, edge=3.5, pitch=5
    )
    p.black((oval(62, -270, 28, 14, -22) | stroke("66,-336 58,-310 62,-290", 4)).paired())
    p.black(union(oval(x, y, 1.8) for x, y in oval(0, -310, 44).scatter(14)))
    for x, y in ((-236, -340), (-262, -250), (226, -330)):
        p.white(blob("0,-40! 13,6 0,20 -13,6").moved(x, y), edge=3)


def _mouth(p: Plate) -> None:
    mouth = blob(MOUTH)
    lips = mouth.scaled(1.12, 1.17, (0, 80))
    p.flat(
        lips,
        0.6 + down((-210, 0.15), (-150, -0.2), (300, 0)) + across((-240, 0.15), (240, -0.15)),
        rays(0, 80, 240),
        pitch=7,
        edge=4,
    )
    p.black(mouth)
    q = p.clipped(mouth)
    q.flat(mouth, rings(0, 60).through((120, 0), (220, 0.36)), rings(0, 60))
    q.solid(limb("0,-90 0,-40 2,-10", 60, 26, 40), 0.55, 0, halo=0)
    rng = random.Random(4)
    for course, turn in (
        ("-186,-84 -110,-132 0,-124 110,-132 186,-84", 0),
        ("-200,90 -160,200 0,280 160,200 200,90", 180),
    ):
        for i, (x, y, _) in enumerate(along(course, 52)):
            if i != 5:
                tooth = blob("-23,-44! 23,-44! 25,20 18,38! -2,34! -20,40! -25,16")
                t = q.at(x, y, 1.08 - abs(x) / 600, turn + x / (-5 if turn else 14) + rng.uniform(-7, 7))
                t.solid(tooth, 0.98, 90, depth=14, pitch=4, halo=0)
                t.black(stroke([(rng.uniform(-12, 12), 38), (3, 18), (6, 0)], 3))
    tongue = blob("0,70 90,56 142,130 156,270 124,400 10,476 -110,410 -148,270 -140,130 -90,56")
    p.black(tongue.moved(12, 18).grown(4))
    p.solid(
        tongue,
        down((50, 0.2), (170, 0.95)),
        contours("-160,30 -70,-10 0,10 70,-10 160,30"),
        halo=2.5,
        edge=4,
        pitch=5,
        contrast=0.6,
        relief=[(limb("0,80 4,420", 50, 20), -0.8)],
    )
    p.black(
        union(stroke([(x - 4, y), (x, y + 4), (x + 4, y)], 2.4) for x, y in tongue.grown(-14).scatter(17))
    )
    p.black(stroke("0,70 -4,250 8,440", 9))
    p.black(union(trees.branch(*polar(4, 290, a, 70), a, 30, 6, a) for a in range(-20, 220, 34)) & tongue)
    p.black(oval(14, 322, 88, 50))


def _grape(p: Plate) -> None:
    p.black(limb("0,-76 8,-110 30,-130", 14, 10, 14), halo=2)
    p.flat(
        oval(0, 0, 84, 88),
        rings(-24, -26).through((50, 0.95), (120, 0.3)),
        rings(-24, -26),
        red=True,
        edge=4,
        pitch=5,
    )
    # The gleam on its skin is a skull.
    gleam = p.at(-28, -28, 1, 24)
    gleam.white(oval(0, -4, 24, 22) | rect(-13, 8, 13, 28))
    gleam.tint((oval(10, 0, 7, 8) | poly("0,7 4,16 0,16") | rect(3, 21, 6, 30)).paired())
    p.black(strokes("8,-76 34,-58 48,-30; 4,-76 14,-56 16,-36; 10,-78 44,-68 60,-50", 3.5))
    p.red(limb("20,80 26,120 16,160 22,206", 22, 9, 8, 20), edge=2)


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.solid(blob("-40,960! 350,1040 740,900! 740,1240! -40,1240!"), 0.4, 80, folds=44)
    p = plate.at(356, 610, 1, -7)
    _face(p)
    _mouth(p)
    for course in ("-50,220 -84,150 -50,90 -80,20 -60,-40", "60,220 96,150 66,80 96,10"):
        p.white(stroke(course, 10), edge=1.5)
    _grape(p.at(2, 262, 1, 8))
