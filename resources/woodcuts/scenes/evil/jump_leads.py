"""The black lead is clamped to a grave, and the red one gapes, spitting sparks."""

from woodcuts.fields import across, down, noise
from woodcuts.parts import ground, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((150, 0.05), (330, 0.25), (420, 0.9)) + noise(160, 18) * 0.1, 0, pitch=8)
    cross = line("0,0 0,-340", 46) | line("-84,-240 84,-240", 44)
    plate.solid(cross.at(468, 470, 1, 5), 0.36, 85, depth=6, texture="gouge", halo=4)
    ground.hill(plate, "0,450 250,470 460,440 600,470", 1, 0.6, 200)
    ground.grass(plate, oval(480, 480, 120, 24), 34, 34)
    plate.solid(limb("376,470 350,540 220,570 120,640", 20), -0.1, 60, halo=3)
    plate.solid(limb("196,510 204,550 270,566 380,570 640,550", 26), 0.85, 60, red=True, halo=3)
    plate.white(union(trees.branch(268, 160, a, 52, 10, a) for a in (5, 215, 280, 325)))
    _clamp(plate.at(396, 352, 0.95, 28), False)
    _clamp(plate.at(212, 304, 1.3, 24), True)


def _clamp(p: Plate, red: bool) -> None:
    p.solid(union(ring(0, y, 24, 7, 6) for y in (34, 46, 58)), 1, 0, edge=1, halo=0)
    for half in (p, p.at(0, 0, flip=True)):
        jaw = poly(
            "14,12 -30,12 -48,-40 -64,-110 -52,-142 -26,-132 -42,-118 -20,-106 -36,-94 -14,-82"
            " -30,-72 -8,-60 -22,-50 0,-34 14,-18"
        )
        half.black(jaw.grown(4), halo=2)
        half.flat(jaw, across((-60, 0.55), (-30, 1)), 75, pitch=5)
        grip = blob("-36,4! -4,20! -26,80 -36,146 -54,156 -70,140 -60,70")
        half.solid(grip, 0.9 if red else -0.1, 20, red=red, halo=4)
        half.white(stroke("-36,24 -50,76 -58,134", 6))
    p.solid(oval(0, 0, 20), 0.95, 30, edge=4, halo=0)
    p.black(line("-12,-6 12,6", 5))
