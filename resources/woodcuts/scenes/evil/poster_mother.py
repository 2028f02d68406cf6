"""A mother pastes up one more picture of her son, on a wall already covered in them."""

from woodcuts.fields import noise
from woodcuts.parts import buildings
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, strokes, union


def _poster(plate: Plate, fresh: bool) -> None:
    sheet = poly("-62,-88 62,-88 62,86 -62,86" if fresh else "-62,-88 62,-88 62,40 36,56 26,84 -62,86")
    plate.black(sheet.moved(5, 6))
    plate.flat(sheet, 1 if fresh else 0.8 + noise(10, 90) * 0.25, 90, edge=2.5)
    photo = rect(-46, -54, 46, 44)
    if fresh:
        plate.red(rect(-50, -78, 50, -62) | photo)
        plate.clipped(photo).black(oval(0, 56, 42, 28))
        head(plate.clipped(photo), 0, -6, 72, Face("child", age=0, gaunt=0), "front")
    else:
        plate.black(rect(-50, -78, 50, -64) | (photo - photo.grown(-3)))
        plate.black((oval(0, -12, 21, 26) | oval(0, -8, 26, 7) | oval(0, 44, 36, 28)) & photo)
    plate.black(strokes("-48,56 0,55 36,56; -48,68 -10,68 20,67", 5))


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.12, 30, seed=2)
    for i, (x, y) in enumerate(
        ((60, 80), (190, 60), (330, 70), (460, 84), (566, 170), (40, 250), (556, 370), (470, 520), (350, 500))
    ):
        _poster(plate.at(x, y, 0.8, i * 37 % 21 - 10), False)
    _poster(plate.at(400, 272, 1.32, 5), True)
    coat = blob("130,310! 236,320! 280,370 300,480 310,640! 10,640! 30,460 66,356")
    plate.black(coat.grown(8))
    plate.solid(coat, 0.22, 75, folds=50, halo=3)
    scarf = blob("190,122 256,146 278,210 262,290 212,346! 140,320 104,250 118,166")
    plate.black(scarf.grown(10))
    plate.solid(scarf, 0.1, 40, halo=3)
    plate.white(union(oval(x, y, 3.5) for x, y in scarf.grown(-8).scatter(17)))
    opening = blob("206,158 260,172 282,230 262,300 216,328 164,290 150,210")
    face = Face("woman", "grief", 0.6, 0.55, hair="long", gaze=(-0.6, 0))
    head(plate.clipped(opening), 202, 232, 182, face)
    plate.solid(
        blob("212,334! 176,366 164,410! 204,380")
        | blob("212,334! 250,356 262,396! 222,376")
        | oval(212, 340, 13),
        0.8,
    )
    plate.solid(limb("110,420 190,490 250,480 318,432", 88, 76, 52), 0.25, 30, bump=0.4, halo=3)
    plate.black(strokes("180,460 196,486 190,520; 216,456 230,480 228,506", 5))
    hand(plate, 324, 428, 104, "limp", -38)
