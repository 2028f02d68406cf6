"""A fat, mild, haloed sheep stands among daisies, and what is left of a pilgrim."""

import random

from woodcuts.fields import Field, across, down, rays, rings, spot
from woodcuts.geometry import polar
from woodcuts.parts import bones, fire, ground, hands
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _fleece(plate: Plate, mass: Shape, tone: Field, size: float, seed: int) -> None:
    rng = random.Random(seed)
    plate.solid(
        mass | union(oval(x, y, size * rng.uniform(0.4, 0.7)) for x, y, _ in mass.rim(size)),
        tone,
        40,
        bump=0.5,
        pitch=5,
        contrast=0.8,
        edge=3.4,
    )
    course = "-16,-16 -19,2 -6,17 12,13 16,-2 5,-9 -3,-2 2,4"
    curl = stroke(course, 4.4) | strokes("-23,-8 -21,11 -6,24 10,22; -9,-18 -12,-2 -6,8 5,8", 2.2)
    places = [
        (x, y, size / 36 * rng.uniform(0.75, 1.2), rng.uniform(-50, 40), x > 350)
        for x, y in mass.scatter(size * 0.95, seed)
    ]
    for place in places:
        plate.white(stroke(course, 6).moved(2, -3).at(*place))
        plate.black(curl.at(*place))


def _daisy(p: Plate) -> None:
    p.white(union(oval(19, 0, 13, 4.6).rotated(a) for a in range(0, 360, 28)).scaled(1, 0.75), edge=1.2)
    p.flat(oval(0, 0, 9, 7.5), 0.55, texture="stipple", edge=1.8)


def ewe_head(p: Plate) -> None:
    for flip, droop in ((False, 0), (True, 9)):
        q = p.at(0, 0, 1, -droop, flip)
        q.solid(blob("86,-92! 150,-104 220,-76 268,-24! 204,-6 140,-22 92,-48!"), 0.95, 70, halo=3, edge=3.4)
        q.flat(
            blob("112,-66! 170,-74 244,-30! 190,-26 146,-40"), across((120, 0), (250, 0.55)), 20, pitch=4.5
        )
    face = blob("-1,-140! 70,-128 104,-80 122,-24 112,30 86,90 68,150 62,196 36,232 -1,240!").paired()
    tone = (
        1.05
        - (spot(66, 44, 20, 66) * 0.25 + spot(-66, 44, 22, 66)) * 0.55
        - spot(0, -110, 110, 30) * 0.5
        - spot(0, 220, 50, 14) * 0.4
    )
    p.black(face.grown(7).moved(5, 10))
    p.solid(
        face,
        tone,
        70,
        contrast=0.55,
        pitch=4.5,
        halo=0,
        edge=3.4,
        relief=[(limb("0,-40 0,160", 70, 84), 0.5), (oval(84, -28, 32).paired(), 0.5)],
    )
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        eye = blob("52,-2! 66,-26 92,-33 116,-28! 104,-4 78,3")
        q.black(eye.grown(4) | stroke("60,-8 46,10 42,40", 9))
        q.flat(eye.grown(-1), down((-30, 0.4), (-10, 1)), 0, pitch=3.4)
        q.black(
            limb("72,-16 98,-20", 10)
            | strokes("50,-18 64,-42 94,-50 118,-40; 58,14 84,16 110,2; 52,-52 72,-66 98,-66", 3.6)
        )
        q.black(
            limb("0,170 14,158 30,142 40,140", 6, 9, 17, 4)
            | strokes("-2,194 22,202 48,192 64,170; 38,60 36,100 46,130", 5.5)
        )
        q.black(union(oval(x, y, 1.4) for x, y in ((28, 176), (38, 170), (36, 182), (46, 162))))
    p.black(
        limb("0,168 0,196", 5)
        | strokes("-24,128 0,122 24,128; -18,112 0,107 18,112; -20,220 0,224 20,220", 3)
    )
    p.white(poly("34,200 46,195 42,216"), edge=1.6)
    _fleece(
        p,
        blob("-88,-104 -60,-152 0,-168 60,-152 88,-104 40,-98 0,-76 -40,-98"),
        down((-160, 1.15), (-70, 0.95)),
        27,
        4,
    )
    p.black(limb("-44,196 -90,206 -126,240", 6), halo=1.5)
    p.black(oval(-130, 246, 38, 31, -30))
    _daisy(p.at(-130, 246, 1, -30))
    tag = p.at(204, -30, 1.25, -8)
    tag.red(blob("-12,14! 12,14! 32,38! 32,92! -32,92! -32,38!"), edge=3)
    tag.black(ring(0, 10, 8, 19, width=5) | line("0,46 0,82", 5) | line("-13,58 13,58", 5))


def cut(plate: Plate) -> None:
    rng = random.Random(2)
    fire.radiance(plate, 346, 350, 262, 350, white=False)
    plate.black(oval(346, 350, 250))
    plate.flat(oval(346, 350, 216), rings(346, 350).through((120, 0.05), (216, 0.42)), rays(346, 350, 140))
    plate.white(
        ring(346, 350, 221, width=4)
        | ring(346, 350, 244, width=2)
        | union(oval(*polar(346, 350, a, 233), 4.5) for a in range(0, 360, 6))
    )
    ground.hill(plate, "0,700 120,676 400,720 700,660", 0.8, 0, 170)
    plate.white(
        union(
            stroke([(x, y), (x + rng.uniform(-5, 5), y - 22), (x + rng.uniform(-22, 22), y - 50)], 2.6)
            for x, y in rect(0, 880, 700, 1230).scatter(24)
        )
    )
    for x, y, tone in ((190.0, 1040.0, 0.4), (520, 1034, 0.35), (268, 1094, 0.9), (432, 1104, 0.9)):
        q = plate.at(x, y, flip=x > 350)
        q.solid(
            blob(
                "-36,-190! 34,-190! 22,-116 27,-92 17,-66 18,-34 26,-14!"
                " -24,-14! -16,-40 -18,-70 -27,-94 -24,-120"
            ),
            tone,
            10,
            pitch=4.5,
            halo=0,
        )
        q.black(poly("-24,-18 -2,-14 -4,14 -32,12") | poly("2,-14 26,-18 34,12 6,14"), halo=2)
    body = blob(
        "350,400 500,440 606,560 646,720 606,870 500,940 350,970 200,940 96,860 58,710 104,550 210,440"
    )
    _fleece(plate, body, 1.08 - spot(360, 660, 170, 120) * 0.9 - down((780, 0), (970, 0.35)), 38, 1)
    ewe_head(plate.at(346, 410, 1.08, 6))
    bones.skull(plate, 600, 1112, 104, turn=32, jaw=False, flip=True)
    _daisy(plate.at(570, 1070, 0.9, 20))
    hands.hand(plate, 70, 1150, 120, "claw", -60, bony=True)
    for x, y in rect(10, 930, 700, 1200).scatter(62, 5):
        if y > 1135 or ((x < 190 or x > 500) and y < 1040) or (310 < x < 385 and y > 1020):
            plate.white(stroke([(x, y), (x + 6, y + 30), (x + 2, y + 66)], 3))
            _daisy(plate.at(x, y, (y - 700) / 420, rng.uniform(-30, 30)))
