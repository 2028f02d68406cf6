"""The chalk circle works: a hand comes up through the floor."""

import random

from woodcuts.fields import down, noise, rays, spot
from woodcuts.geometry import points, polar
from woodcuts.parts import fire
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole, spot(300, 270, 200, 230) * 1.35 + noise(50, 140, 2) * 0.12, rays(300, 560, 330), pitch=9
    )
    floor = poly("-40,366 640,344 640,640 -40,640")
    plate.black(floor)
    plate.clipped(floor).white(
        union(stroke([(300 + x * 0.45, 345), (300 + x * 1.2, 640)], 3) for x in range(-700, 701, 100))
    )
    plate.lighten(floor, spot(300, 440, 260, 90) * 0.36, rays(300, 160, 280), texture="gouge")
    plate.black(oval(300, 455, 232, 92))
    plate.white(ring(300, 455, 232, 92, width=7).ragged(1.5, 9) | ring(300, 450, 180, 62, width=5))
    rng = random.Random(5)
    marks = (
        "-10,6 -4,-8 8,-4 2,4 -2,0",
        "-10,-8 -6,6 6,6 10,-8; 0,-10 0,0",
        "-11,4 -5,-6 2,6 11,-6",
        "-10,0 0,-7 10,0; -10,0 0,7 10,0",
    )
    for a in range(0, 360, 15):
        x, y = polar(0, 0, a, 1)
        plate.white(
            strokes(rng.choice(marks), 3.5).scaled(1.2, 0.85 + y * 0.25).moved(300 + x * 206, 452 + y * 77)
        )
    pit = oval(300, 448, 140, 42).ragged(13, 20, 3)
    plate.flat(pit, down((405, 0.3), (450, 1)), 90, pitch=8, red=True, halo=3)
    p = plate.clipped(rect(0, 0, 600, 448) | pit).at(300, 450).lit(0.3, 1)
    hand = blob(
        "-62,40! -42,-6 -30,-60 -28,-120 -54,-170 -56,-222 -10,-240 44,-228 62,-186 34,-122 36,-60 48,-6"
        " 70,40!"
    )
    digits = (
        "-36,-150 -92,-168 -126,-204 -122,-236",
        "-42,-214 -76,-276 -72,-320 -50,-338",
        "-8,-226 -14,-296 2,-340 26,-352",
        "26,-220 52,-282 76,-312 100,-310",
        "48,-196 100,-226 130,-234 148,-218",
    )
    knuckles = Shape()
    for digit in digits:
        joints = points(digit)
        claw = [
            joints[3],
            joints[3] + (joints[3] - joints[2]) * 0.6,
            joints[3] + (joints[3] - joints[2]) * 1.1 + (0, 12),
        ]
        hand |= (
            limb(digit, 36, 20, 17, 14) | oval(0, 0, 15).moved(*joints[1]) | oval(0, 0, 12).moved(*joints[2])
        )
        hand |= limb(claw, 14, 8, 0)
        knuckles |= union(stroke("-7,2 0,-3 7,1", 3).moved(*joint) for joint in joints[1:3])
    p.solid(hand, 0.1, 80, pitch=6, contrast=0.7, edge=4, halo=4)
    p.black(hand & rect(-90, -30, 90, 60))
    p.white(
        knuckles
        | strokes(
            "-8,-110 -26,-170 -42,-216; 0,-120 -6,-180 -8,-228; 10,-116 20,-170 26,-220; 20,-130 38,-164"
            " 50,-196; -14,-96 -12,-50 -22,0; 16,-96 18,-50 28,0",
            4,
        )
    )
    for x, y, turn in ((172, 462, -42), (216, 490, -22), (392, 488, 26), (432, 458, 48)):
        plate.flat(
            poly("-17,10 -15,-36 -6,-22 0,-50 7,-26 15,-40 17,10").at(x, y, 1, turn), 0.74, 90 + turn, edge=3
        )
    for x, y, size in ((108, 410, 0.6), (496, 400, 0.6), (116, 540, 0.8), (492, 536, 0.8)):
        fire.candle(plate.at(x, y, size), 70 + x % 50)
