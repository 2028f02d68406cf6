"""Two cleaners in sealed suits remove a witness who has not finished moving."""

from woodcuts.fields import down, noise, rings
from woodcuts.geometry import along
from woodcuts.parts import skies
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _cleaner(plate: Plate) -> None:
    plate.solid(limb("-72,-60 -84,50", 52), 0.3, 90)
    suit = blob(
        "0,-172 44,-156 58,-108 56,-80! 92,-56 118,10 124,84! 88,92! 72,20! 66,110 78,200 74,290!"
        " 24,292! 14,200 0,150! -20,210 -34,292! -84,286! -76,196 -62,100 -68,20! -88,92! -122,80!"
        " -114,0 -90,-58 -52,-82! -56,-120 -38,-160"
    )
    plate.solid(blob("22,270! 76,270! 78,310 108,332! 20,336!").paired(-4), 0.1)
    plate.solid(suit, 0.95, 35, bump=0.45, edge=3.5, halo=3)
    plate.black(
        strokes(
            "-54,-80 0,-56 56,-80; -70,20 -68,-20 -58,-44; 72,20 70,-20 60,-44; -112,14 -96,24 -78,20;"
            " 80,26 98,26 116,16; -56,124 -28,132 0,152; 60,122 30,132 0,152; -72,200 -50,214 -26,208;"
            " 22,212 48,218 72,204; -70,226 -52,234 -34,230; 4,-56 0,20 2,90; -50,30 -34,56 -14,70",
            5,
        )
    )
    plate.black(limb("-62,90 0,98 66,90", 13))
    plate.black(blob("-34,-142! 8,-150 48,-140! 48,-102 8,-88 -34,-100"))
    plate.white(strokes("-24,-134 -26,-120 -22,-106; -12,-138 -14,-126", 6))
    hose = "10,-68 4,-20 -30,4 -66,-24"
    plate.black(limb(hose, 19), halo=1.5)
    plate.white(union(stroke("0,-8 2,0 0,8", 3).at(x, y, 1, a) for x, y, a in along(hose, 9)))
    plate.solid(oval(10, -72, 20), 0.3, rings(10, -72))
    plate.white(poly("42,-32 62,4 22,4"), edge=3.5)
    glove = blob("86,78! 126,72! 132,112 120,136 96,134 82,112")
    plate.solid(glove.paired(1), 0.12, halo=2.5)


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.flat(rect(-40, 400, 640, 640), down((400, 0.15), (600, 0.7)) + noise(70, 8) * 0.2, 0)
    for y, turn in ((90, 10), (190, -9)):
        tape = plate.at(300, y, 1, turn)
        tape.white(rect(-380, -14, 380, 14), edge=2)
        tape.black(union(poly("0,-14 22,-14 4,14 -18,14").moved(x, 0) for x in range(-380, 380, 46)))
    _cleaner(plate.at(448, 292, 0.8, 3, flip=True))
    _cleaner(plate.at(184, 300, 0.86, -3))
    plate = plate.at(-6, 10)
    bag = blob(
        "84,540! 88,484 122,456 162,464 182,478! 220,450 300,446 380,466 430,462 474,478! 490,434"
        " 518,432 532,500 536,548! 300,566"
    )
    plate.black(bag.moved(6, 12) | oval(316, 562, 240, 30))
    plate.solid(bag, 0.85, 70, red=True, bump=0.7, halo=0, edge=4, relief=[(oval(130, 492, 34), 0.6)])
    plate.black(strokes("182,478 190,510 180,546; 474,478 484,510 478,544; 380,500 400,520 396,550", 5))
    seam = "100,500 200,492 320,482 430,494 520,490"
    plate.black(limb(seam, 4) | union(line("0,-7 0,7", 3).at(x, y, 1, a) for x, y, a in along(seam, 9)))
    plate.black(stroke("260,488 326,482 392,490", 32))
    plate.solid(limb("324,476 328,440 330,406", 38, 34, 26), 0.95, 20, halo=0)
    hand(plate, 330, 408, 104, "open", -88, arm=0.1)
