"""A death's-head moth spread against a bulb, one wing already alight."""

from woodcuts.fields import rings, spot
from woodcuts.geometry import along
from woodcuts.parts import (
    fire,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(310, 260, 400) * 0.62, rings(310, 230), pitch=9)
    bulb = blob("268,40! 352,40! 366,90 432,150 458,240 412,342 310,384 208,342 162,240 188,150 254,90")
    plate.white(bulb, edge=5, halo=8)
    plate.black(line("296,44 276,150", 3) | line("324,44 344,150", 3))
    plate.red(limb([(274 + i * 6, 150 + (i % 2) * 14) for i in range(13)], 5))
    plate.black(strokes("420,170 438,225 430,280; 232,130 200,170 186,215", 5))
    plate.solid(rect(260, -30, 360, 52), 0.4, 0, depth=20)
    moth = plate.at(292, 315, 1.08, 14)
    fore = blob("14,-36! 90,-72 170,-84 218,-70! 196,-20 150,26 80,34 16,14!")
    hind = blob("14,8! 140,22! 146,74 104,122 56,118 24,70")
    for side in (moth, moth.at(0, 0, flip=True)):
        side.solid(hind.ragged(3, 9), 0.85, 40, edge=4, halo=3)
        side.black(limb("132,40 120,80 92,104 58,102", 14) | limb("96,36 84,66 46,74", 10))
        side.solid(fore.ragged(3, 10), 0.1, -15, depth=14, halo=3.5)
        side.white(
            strokes(
                "26,-26 100,-56 196,-68; 26,-16 110,-34 190,-40; 26,-6 100,-10 170,-10; 26,4 80,14 140,16", 3
            )
        )
        side.white(line("170,-74 160,-56 170,-44 150,-30 156,-14 134,-4 134,14", 5))
        side.black(oval(92, -24, 13), halo=5)
        feeler = "8,-72 26,-112 62,-136"
        side.black(
            limb(feeler, 4)
            | union(stroke("5,-11 0,0 5,11", 3).at(x, y, 1, a) for x, y, a in along(feeler, 8)[2:])
        )
    belly = blob("-26,10 26,10 30,70 18,126 0,156! -18,126 -30,70")
    moth.solid(belly, 0.85, 90, halo=3)
    moth.black(union(limb([(-32, y), (0, y + 6), (32, y)], 9) for y in range(36, 140, 19)) & belly)
    moth.black(oval(0, -18, 34, 44).furry(9, 7) | oval(0, -66, 19, 15), halo=2.5)
    moth.white(blob("0,-46 22,-36 22,-12 12,-2! 11,14! -11,14! -12,-2! -22,-12 -22,-36"))
    moth.black(oval(10, -22, 7, 8).paired() | poly("0,-14 4,-4 -4,-4") | line("4,4 4,14", 2).paired())
    fire.flames(plate, 482, 330, 90, 185, seed=3)
    plate.red(union(oval(x, y, 4, 8, 20) for x, y in ((500, 140), (530, 180), (476, 110), (520, 90))))
