"""A woman in dark glasses grips a red wheel. Something is spread across the rear window."""

from woodcuts.fields import down
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glass = blob("50,85 300,48 555,80 610,340! 300,350 -10,350!")
    plate.flat(glass, down((60, 0.6), (200, 1)), -6, pitch=7, edge=4, halo=5)
    behind = plate.clipped(glass)
    behind.black(
        blob("425,360! 445,285 488,268! 474,225 474,160 505,122 545,140 548,205 524,262! 600,275 600,360!")
    )
    behind.white(oval(493, 178, 7, 4, 35) | oval(526, 182, 7, 4, -15))
    behind.white(union(limb([(x, 208), (x - 2, 234 - abs(x - 506) * 0.7)], 5, 0) for x in range(488, 528, 7)))
    hand(behind, 85, 290, 150, "open", -100, tone=0.05, talons=True, arm=0.8)
    behind.black(
        strokes(
            "80,200 130,130 190,70; 80,200 30,140 10,130; 80,200 140,230 190,225; 50,155 90,140 125,140", 2.5
        )
    )
    plate.solid(blob("40,640! 70,470 200,395 390,395 520,465 560,640!"), 0.08, 60, halo=4)
    plate.white(strokes("110,470 150,440 190,428; 410,425 460,445 495,480; 302,450 306,520 300,590", 5))
    p = plate.at(295, 240, 2.45, 5)
    p.black(blob("0,-60 36,-48 50,-10 52,44! 20,54 -20,54 -56,46! -52,-10 -36,-50"), halo=3)
    head(p, 0, 0, 100, Face("woman", "stern", 0.4, 0.45, "bald"))
    p.black(blob("40,-16! 10,-19 -24,-16! -27,15 -20,50! -52,44! -48,-20 -25,-53 15,-55 38,-40"))
    p.white(
        strokes(
            "-8,-52 -32,-36 -42,0 -42,36; -6,-47 -26,-30 -34,4 -32,40; 0,-48 -8,-36"
            " -10,-24; 6,-48 6,-36 5,-25; 12,-48 19,-36 20,-24; 18,-48 29,-37 32,-24",
            1.5,
        )
    )
    p.black(
        blob("-22,-8! 8,-8! 6,6 -8,14 -20,7")
        | blob("14,-8! 39,-8! 37,7 27,13 17,6")
        | line("-30,-7 38,-6", 2.4),
        halo=1,
    )
    p.white(strokes("-15,6 -10,1 -4,-5; -9,8 -5,4 0,-1; 22,5 26,0 31,-5", 2))
    p.black(blob("1,33! 9,28 13,29.5! 16,28 22,33! 13,37.5"))
    p.white(stroke("4,32.6 12,32 20,32.6", 0.9))
    p.white(line("17,33 45,41", 4.4), edge=1.2, halo=1)
    p.red(oval(45, 41, 2.8))
    p.solid(
        poly("-26,52 -2,84 -20,92 -28,80 -52,78") | poly("24,54 4,84 22,92 28,80 48,76"), 0.4, 40, depth=3
    )
    plate.black(line("90,600 300,580 510,600", 44), halo=3)
    plate.solid(ring(300, 620, 225, 175, width=40), 0.9, 60, red=True, edge=4, halo=3)
    hand(plate, 140, 565, 135, "grip", -68, flip=True, sleeve=0.1)
    hand(plate, 462, 565, 135, "grip", -112, sleeve=0.1)
