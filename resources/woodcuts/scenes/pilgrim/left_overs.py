"""A market stall is hung with legs and arms like hams."""

import numpy as np

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, faces, ground, hands, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union

LEG = (
    "-88,0! 0,-16 88,0! 86,110 66,220 66,270 46,320 30,430 26,520 50,566"
    " 116,610 146,630 138,648 70,646 10,622 -40,612 -54,580 -38,520 -50,440 -78,360 -64,276 -62,236 -90,120"
)


def _hook(p: Plate, drop: float) -> None:
    p.white(limb([(0, -drop), (0, -52), (14, -34), (8, -10), (-8, -8)], 9, 10, 10, 4), edge=1.4)


def _stump(p: Plate, width: float) -> None:
    meat = oval(0, 0, width, width * 0.3)
    p.white(meat, edge=2.4)
    p.flat(meat.scaled(0.86, 0.76), 0.3 + noise(14, 6) * 0.2, 20, pitch=4, texture="gouge")
    p.clipped(meat).white(
        union(
            stroke([(0, 0), polar(0, 0, a, width / 2), polar(0, 0, a + 30, width)], 5).scaled(1, 0.3)
            for a in range(0, 360, 60)
        )
    )
    p.solid(
        limb("0,0 2,-28", width * 0.3) | oval(-5, -32, width * 0.16) | oval(9, -32, width * 0.16),
        1,
        pitch=4,
        halo=0,
    )


def _tag(p: Plate) -> None:
    p.white(line("0,0 0,34", 4), edge=1)
    p.white(poly("0,26 17,42 17,84 -17,84 -17,42"), edge=2.4)
    p.black(oval(0, 40, 3) | oval(-6, 62, 4) | oval(6, 70, 4))


def _leg(p: Plate, stocking: bool) -> None:
    leg = blob(LEG)
    forms = [(oval(36, 256, 28, 36), 0.6), (oval(-36, 370, 36, 76), 0.5), (oval(-12, 556, 14), 0.8)]
    p.black(leg.grown(7))
    p.solid(leg, 0.8 if stocking else 0.66, 14, relief=forms, halo=0, pitch=5)
    hairs = union(
        stroke("0,0 4,5 4,12", 2).moved(x, y)
        for x, y in (leg.grown(-10) & rect(-100, 20, 100, 480)).scatter(26)
    )
    p.black(
        hairs
        | strokes(
            "20,236 44,226 60,244; 22,286 40,294 56,282; -62,250 -40,256 -26,250; -24,544 -22,566 -4,570", 3.4
        )
    )
    if stocking:
        top = "-110,170 -40,196 30,190 100,166"
        wool = ground.below(top) & leg.grown(3)
        q = p.clipped(wool)
        q.solid(leg.grown(3), 0.95, 14, relief=forms, red=True, halo=0)
        q.black(
            union(
                stroke(
                    [(k * 76, 190), (k * 62, 270), (k * 60 - 18, 360), (k * 36 - 8, 470), (k * 32 - 4, 540)],
                    2.4,
                )
                for k in np.linspace(-0.85, 0.85, 9)
            )
        )
        q.black(
            strokes(
                "-42,500 -6,516 30,500; -42,522 0,538 34,524; -20,560 20,562 44,548; -52,570 -14,586 -4,620",
                5,
            )
        )
        p.solid(oval(134, 630, 22, 13, 14), 1.1, pitch=4, halo=0)
        p.white(oval(143, 627, 9, 5, 20), edge=1.4)
        q.shade(oval(-32, 592, 22), 0.5, 60, pitch=5)
        p.solid(limb("-76,184 -30,200 30,194 76,178", 30), 0.85, 90, red=True, halo=0)
        p.white(
            limb("-66,296 0,310 58,296", 11)
            | blob("56,298! 84,270 98,288")
            | blob("56,298! 98,306 90,326")
            | limb("56,298 72,340 64,374", 8, 10, 3),
            edge=2,
        )
    else:
        p.black(strokes("112,616 126,624 138,638; 100,622 114,632 122,646; 88,628 100,636 106,646", 4))
    p.black(
        limb("-86,70 0,96 86,66", 3)
        | union(line("0,-9 0,9", 3).at(x, y, 1, a + 12) for x, y, a in along("-80,72 0,96 80,68", 17))
    )
    _stump(p, 86)
    _hook(p.at(0, -20), 260)


