"""A mint is offered, and the hand that comes for it is not quite a hand."""

import random

from woodcuts.geometry import along
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, strokes, union


def cut(plate: Plate) -> None:
    cloth = plate.at(300, 300, 1, 20)
    warp = union(rect(x, -500, x + 46, 500) for x in range(-500, 500, 92))
    cloth.shade(warp, 0.62, 45, pitch=7)
    cloth.shade(warp.rotated(90), 0.62, -45, pitch=7)
    p = plate.at(272, 384, 1, -8)
    tin = blob("-150,-56 -110,-74 110,-74 150,-56 166,40 132,70 -132,70 -166,40")
    p.black(tin.moved(18, 56))
    lid = blob("-150,-90 -120,-66 120,-66 150,-90 152,-210 120,-238 -120,-238 -152,-210")
    p.red(lid, edge=6, halo=6)
    p.white(lid.grown(-14) - lid.grown(-19))
    for turn in (-55, 0, 55):
        leaf = p.at(-20, -104, 1, turn)
        leaf.white(blob("0,0! -24,-40 -16,-74 0,-98! 16,-74 24,-40").ragged(3, 7), edge=3)
        leaf.black(strokes("0,0 0,-86; 0,-24 -16,-44; 0,-24 16,-44; 0,-48 -12,-66; 0,-48 12,-66", 3.5))
    p.solid(tin | tin.moved(0, 20) | tin.moved(0, 40), 0.85, 90, red=True, depth=20, edge=5, halo=4)
    p.white(tin, edge=4)
    p.black(tin.grown(-11))
    inside = p.clipped(tin.grown(-11))
    rng = random.Random(2)
    for x, y in (
        (-104, -36),
        (-40, -42),
        (30, -40),
        (98, -34),
        (-116, 14),
        (-62, 0),
        (66, 4),
        (118, 24),
        (2, 0),
        (-72, 44),
        (-4, 46),
        (62, 48),
    ):
        _mint(inside.at(x, y, 1, rng.uniform(-25, 25)))
    _mint(plate.at(486, 496, 1.1, 10))
    _mint(plate.at(110, 540, 1.1, -10))
    hand = limb("660,40 560,110 490,170", 70, 54, 76)
    for course in (
        "480,160 420,170 372,226 352,300",
        "484,186 436,222 412,274 408,322",
        "504,190 484,246 470,290 464,330",
        "520,176 534,232 530,276 520,306",
        "500,140 440,118 392,140 366,170",
    ):
        hand |= limb(course, 30, 22, 18, 0) | union(oval(x, y, 13) for x, y, _ in along(course, 58)[1:-1])
    plate.solid(hand, 0.1, 40, halo=5, contrast=0.8)
    plate.white(strokes("560,104 510,142 452,164; 556,124 510,164 466,196; 548,144 520,176 498,208", 4))


def _mint(p: Plate) -> None:
    p.flat(oval(0, 9, 33, 24), 0.6, 90, edge=3)
    p.white(oval(0, 0, 33, 23), edge=3)
    p.black(oval(0, 0, 11, 7))
