"""Rabbit, Pig and Moon block the underpass, and one of them has the hammer."""

from woodcuts.fields import noise, spot
from woodcuts.parts import ground
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _child(plate: Plate, tone: float) -> None:
    plate.solid(limb("-24,190 -26,250 -24,300", 27, 22).paired(), 0.9, 80)
    plate.black(blob("-38,270! -12,270! -10,318! -52,320! -40,300").paired(), halo=2)
    coat = blob("0,30 50,48 74,100 82,176! 60,180! 66,214! 0,222 -66,214! -60,180! -82,176! -74,100 -50,48")
    plate.solid(oval(-71, 186, 11, 16).paired(), 0.95)
    plate.solid(coat, tone, 80, halo=3)
    plate.white(strokes("50,90 56,140 60,180; 2,70 0,140 3,220; -50,90 -56,140 -60,180", 3))
    plate.white(union(limb([(-9, y), (12, y - 2)], 6) for y in (102, 134, 166)), edge=1)
    plate.black(oval(0, -4, 60, 62).furry(7, 9), halo=2)


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(300, 250, 300) * 0.8 + 0.15, 90)
    plate.black(poly("-40,-40 640,-40 480,90 120,90"))
    plate.white(poly("215,24 385,24 368,48 232,48"), halo=2)
    for side in (plate, plate.at(600, 0, flip=True)):
        side.black(union(line([(-10, 250 + k * 62), (120, 250 + k * 37)], 3) for k in range(-4, 6)))
        side.black(union(line([(x, 0), (x, 600)], 3) for x in (30, 68, 98)))
    plate.black(rect(120, 88, 480, 440))
    plate.flat(poly("120,440 480,440 700,640 -100,640"), 0.85 + noise(60, 9) * 0.25, 0, edge=3)
    for x, y in ((160, 530), (440, 532), (300, 578)):
        ground.shadow(plate, x, y, 76, 14)
    _child(plate.at(160, 268, 0.82), 0.25)
    pig = plate.at(158, 262, 0.95, -14)
    pig.white(poly("22,-50 70,-82 60,-16").paired(), edge=3, halo=2)
    pig.solid(poly("-30,-54 28,-56 60,-22 64,24 32,60 -30,62 -62,26 -60,-22"), 1, depth=9)
    pig.flat(oval(3, 23, 30, 23), 0.3, 60)
    pig.white(oval(0, 16, 28, 21), edge=3)
    pig.black((oval(10, 16, 5, 9) | oval(26, -20, 9).ragged(2, 5) | stroke("36,-44 58,-66", 7)).paired())
    pig.black(stroke("-34,40 0,53 36,38", 4))
    _child(plate.at(446, 282, 0.78), 0.22)
    moon = plate.at(440, 272, 0.95, 14)
    moon.solid((oval(0, 0, 74, 82) - oval(-50, -8, 52, 62)) | poly("6,-12 -22,20 6,26"), 1, depth=10)
    moon.black(oval(26, -20, 10, 8) | strokes("-8,44 18,46 38,28; 12,-38 28,-42 42,-32", 5))
    moon.black(ring(52, 4, 8, width=2) | ring(36, -56, 5, width=2))
    _child(plate.at(300, 272, 0.96), 0.12)
    hare = plate.at(300, 262, 1.12, 5)
    hare.solid(poly("-40,-40 -62,-110 -46,-168 -16,-116 -10,-46"), 1, depth=7)
    hare.solid(poly("10,-46 16,-120 46,-138 56,-104 40,-40"), 1, depth=7)
    hare.flat(strokes("-26,-54 -40,-104 -44,-146; 26,-52 34,-90 38,-122", 15), 0.4, 20, pitch=4)
    hare.solid(poly("18,-122 46,-146 100,-128 58,-106"), 1, depth=5)
    hare.solid(poly("-34,-56 32,-58 54,-20 56,20 22,64 -20,64 -56,22 -54,-20"), 1, depth=9, halo=3)
    hare.black(
        oval(-24, -12, 13, 15).ragged(2, 6) | oval(25, -15, 11, 13).ragged(2, 6) | poly("-9,16 9,16 0,28")
    )
    hare.black(
        strokes("0,26 -10,39 -26,34; 18,22 50,12; 18,27 48,32", 3.5).paired() | stroke("0,-56 2,10", 2)
    )
    hare.white(rect(-9, 38, 1, 58).paired(), edge=2)
    tool = plate.at(300, 420, 1, -22)
    tool.red(limb("-70,0 84,0", 17, 13), edge=2)
    tool.red(blob("72,30! 98,30! 96,8 98,-18 84,-42 62,-52! 74,-26 76,6"), edge=2)
    hand(plate, 236, 412, 50, "grip", 55, arm=0)
