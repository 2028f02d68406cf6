"""The bottomless pit from its brink, with the rubbish almost in reach of the bucket."""

import random

from woodcuts.fields import across, noise, rays, rings, spot
from woodcuts.geometry import Point, polar
from woodcuts.parts import beasts, bones, hands, interiors, props, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def _on(depth: float, angle: float) -> Point:
    """A point on the shaft's wall. The lip is at a depth of 0."""
    k = 0.87**depth
    x, y = polar(0, 0, angle, 330 * k)
    return 350 + x + 26 * (1 - k), 540 + y * 1.16 + 170 * (1 - k)


def _shaft(plate: Plate) -> None:
    rng = random.Random(2)
    plate.black(oval(350, 532, 384, 444), halo=3)
    for course in range(8, -2, -1):
        for step in range(24):
            a = step * 15 + course * 7.5
            arc = (a + 0.7, a + 7.5, a + 14.3)
            stone = poly([_on(course + 0.06, t) for t in arc] + [_on(course + 0.92, t) for t in arc[::-1]])
            tone = 0.36 - course * 0.05 + polar(0, 0, a + 50, 0.13)[0] + rng.uniform(-0.06, 0.06)
            if course < 0:
                plate.solid(stone.ragged(3, 16, step), 0.97, a, depth=10, bump=0.35, halo=0, seed=step)
            else:
                plate.flat(stone, tone + noise(26) * 0.08, rays(376, 710, 330 * 0.87**course), pitch=5.5)


def _rubbish(plate: Plate) -> None:
    plate.black(oval(364, 690, 168, 196))
    rng = random.Random(5)
    litter = (
        blob("-8,-26! 8,-26! 8,-12 20,4 14,24! -14,24! -20,4 -8,-12"),
        blob("-14,-28! 8,-28! 8,4 32,14 32,24! -14,24!"),
        limb("-26,0 14,0", 5) | oval(22, 0, 13, 9),
        ring(0, 0, 20, width=6),
        rect(-30, -7, 30, 7),
    )
    for i, (x, y) in enumerate(oval(364, 750, 160, 140).scatter(27)):
        junk = litter[i % 5].at(x, y, rng.uniform(0.7, 1.1), rng.uniform(0, 360))
        plate.black(junk.grown(2))
        plate.solid(junk, 0.2 + (y - 600) / 900, i * 40, pitch=4, halo=0, edge=0)
    plate.black(oval(366, 690, 44, 56) | oval(402, 790, 36) | oval(470, 720, 40))
    props.wheel(plate.at(270, 770, 0.66, 12), 8, 0.6)
    bones.ribcage(plate, 470, 690, 84, 40)
    for ends in ("330,860 420,820", "220,660 262,720", "440,850 500,780", "300,700 350,770"):
        bones.bone(plate, ends, 0.75)
    bones.skull(plate, 402, 790, 62, turn=30, jaw=False, tone=0.8)
    plate.solid(oval(330, 836, 46, 32, 20), 0.5, 20, contrast=1.4, pitch=4, halo=1)
    plate.solid(oval(333, 828, 26, 23), 0.7, 90, contrast=1.4, pitch=4, halo=0)
    hands.hand(plate, 366, 730, 86, "claw", -100, tone=0.85, arm=0.3)


def _bucket(p: Plate) -> None:
    body = oval(0, 0, 112, 92) | poly("-110,16 -80,140 80,140 110,16") | oval(0, 134, 81, 56)
    p.black(body.grown(6), halo=2)
    p.flat(
        body, across((-110, 0.7), (-50, 0.98), (40, 0.7), (110, 0.3)), rays(0, 480, 400), red=True, pitch=5
    )
    p.black(union(line([(x, 0), (x * 0.72, 200)], 3) for x in range(-100, 110, 33)) & body)
    p.black(
        (ring(0, 44, 103, 84, width=11) | ring(0, 108, 88, 66, width=10))
        & body - oval(0, 0, 112, 100) - poly("-120,0 120,0 60,110 -60,110")
    )
    p.red(oval(0, 0, 112, 92), edge=3)
    p.flat(oval(0, 0, 97, 78), 0.62 - spot(-50, 30, 90) * 0.6, rays(0, 70, 110), red=True, edge=3, pitch=5)
    p.black(
        oval(0, 46, 62, 32)
        | union(line([polar(0, 0, a, 60), polar(0, 0, a, 112)], 3) for a in range(8, 360, 24))
        & oval(0, 0, 112, 92)
    )
    p.solid(limb("-112,4 -84,-74 0,-116 84,-74 112,4", 11), 0.9, 0, halo=0, edge=2)


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole, 0.9 + noise(50) * 0.2 - spot(350, 540, 420, 470) * 0.5, rings(350, 540), texture="gouge"
    )
    plate.black(
        union(trees.branch(*_on(-1, a), a, 110, 7, seed=a) for a in (52, 70, 112, 128, 235, 262, 300))
    )
    _shaft(plate)
    _rubbish(plate)
    plate.shade(line("-40,400 740,190", 50) - oval(350, 540, 330, 382), 0.25, 60)
    interiors.beam(plate, "-40,330 740,110", 74, 0.66, seed=3)
    plate.black(line("-40,292 740,72", 5))
    for x in (292, 308, 324, 340):
        props.rope(
            plate, [(x - 12, 284 - x * 0.282 - 4), (x + 2, 320 - x * 0.282), (x + 8, 362 - x * 0.282)], 15
        )
    props.rope(plate, "330,270 336,310 340,346", 15)
    _bucket(plate.at(346, 450, 1, -4))
    beasts.rat(plate.at(540, 164, 1, -16), 0, 0, 62, flip=True, tone=0.02)
    key = plate.at(530, 1080, 1, -34)
    iron = ring(-92, 0, 36, 42, width=15) | limb("-56,0 130,0", 17) | oval(-46, 0, 8, 17)
    iron |= poly("72,0 72,56 88,56 88,34 100,34 100,56 124,56 124,40 112,26 124,18 124,0")
    key.shade(iron.moved(2, 12), 0.3, 0, pitch=4)
    key.solid(iron, 0.2, 0, bump=0.5, halo=3, pitch=4)
    for x, y, turn, flip in ((170, 1110, -8, False), (320, 1126, 12, True)):
        p = plate.at(x, y, 1, turn, flip)
        shoe = blob("10,-136 44,-112 56,-50 46,30 48,130! -48,130! -44,30 -54,-44 -34,-112")
        p.solid(shoe.grown(9), 0.75, 0, depth=6, halo=3)
        p.black(union(oval(u, v, 1.8) for u, v, _ in shoe.grown(4).rim(11)))
        p.solid(shoe, 0.08, 10, depth=26, halo=0)
        p.white(strokes("-38,-66 0,-80 42,-66; -30,-52 0,-62 34,-52", 4))
        p.white(line("-48,-26 0,-34 50,-26", 3) | line("-46,0 0,-8 48,0", 3))
        p.white((rect(-18, -42, 20, 0) - rect(-10, -34, 12, -8)) | line("-14,-21 26,-21", 4), edge=1)
        p.solid(limb("0,56 0,170", 84, 130), 0.7, 90, folds=16, halo=0)
