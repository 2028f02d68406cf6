"""Two radios stand on a wall, and a third answers from the field."""

from woodcuts.fields import down, noise
from woodcuts.geometry import polar
from woodcuts.parts import buildings, ground
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.15), (160, 0.5), (300, 1)) + noise(220, 30, seed=3) * 0.2, -4, pitch=8)
    plate.black(
        line("30,440 56,200 82,440 40,360 70,320 48,280", 4)
        | line("20,240 92,240", 4)
        | line("14,276 98,276", 4)
    )
    ground.hill(plate, "0,410 300,424 600,400", 0.3, 0.1, 60)
    buildings.masonry(plate, poly("-40,470 640,452 640,640 -40,640"), 0.7, 56, seed=4)
    plate.white(poly("-40,456 640,438 640,490 -40,510"), edge=4)
    plate.black(oval(300, 478, 180, 12, -2))
    for radius in (34, 60, 86):
        arc = stroke([polar(468, 232, a, radius) for a in range(190, 311, 20)], 14)
        plate.black(arc.grown(4))
        plate.red(arc)
    caller = blob(
        "502,276 518,288 516,314 512,324! 534,336 542,390 534,384! 530,436! 484,436!"
        " 484,356! 462,350 466,310! 478,312! 478,332! 494,324! 487,296"
    )
    plate.black(caller | line("472,300 468,236", 4), halo=2.5)
    plate.red(rect(463, 282, 481, 314), edge=2.5)
    plate.white(oval(496, 298, 3.5) | oval(508, 298, 3.5))
    _radio(plate.at(352, 360, 0.84, 7), 0.1)
    _radio(plate.at(190, 340, 1.04, -6), 1)


def _radio(p: Plate, tone: float) -> None:
    p.black(
        limb("-42,-120 -44,-250", 26, 15)
        | oval(-44, -252, 12)
        | rect(20, -152, 50, -110)
        | rect(-84, -70, -60, 0),
        halo=4,
    )
    p.white(
        strokes(
            "-54,-146 -32,-150; -53,-160 -33,-164; -53,-174 -34,-178; 29,-148 29,-128; 40,-148 40,-128", 4
        )
    )
    p.solid(
        blob(
            "-56,-126! 56,-126! 74,-106! 72,-10 64,30 68,120! 52,138!"
            " -52,138! -68,120! -64,30 -72,-10 -74,-106!"
        ),
        tone,
        80,
        depth=22,
        edge=5,
        halo=4,
    )
    p.red(rect(-48, -102, 48, -46), edge=5, halo=2)
    p.black(line("-44,-74 -24,-74 -16,-92 -6,-56 4,-94 14,-58 22,-74 44,-74", 4))
    details = union(oval(x, -20, 12, 8) for x in (-32, 0, 32)) | union(
        limb([(-40, y), (40, y)], 9) for y in range(16, 118, 19)
    )
    if tone > 0.5:
        p.black(details)
    else:
        p.white(details)
