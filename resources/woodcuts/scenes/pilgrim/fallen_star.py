"""A fallen star stands in the furrows with her litter, and the farmer brings a sack."""

import random

from woodcuts.fields import across, down, noise, rays, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import faces, ground, hands, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _star(p: Plate, reaches: tuple[float, ...], waist: float) -> None:
    for i, reach in enumerate(reaches):
        q = p.at(0, 0, 1, 90 + i * 60)
        for side in (-1, 1):
            x, y = polar(0, 0, side * 30, waist)
            facet = blob(f"0,0! {reach},0! {(x + reach) / 2},{y * 0.36} {x},{y}!")
            wear = noise(34, seed=i) * 0.1
            tone = (
                across((waist * 0.5, 0.7), (reach, 0.26))
                if side > 0
                else across((waist, 1.05), (reach, 0.66))
            )
            q.flat(facet, tone + wear, -12 if side > 0 else 60, edge=1.4, pitch=5)
            if reach > 200:
                pits = facet.grown(-9).scatter(46, i)
                q.black(union(oval(a, b, 3 + a % 5) - oval(a + 2, b + 1, 2 + a % 5) for a, b in pits))


def _turnip(p: Plate) -> None:
    for turn in (-44, -14, 20, 48):
        leaf = blob("0,-24! -12,-56 -14,-84 0,-106! 14,-82 10,-54").ragged(3, 9).rotated(turn, (0, -24))
        p.flat(leaf, 0.3, turn + 40, halo=1.6, pitch=4)
        p.white(stroke("0,-24 1,-60 0,-100", 3).rotated(turn, (0, -24)))
    p.solid(
        blob("0,-30 30,-18 34,10 12,32 4,60! -8,32 -34,10 -30,-18"),
        down((-30, 0.4), (0, 1)),
        0,
        pitch=4,
        halo=1,
    )


def _farmer(p: Plate) -> None:
    q = p.lit(-1, 0)
    q.solid(
        limb("-6,-60 -18,-32! -14,-2! -30,0", 20, 12, 8) | limb("20,-60 18,-30! 30,-2! 16,0", 20, 12, 8),
        0.2,
        0,
        halo=1,
        pitch=4,
    )
    q.solid(blob("-14,-150 20,-146 38,-104 36,-50! -26,-46! -26,-110"), 0.25, 80, folds=13, halo=1, pitch=4)
    faces.head(
        q,
        -18,
        -160,
        40,
        faces.Face(mood="stern", age=0.8, hat="wide", hat_tone=0.3),
        flip=True,
        turn=-14,
        neck=False,
    )
    q.solid(
        blob("-68,-116! -46,-116! -50,-98 -36,-60 -42,-30 -80,-30 -84,-64 -64,-98"),
        0.8,
        80,
        folds=12,
        pitch=4,
        halo=0,
    )
    q.solid(limb("0,-132 -16,-100! -44,-102", 20, 16, 11), 0.4, 0, halo=1, pitch=4)
    hands.hand(q, -44, -102, 24, "grip", 180)


def cut(plate: Plate) -> None:
    skies.night(plate)
    land = ground.below("-40,770 300,748 740,780")
    plate.black(land)
    glow = spot(330, 930, 330, 230)
    for i in range(-14, 14):
        top, foot = 470 + i * 34, 230 + i * 104
        ridge = limb([(top, 752), (top * 0.55 + foot * 0.45 - 20, 940), (foot, 1280)], 14, 40, 74).ragged(
            3, 14, i + 20
        )
        if foot < 1200:
            side = plate.clipped(land).lit(0.8 if i < 0 else -0.8, -0.3)
            side.solid(
                ridge, glow * 0.7 + 0.06, 20, bump=0.3, pitch=5, halo=0, edge=1, contrast=0.7, seed=i + 20
            )
    plate.shade(land, 1 - spot(650, 920, 110, 170) * 1.3, 0)
    _farmer(plate.at(634, 990, 1.1))
    rng = random.Random(1)
    plate.white(
        union(
            stroke([polar(340, 540, a, r) for r in (200, 250, rng.uniform(290, 400))], 3.2)
            for a in range(0, 360, 3)
            if not 25 < a < 150
        )
    )
    plate.black(oval(262, 950, 112, 38).ragged(12, 16))
    p = plate.clipped(plate.whole - rect(0, 962, 700, 1240)).at(340, 540, 1, 11)
    reaches = (600, 340, 360, 470, 350, 330)
    p.black(poly([polar(0, 0, 90 + i * 30, 136 if i % 2 else reaches[i // 2]) for i in range(12)]).grown(9))
    _star(p, reaches, 150)
    p.black(
        line("-8,-400 8,-350 -12,-322 4,-280", 3)
        | line("-30,250 -6,276 -20,310 6,340", 3.4)
        | line("-6,276 26,268", 2.4)
    )
    p.red(
        union(
            limb([polar(0, 0, a, 70), polar(0, 0, a + 6, 104), polar(0, 0, a, 138)], 34, 18, 0)
            for a in range(0, 360, 30)
        ),
        edge=2.6,
    )
    p.solid(oval(0, 0, 88), 1, rings(0, 0), red=True, edge=4, halo=0)
    eye = blob("-66,6! -30,-18 20,-22 66,2! 26,30 -24,30")
    p.black(eye.grown(5) | strokes("-64,-14 -20,-42 30,-42 64,-18; -50,32 0,50 50,30", 4))
    p.white(eye)
    p.clipped(eye).flat(oval(12, 0, 27), 0.4, rays(12, 0, 22), edge=3, pitch=4)
    p.black(oval(12, 0, 14) & eye)
    for course in ("156,940 190,968 260,980 330,972 368,944", "140,974 200,1002 270,1010 372,986"):
        for i, (x, y, _) in enumerate(along(course, 27)):
            clod = oval(x, y + rng.uniform(-6, 6), rng.uniform(14, 24), 15, i * 50).ragged(4, 9, i)
            plate.black(clod.grown(3))
            plate.lit(0, -1).solid(clod, 0.6, i * 40, bump=0.6, halo=0, edge=1, pitch=4)
    for x, y, size, turn in (
        (96, 900, 0.55, 20),
        (440, 896, 0.6, -14),
        (470, 1030, 0.66, 8),
        (340, 1106, 0.85, 26),
    ):
        p = plate.at(x, y, size, turn)
        p.black(poly([polar(0, 0, 90 + i * 30, 50 if i % 2 else 116) for i in range(12)]).grown(6))
        _star(p, (92, 84, 90, 94, 86, 90), 46)
        p.white(oval(0, 0, 25), edge=2)
        p.black(strokes("-18,-2 0,8 18,-2; -10,4 -12,9 -14,14; 0,6 0,12 0,18; 10,4 12,9 14,14", 4.5))
    for x, y, size, turn in ((96, 1116, 1.2, -24), (610, 1150, 1.15, 30), (200, 1170, 0.9, 70)):
        _turnip(plate.at(x, y, size, turn))
        plate.solid(
            oval(x, y + 40 * size, 56 * size, 24 * size).ragged(6, 10), 0.25, bump=1, texture="gouge", halo=0
        )
