"""The pavilion burns again at closing time, and the lamps stay lit all along the pier."""

from itertools import pairwise

from woodcuts.fields import noise, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, fire, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.flat(plate.whole, spot(330, 330, 400, 190) * 1.25 + noise(130, 16) * 0.18, 0)
    fire.smoke(plate, "360,170 430,80 580,30", 90, 190, 0.25, 3)
    wheel = ring(110, 268, 74, width=5) | union(
        line([(110, 268), polar(110, 268, a, 74)], 2.5) for a in range(0, 360, 30)
    )
    plate.black(
        wheel
        | line("76,380 110,268 144,372", 6)
        | union(oval(*polar(110, 274, a, 78), 10, 8) for a in range(0, 360, 30))
    )
    fire.flames(plate, 346, 320, 330, 310, seed=5)
    onion = blob("0,-84! 10,-62 42,-40 50,-14 42,0! -42,0! -50,-14 -42,-40 -10,-62") | line("0,-80 0,-108", 4)
    hall = rect(226, 282, 466, 356) | onion.at(346, 262, 1.25) | rect(298, 258, 394, 290)
    hall |= (onion.at(230, 266, 0.52) | rect(210, 262, 250, 356)).paired(346)
    plate.black(hall, halo=3)
    plate.white(
        strokes(
            "340,188 310,222 312,256; 346,188 346,256; 352,188 382,222 380,256; 250,286 346,284 442,286", 3
        )
    )
    for x in (230, 274, 310, 346, 382, 418, 462):
        plate.white(buildings.arch(x, 342, 22, 44))
        plate.black(oval(x, 322, 4, 5) | oval(x, 340, 7, 13))
    plate.flat(rect(-40, 440, 640, 640), 0.12 + noise(50, 6) * 0.22, 0)
    glare = poly("230,440 480,440 540,640 200,640").ragged(24, 14)
    plate.flat(glare, 0.5 + noise(44, 7, 2) * 0.7, 0, red=True)
    plate.black(poly("-40,400 200,352 510,352 510,370 210,374 -40,446"), halo=2)
    piles = [(-10, 430, 570), (70, 410, 530), (136, 392, 500), (192, 376, 476)] + [
        (x, 370, 466) for x in range(240, 520, 52)
    ]
    for (x, y, foot), (x2, y2, foot2) in pairwise(piles):
        plate.black(line([(x, y), (x2, foot2 - 30)], 3.5) | line([(x2, y2), (x, foot - 30)], 3.5))
    plate.black(union(line([(x, y), (x, foot)], (foot - y) / 11) for x, y, foot in piles), halo=1.5)
    plate.black(
        line("-40,372 206,334", 3)
        | union(line([(x, 366 - x * 0.155), (x, 396 - x * 0.19)], 2.5) for x in range(0, 210, 12))
    )
    plate.black(line("502,356 502,270", 4) | limb("502,276 486,292 468,280", 2))
    plate.white(
        oval(502, 264, 9) | union(oval(x, y, 4) for x, y, _ in along("0,420 210,364 506,361", 19)), edge=1
    )
