"""The last of the congregation wears the candles himself, before rows of empty chairs."""

from woodcuts.fields import spot
from woodcuts.parts import fire, skies
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly, rect, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.flat(plate.whole, spot(300, 210, 250, 200) * 0.36, 90)
    chair = line("-22,60 -20,-50 20,-50 22,60", 5) | rect(-20, -50, 20, -26) | poly("-22,4 22,4 28,16 -28,16")
    for y, size in ((330, 0.6), (400, 0.85), (510, 1.2)):
        row = union(chair.at(300 + k * 74 * size, y, size) for k in range(-7, 8))
        plate.black(row.grown(4))
        plate.flat(row, 0.55 + size * 0.25, 0, pitch=4)
    coat = blob("236,320! 340,320! 410,366 446,470 440,640! 140,640! 134,470 170,366")
    plate.black(coat.grown(10))
    plate.lit(0, 1).solid(coat, 0.17, 80, folds=50)
    plate.solid(blob("200,330 290,300 378,330 340,384 290,398 236,382"), 0.35, 20)
    face = Face("man", "grief", 0.6, 0.8, hair="bald", gaze=(0.2, -1))
    head(plate.lit(0.3, 1), 290, 258, 190, face, "front")
    wax = blob(
        "216,226! 224,182 290,156 356,182 364,236! 352,240 346,204! 336,222 326,198! 312,214"
        " 300,194! 280,220 270,196! 252,212 240,202! 230,256"
    )
    plate.solid(wax, 1, 90, depth=7, halo=0)
    candles = [(236, 190, 0.6, 70, -14), (290, 172, 0.7, 80, 0), (342, 190, 0.6, 100, 12)]
    candles += [(176, 384, 0.7, 110, -9), (404, 384, 0.7, 130, 9)]
    for x, y, size, height, turn in candles:
        plate.white(blob("-24,-6 24,-6 26,22 16,18! 12,62 2,24! -8,40 -14,16! -26,20").at(x, y, size), edge=2)
        fire.candle(plate.at(x, y, size, turn), height)
    plate.solid(limb("150,540 200,548 240,520", 70, 52).paired(290), 0.2, 30, halo=3)
    fire.candle(plate.at(290, 540, 1.25), 70)
    hand(plate, 236, 526, 86, "grip", -10, arm=0)
    hand(plate, 346, 546, 86, "grip", 190, flip=True, arm=0)
