"""A nurse sleeps on her feet, while bed nine sits up behind the curtain."""

from woodcuts.fields import noise
from woodcuts.parts import skies
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    curtain = blob("330,60! 640,40! 640,520! 560,530 480,514 400,526 322,510!")
    plate.flat(curtain, 0.86 + noise(14, 500) * 0.4, 90)
    shadow = blob(
        "466,170 496,186 500,226 486,254! 540,290 570,400! 640,410! 640,450! 350,450! 350,410!"
        " 440,400! 440,330! 384,316 360,262! 376,256! 396,290 444,280! 452,252! 432,216 440,184"
    )
    plate.black(
        shadow | strokes("370,264 348,240 346,212; 370,264 364,232 370,204; 372,264 382,234 392,216", 8)
    )
    plate.shade(rect(340, 440, 640, 530) & curtain, 0.4, 90)
    plate.white(
        line("300,48 640,26", 7) | union(ring(x, 68 - x * 0.05, 7, 13, width=3) for x in range(340, 620, 34))
    )
    plate.white(line("70,640 70,90", 6) | limb("36,104 44,88 100,88 108,104", 5))
    plate.solid(blob("18,116! 58,116! 60,190 38,204 16,190"), 0.9, depth=8)
    plate.white(limb("38,204 30,300 50,380 30,480", 3))
    tunic = blob("200,330! 290,330! 360,366 384,470 380,640! 100,640! 100,470 126,372")
    plate.black(tunic.grown(9))
    plate.solid(tunic, 0.42, 90, halo=0, cross=False)
    plate.solid(poly("160,350 184,344 194,420 300,420 308,344 332,352 326,640 164,640"), 1, depth=9)
    plate.black(oval(168, 206, 42), halo=3)
    face = Face("woman", "asleep", 0.55, 0.65, hair="long")
    view = plate.at(246, 246, 1, 11)
    head(view.clipped(rect(-130, -130, 130, 60) | oval(8, 50, 62, 76)), 0, 0, 196, face)
    view.black(strokes("-28,18 -10,28 8,20; 36,20 50,26 62,18; -24,28 -10,36 4,30", 3))
    view.solid(blob("-66,-58! -80,-116! 0,-134 74,-112! 66,-56! 0,-74"), 1, depth=9, edge=3.5)
    view.red(rect(-72, -104, 70, -92) & blob("-66,-58! -80,-116! 0,-134 74,-112! 66,-56! 0,-74").grown(-4))
    plate.white(poly("242,372 196,338 180,378 216,394").paired(242), edge=3)
    plate.black(line("290,426 290,446", 7))
    plate.white(oval(290, 456, 13), edge=4)
    fingers = strokes(
        "206,470 184,452 172,448; 214,462 204,436 200,414; 228,458 226,430 226,406; 242,460 246,434"
        " 250,412; 252,474 264,454 270,436",
        13,
    )
    plate.red((oval(230, 492, 29, 30) | fingers.grown(1)).ragged(2, 6))
    plate.red(strokes("220,520 218,560 221,600; 240,524 242,550 240,572", 8))
    plate.solid(limb("126,470 108,540 130,600", 56, 50), 0.9, 80)
    plate.solid(limb("362,470 384,540 410,500", 56, 48, 32), 0.9, 20)
    mug = plate.at(428, 462, 1, 38)
    mug.white(ring(-34, 0, 16, width=7), edge=1.5, halo=1)
    mug.solid(poly("-28,-34 28,-34 25,32 -25,32"), 0.95, 90, edge=3.5)
    mug.black(oval(0, -33, 25, 7))
    hand(plate, 402, 512, 66, "grip", -62, arm=0)
    plate.black(stroke("466,446 482,480 484,590", 10), halo=2.5)
