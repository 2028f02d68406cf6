"""The cook, in her cap and apron, hugs a crock of salt while she takes root."""

from woodcuts.parts.blackthorn import blossom, thorn, tiles
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, stroke


def cut(plate: Plate) -> None:
    tiles(plate, plate.whole, 60, 0.3)
    plate = plate.lit(0.7, -0.4)
    plate.solid(blob("230,310! 370,310! 490,360 550,520 520,640! 80,640! 50,520 110,360"), 0.4, 80, folds=50)
    plate.white(poly("190,330 220,324 236,410 364,410 380,324 410,330 420,640 180,640"), edge=3)
    p = plate.at(300, 206, 2.6, 4)
    neck(p.clipped(blob("-28,20! 28,20! 24,56 0,70 -24,56")), 24, False)
    p.solid(oval(0, -8, 43, 38).furry(4, 6), 0.6, 70)
    Head(
        p,
        Likeness(
            (32, 35, 38, 39, 36, 24),
            10,
            0.75,
            0.1,
            1,
            lids=0.85,
            gaze=(0.8, 0.3),
            brows=(-10, -5),
            brow_width=1,
            nose=(19, 6.5, 9),
            mouth=(32, 8, 2.2),
            lips=0.6,
            ears=0.7,
        ),
    )
    p.solid(blob("-37,-20! -46,-42 -20,-62 24,-62 46,-42 37,-20! 0,-30"), 1, 90, folds=12, cross=False)
    p.black(stroke("-38,-25 0,-36 38,-25", 1.6))
    plate.solid(blob("230,450! 370,450! 396,520 380,640! 220,640! 204,520"), 0.8, 0, red=True, cross=False)
    plate.white(oval(300, 450, 74, 18) | blob("240,450! 300,418 360,450!"), edge=3)
    for side in (plate, plate.at(600, 16, flip=True)):
        side.solid(limb("96,500 110,560 200,548", 90, 84, 54), 0.95, 70, cross=False)
        side.solid(blob("80,400 140,390 156,490! 46,500!"), 0.4, 80, folds=30)
        fingers(
            side,
            "186,522! 190,574! 236,576 250,546 232,514",
            "226,520 244,496 262,488; 242,530 272,522 294,526; 246,548 276,546 296,552; 240,566 "
            "268,570 286,576",
            20,
            bony=False,
        )
    thorn(
        plate, "130,620 150,480 180,390 196,330 160,250 110,200; 480,620 450,480 420,380 416,310 470,230", 21
    )
    thorn(plate, "222,330 234,290 232,258; 380,232 430,200 456,140", 8)
    for x, y in (112, 204), (468, 232), (456, 140), (250, 510), (346, 536):
        blossom(plate, x, y, 22)