def _arm(p: Plate, gesture: hands.Gesture) -> None:
    _hook(p.at(0, -20), 300)
    hands.hand(p, 6, 290, 130, gesture, 92)
    arm = blob("-38,0! 38,0! 42,60 30,130 38,180 24,280! -12,280! -24,200 -34,150 -30,120 -40,60")
    p.solid(arm, 0.74, 10, halo=0, pitch=4.5, relief=[(oval(10, 66, 26, 50), 0.5)])
    p.black(strokes("-4,132 12,140 30,132; 12,170 12,220 6,266", 2.4))
    props.rope(p, "-16,276 6,284 28,276", 11)
    _stump(p, 37)


def _awning(plate: Plate) -> None:
    for i in range(-1, 9):
        x, y = i * 88, 176 - i * 7
        top = 350 + (x - 350) * 0.72
        cloth = blob(
            f"{top},-30! {top + 64},-30! {x + 78},{y - 90} {x + 88},{y - 36}! {x + 86},{y + 10}"
            f" {x + 44},{y + 44} {x + 2},{y + 16} {x},{y - 30}! {x - 6},{y - 84}"
        )
        plate.solid(cloth, 1 if i % 2 else 0.2, 80, depth=26, contrast=0.7, halo=1.6)
        plate.shade(cloth, down((y - 36, 1), (y - 32, 0.45), (y + 6, 1)), -4, pitch=4.5)


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.04, 70)
    plate.solid(blob("470,1000! 490,920 590,880 720,920 740,1000!"), 0.12, 80, folds=30)
    faces.head(
        plate,
        596,
        820,
        150,
        faces.Face(mood="grin", age=0.9, gaunt=0.8, hat="hood", hat_tone=0.15, gaze=(-0.6, 0)),
        flip=True,
        turn=-6,
    )
    _leg(plate.at(92, 300, 0.62, 2, True), False)
    _arm(plate.at(636, 290, 0.95, -2, True), "open")
    _arm(plate.at(520, 262, 0.85, 2), "point")
    _arm(plate.at(200, 280, 0.78, 1, True), "limp")
    _tag(plate.at(40, 680, 0.9, 6))
    plate.flat(
        poly("-40,1000 740,960 740,1070 -40,1110"),
        0.84 - spot(380, 1040, 150, 26) * 0.7,
        -3,
        texture="gouge",
        edge=3,
    )
    buildings.planks(plate, poly("-40,1110 740,1070 740,1240 -40,1240"), 0.25, 50, -3)
    _leg(plate.at(346, 290, 1.1, 2), True)
    _awning(plate)
    for x, y, angle in ((70, 960, -112), (170, 950, -64), (120, 940, -90)):
        hands.hand(plate, x, y, 112, "claw" if angle < -100 else "limp" if angle > -80 else "open", angle)
    tub = blob("24,950! 120,970 216,948! 202,1070! 120,1088 40,1072!")
    buildings.planks(plate, tub, 0.6, 26)
    plate.black(limb("28,980 120,1000 212,978", 12) | limb("38,1044 120,1064 204,1042", 12), halo=1.5)
    cleaver = plate.at(590, 1054, 0.85, -8)
    cleaver.solid(limb("50,-52 126,-52", 20, 24), 0.3, 0)
    cleaver.flat(
        poly("-70,-66 54,-66 54,4 -76,12"),
        down((-60, 0.3), (-14, 0.55), (-10, 1)),
        0,
        edge=3,
        halo=2,
        pitch=4.5,
    )
    cleaver.white(oval(-52, -48, 6), edge=2)
    for x, y in ((262, 1062), (296, 1072), (436, 1064)):
        plate.solid(oval(x, y, 15), 1.1, pitch=4, halo=0)
        plate.black(oval(x + 3, y - 3, 6))
    for x, y in ((250, 800), (470, 760), (440, 830)):
        plate.white(oval(0, 0, 3, 6).at(x, y) | oval(7, -4, 7, 3, -30).paired().at(x, y))
