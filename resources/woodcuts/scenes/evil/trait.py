"""A thumbprint, whose ridges close round a small red keyhole."""

import random

from woodcuts.fields import Field, down, noise, spot
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, strokes, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.2, 90, 8, seed=2)
    p = plate.at(300, 300, 1, -9)
    card = poly("-226,-262 170,-262 226,-206 226,262 -226,262").ragged(2, 20)
    p.black(card.moved(14, 14))
    p.flat(card, 1.1 - spot(230, 270, 150) * 0.6 - spot(-240, -260, 100) * 0.5, 45, edge=3, pitch=7)
    p.flat(poly("168,-262 226,-204 164,-200"), 0.6, 45, edge=3)
    p.black(
        union(line("-196,-180 -196,-228 -148,-228", 4).scaled(i, j) for i, j in ((1, 1), (1, -1), (-1, -1)))
    )
    pad = blob("0,-206 96,-176 152,-76 162,50 124,162 10,208 -108,172 -158,60 -150,-76 -96,-174")
    whorl = Field(lambda x, y: ((x + y * 0.1) ** 2 + ((y + 14) * 0.76) ** 2) ** 0.5)
    # Below the core the ridges flatten, as they do towards the joint.
    flow = whorl * down((20, 1), (200, 0.45)) + down((20, 0), (200, 110)) + noise(70, seed=4) * 5
    p.flat(pad.ragged(6, 12), 0.4 + noise(15, seed=2) * 0.13 + noise(90, seed=6) * 0.08, flow, pitch=15)
    rng = random.Random(1)
    p.white(union(oval(x, y, rng.uniform(2, 4), 8, rng.uniform(0, 180)) for x, y in pad.scatter(42, 2)))
    p.white(strokes("-150,70 -80,104 -30,150; 60,-170 96,-110 150,-84", 7))
    keyhole = oval(0, -34, 38) | poly("-15,-10 15,-10 34,78 -34,78")
    p.black(keyhole.grown(7), halo=5)
    p.red(keyhole)
    p.black(
        union(oval(x, y, r) for x, y, r in ((176, 150, 8), (192, 128, 4), (160, 184, 4), (-180, -120, 5)))
    )
    p.black(
        limb("-120,-290 -120,-214 -104,-198 -88,-214 -88,-280", 6) | limb("-108,-270 -108,-226", 5), halo=2
    )
