"""A framed photograph of a woman in her best red coat, with no face."""

from woodcuts.fields import rings, spot
from woodcuts.geometry import along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.8, 90, pitch=9)
    plate.flat(union(rect(x, -40, x + 30, 640) for x in range(-10, 640, 76)), 0.3, 90)
    plate.black(line("200,100 290,22 420,110", 4) | oval(290, 22, 8), halo=2)
    p = plate.at(300, 312, 1, 6)
    p.black(rect(-184, -216, 214, 250))
    p.solid(rect(-196, -232, 196, 232), 0.2, 45, depth=16, halo=3)
    p.white(
        union(oval(x, y, 6) for x in (-178, 178) for y in range(-210, 220, 20))
        | union(oval(x, y, 6) for y in (-214, 214) for x in range(-160, 170, 20))
    )
    p.white(rect(-162, -198, 162, 198))
    photo = rect(-148, -184, 148, 184)
    p.flat(photo, 0.1 + spot(0, -60, 150) * 0.3, -30, edge=2)
    p = p.clipped(photo)
    for x, y, _ in along("-58,-20 -74,-70 -56,-124 0,-148 56,-124 74,-70 58,-14", 20):
        p.solid(oval(x, y, 23), 0.55, rings(x, y), pitch=6, halo=0)
    p.solid(limb("0,0 0,70", 54), 0.7, 0)
    p.solid(
        blob("-160,220! -140,96 -100,60 -40,36! 0,84! 40,36! 100,60 140,96 160,220!"),
        0.85,
        80,
        red=True,
        edge=3,
    )
    lapel = blob("-38,28! -78,58 -84,92! -58,94! -66,116! 4,156! -10,90")
    for side in (lapel.mirrored(), lapel):
        p.solid(side, 0.95, 40, red=True, depth=8, edge=4, halo=0)
    p.black(oval(18, 170, 10) | strokes("-108,110 -104,150 -108,190; 108,110 104,150 108,190", 6))
    for x, y, _ in along("-28,42 0,62 30,42", 11):
        p.white(oval(x, y, 7), edge=1.5)
    p.solid(
        blob("0,-122 46,-104 60,-56 50,-4 24,28 0,36 -24,28 -50,-4 -60,-56 -46,-104"),
        1.05,
        30,
        contrast=0.7,
        edge=3,
    )
    p.solid(
        blob("-62,-60! -58,-112 -10,-140 46,-126 62,-64! 40,-92 14,-110! -24,-92"),
        0.5,
        rings(14, -150),
        halo=0,
    )
    p.white(
        oval(-60, -22, 8).paired() | union(oval(*polar(84, 116, a, 9), 6) for a in range(0, 360, 60)), edge=2
    )
