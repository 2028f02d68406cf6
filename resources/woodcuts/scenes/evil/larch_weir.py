"""A small hand holds a plait, which goes down into the weir."""

from woodcuts.fields import down, noise, rings, spot
from woodcuts.parts import trees
from woodcuts.parts.likeness import fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.7), (90, 1)), 0)
    trees.foliage(plate, blob("230,150! 260,60 380,30 500,50 620,10! 620,150!"), 0.6)
    plate.flat(rect(0, 140, 600, 210), 0.3, 0, edge=2)
    plate.flat(rect(0, 204, 600, 380), 0.65 + noise(10, 160) * 0.6, 88)
    plate.flat(rect(0, 370, 600, 600), 0.14 + spot(400, 500, 150, 70) * 0.4, rings(400, 500, 0.4), pitch=10)
    plate.white(union(oval(x, 374 + x % 7 * 3, 22, 14) for x in range(0, 620, 31)), edge=1.5)
    plate.black(blob("-20,240! 90,270 150,380 130,480 180,620! -20,620!"), halo=3)
    plate.white(ring(400, 500, 70, 24, 7) | ring(400, 500, 116, 44, 4))
    for i in range(13):
        link = plate.at(250 + i * 12, 250 + i * 20, 1, -31)
        link.black(oval(-8, 0, 12, 19, -30) | oval(8, 10, 12, 19, 30), halo=2)
        link.white(strokes("-14,-10 -8,0 -2,10; 14,0 8,10 2,20", 2.4))
    plate.red(poly("236,222 176,206 196,262") | poly("236,222 250,164 290,204"), edge=2.5, halo=2)
    plate.solid(limb("-20,170 110,230 220,270", 74, 60, 44), 0.5, 70, halo=3, cross=False)
    plate.solid(limb("-30,166 40,200", 104, 96), 1, 70, cross=False)
    fingers(
        plate,
        "214,246! 202,290! 244,310 270,286 256,252",
        "254,260 284,256 292,270; 260,278 292,276 300,290; 258,294 290,296 298,310; 248,306 276,316 286,326",
        18,
        0.66,
        bony=False,
    )
