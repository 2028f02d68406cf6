"""One hailstone has flattened a cottage, and left the door standing."""

import random

from woodcuts.fields import contours, down, noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import birds, buildings, figures, ground, interiors, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _stone(plate: Plate) -> None:
    rng = random.Random(4)
    ball = poly([polar(352, 490, a, 292 + rng.uniform(-9, 9)) for a in range(0, 360, 9)])
    # Ice passes the light through, so the rim of the dark side shines again.
    light = rings(262, 380).through((90, 1.05), (220, 0.7), (330, 0.26), (380, 0.3), (436, 0.85))
    plate.flat(ball, light, rings(262, 380), pitch=5, edge=2, halo=3)
    ice = plate.clipped(ball)
    for radius, step in ((292, 13), (262, 15), (218, 18), (160, 25), (90, 45), (20, 180)):
        squash = max(0.16, 1 - (radius / 305) ** 2) ** 0.5
        for a in range(rng.randrange(step), 360, step):
            x, y = polar(352, 490, a, radius + rng.uniform(-12, 12))
            chip = poly(
                [polar(0, 0, b + rng.uniform(-22, 22), rng.uniform(42, 66)) for b in range(0, 360, 60)]
            )
            chip = chip.scaled(squash, 1).at(x, y, 1, a)
            hollow = (spot(x + 16, y + 16, 30) - spot(x - 22, y - 22, 34)) * 0.36
            ice.flat(
                chip,
                light + hollow + rng.uniform(-0.1, 0.1),
                rings(*polar(x, y, rng.uniform(0, 360), 60)),
                pitch=4.5,
            )
            ice.black(chip - chip.moved(1.5, 1.5))
            ice.white(chip - chip.moved(-2.4, -2.4))
    ice.black(
        limb("340,790 322,700! 350,650! 316,570", 11, 0)
        | limb("322,700 270,670! 250,610", 6, 0)
        | limb("350,650 410,630! 430,580", 5, 0),
        halo=2.5,
    )
    birds.flying_crow(plate, 290, 420, 170, turn=130)
    ice.lighten(oval(290, 420, 110), 0.3 + noise(200, 20) * 0.15, -45, pitch=5)
    plate.white(poly([polar(140, 290, a, 6 if a % 90 else 58) for a in range(0, 360, 45)]))


def _half(p: Plate, chimney: bool) -> None:
    """One end of the cottage, with its broken middle at the origin."""
    wall = poly("0,0 0,-110 250,-120 256,0")
    p.white(wall, edge=5, halo=2)
    p.black(
        line("0,-8 254,-8", 14)
        | line("70,0 76,-110", 10)
        | line("190,0 186,-110", 10)
        | line("192,-10 250,-96", 8)
        | line("70,-14 30,-50 20,-100", 8)
    )
    p.black(rect(100, -86, 164, -34))
    p.white(line("132,-86 130,-34", 4) | line("100,-62 164,-58", 4))
    if chimney:
        stack = poly("196,-200 250,-284 290,-258 246,-190")
        p.black(stack.grown(3), halo=2)
        buildings.masonry(p, stack, 0.8, 16)
        p.white(blob("242,-288! 262,-298 290,-280 298,-252!"), edge=2)
    roof = blob("-20,-100! -20,-150! 110,-196 232,-226! 262,-150 286,-100! 130,-96")
    p.black(roof.furry(18, 9, 90).grown(3), halo=1.5)
    buildings.thatch(p, roof.furry(12, 9, 90), 0.45, 32, seed=2)


def _ruin(plate: Plate) -> None:
    plate.black(blob("20,950! 70,860 150,760 560,760 640,860 690,944! 600,970 360,990 110,972"))
    _half(plate.at(380, 984, 1.12, -10), chimney=True)
    _half(plate.at(320, 984, 1.08, 12, flip=True), chimney=False)
    for ends in ("120,930 22,1010", "600,930 690,1000", "170,950 236,1020"):
        interiors.beam(plate, ends, 15, 0.3)
    for x, width in ((70, 150), (640, 130)):
        skies.cloud(plate, x, 1030, width, seed=x)
    for x, y, turn in ((500, 952, -20), (536, 942, -36)):
        p = plate.at(x, y, 1, turn)
        p.white(limb("0,0 0,56", 23, 15), edge=2.4)
        p.black(blob("-12,44! 10,44! 16,58 44,52! 34,74 -12,78!"), halo=1.5)


def _door(p: Plate) -> None:
    p.shade(poly("-70,0 76,0 250,90 80,110"), 0.4, 0, pitch=5)
    p.black(poly("-76,4 -74,-226 -96,-230 -92,-252 60,-250 74,-262 84,-244 100,-236 74,-226 76,4"), halo=3)
    leaf = rect(-58, -222, 58, -4)
    p.flat(leaf, 0.88 + noise(7, 90) * 0.22, 90, pitch=4, red=True)
    p.black(union(line(f"{x},-222 {x},-4", 2.6) for x in (-29, 0, 29)))
    for y in (-180, -50):
        p.black(
            limb(f"-58,{y} 22,{y}", 13, 6)
            | strokes(f"10,{y} 26,{y - 6} 26,{y - 18}; 10,{y} 26,{y + 6} 26,{y + 18}", 6)
        )
    p.black(oval(38, -110, 12) - oval(38, -110, 7.5) | oval(38, -123, 6))
    p.white(blob("-98,-248! -70,-268 0,-266 58,-250! -20,-244"), edge=2)
    p.solid(poly("-84,0 84,0 96,24 -94,24"), 0.85, 0, depth=6)


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.05), (800, 0.05)), contours("0,0 700,20"))
    plate.white(
        union(
            stroke([(x - 40, y - reach), (x, y)], 4)
            for (x, y, _), reach in zip(
                along("70,340 160,240 340,186 520,226 630,330", 34), [170, 230, 200] * 9, strict=False
            )
        )
    )
    skies.snowfall(plate, 50, seed=3)
    ground.snow(plate, "0,830 200,810 500,830 700,800", seed=5)
    plate.shade(rect(-40, 860, 740, 1240), 1 - spot(430, 970, 320, 50) * 0.9, 0, pitch=5)
    _ruin(plate)
    plate.black(oval(352, 514, 304))
    _stone(plate.at(0, 16))
    _door(plate.at(326, 1110, 0.86, -3))
    plate.black(
        union(
            oval(x, y + i % 2 * 9, 8, 3.4, -20)
            for i, (x, y, _) in enumerate(along("10,1190 70,1180 130,1160", 20))
        )
    )
    ground.shadow(plate, 190, 1150, 56)
    figures.pilgrim(plate, 170, 1150, 170, tone=0.05)
    for x, y, turn in ((600, 1090, 20), (650, 1130, -30), (550, 1150, 60), (60, 1030, -10)):
        plate.flat(rect(-18, -9, 18, 9).at(x, y, 1, turn), 0.35, turn, pitch=4, edge=2.4)
