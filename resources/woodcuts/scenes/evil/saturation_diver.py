"""A diving helmet in the deep, with a hand pressed to the glass from within."""

from woodcuts.fields import down, noise
from woodcuts.geometry import along, polar
from woodcuts.parts import (
    hands,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole, down((0, 0.5), (260, 0.2), (600, 0.1)) + noise(160, 26, seed=4) * 0.16, -4, pitch=7
    )
    for path in ("40,640 60,520 28,420 56,310", "90,640 72,560 96,470", "560,640 535,530 570,430 548,340"):
        plate.solid(limb(path, 18, 26, 16, 0), 0.55, 80)
    hose = "200,200 130,170 90,90 120,-30"
    plate.solid(limb(hose, 34), 0.7, 0)
    plate.black(union(stroke("0,-18 4,0 0,18", 5).at(x, y, 1, a) for x, y, a in along(hose, 13)))
    suit = plate.at(300, 280, 1, 7)
    suit.solid(blob("-120,150! 120,150! 215,220 260,400! -260,400! -215,220"), 0.25, 80, folds=36)
    yoke = blob("-95,115! 95,115! 185,178! 150,236 0,272 -150,236 -185,178!")
    suit.solid(yoke, 0.75, 10, edge=4, depth=40)
    suit.black(limb("-165,172 -130,215 0,244 130,215 165,172", 4))
    for x, y, _ in along("-166,190 -132,229 0,258 132,229 166,190", 55):
        suit.white(oval(x, y, 10), edge=4)
    suit.solid(limb("-100,140 0,160 100,140", 36), 0.75, 90, edge=4)
    suit.solid(rect(-24, -180, 24, -140) | oval(150, 0, 28, 62).paired(), 0.6, 90, edge=3)
    suit.solid(oval(0, -5, 155, 156), 0.82, 25, bump=0.3, edge=4)
    suit.black(strokes("-120,-100 -50,-128 60,-128 120,-100", 4))
    suit.solid(oval(-8, 8, 113), 0.9, 60, depth=12, edge=5)
    suit.black(union(oval(*polar(-8, 8, a, 100), 6) for a in range(15, 375, 45)))
    glass = oval(-8, 8, 88)
    suit.black(glass)
    hands.hand(suit.clipped(glass), -2, 76, 142, "open", -96, arm=0.4, red=True)
    suit.white(strokes("-82,0 -72,-32 -48,-58; 66,30 56,54 40,70", 6))
    for x, y, r in (
        (455, 165, 15),
        (486, 122, 22),
        (452, 82, 12),
        (505, 60, 27),
        (470, 24, 14),
        (430, 125, 7),
        (545, 110, 8),
    ):
        plate.black(oval(x, y, r), halo=3.5)
        plate.white(oval(x - r * 0.35, y - r * 0.35, r * 0.3, r * 0.2, -40))
