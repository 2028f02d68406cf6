"""A loaf in a wooden cradle."""

from woodcuts.fields import spot
from woodcuts.parts.blackthorn import loaf
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 1 - spot(300, 620, 400, 200) * 0.7, 0)
    plate.black(blob("60,400! 60,180 130,90 240,80! 200,200 220,400!"), halo=2)
    plate.white(strokes("90,360 90,190 140,120; 130,360 130,210 170,130", 4))
    plate.solid(oval(330, 350, 200, 46), 1, folds=30, cross=False)
    loaf(plate.at(350, 350, 1.15, -5))
    plate.solid(poly("56,340 550,350 510,490 96,490"), 0.3, 0, depth=12, texture="gouge", edge=4)
    plate.solid(blob("250,338! 480,340! 460,420 380,450! 290,410"), 1, 80, folds=26, cross=False)
    plate.black(
        limb("40,490 160,546 300,562 440,546 566,490", 16, 30, 16) | rect(150, 484, 180, 546).paired(300),
        halo=2,
    )
