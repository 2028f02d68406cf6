"""A doll's house stands open, and a hand is putting the newest doll in its place."""

from woodcuts.fields import spot
from woodcuts.parts import buildings, interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes


def _doll(plate: Plate, red: bool = False) -> None:
    plate.black(line("-6,0 -5,-20", 5).paired() | line("-24,-30 0,-50 24,-30", 5), halo=1)
    frock = poly("-7,-54 7,-54 19,-16 -19,-16")
    if red:
        plate.red(frock, edge=1.5)
    else:
        plate.black(frock, halo=1)
    plate.white(oval(0, -64, 12), edge=2.5)
    plate.black(oval(4, -66, 1.8).paired() | stroke("-6,-61 0,-57 6,-61", 2.2))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.12 + spot(240, 260, 250) * 0.2, 90, pitch=14)
    interiors.floorboards(plate, rect(-40, 470, 640, 640), (300, 150), 0.4)
    plate.black(poly("110,500 450,490 620,540 200,550"))
    plate.flat(poly("130,232 30,206 30,540 130,500"), 0.7, 8, edge=4, halo=2)
    for y in (256, 400):
        plate.black(poly([(54, y - 6), (106, y), (106, y + 66), (54, y + 76)]), halo=3)
        plate.white(line([(80, y), (80, y + 72)], 3) | line([(54, y + 34), (106, y + 32)], 3))
    buildings.masonry(plate, rect(170, 100, 210, 190), 0.9, 14)
    plate.white(poly("130,230 290,104 450,230 450,504 130,504"), edge=3, halo=2)
    plate.black(poly("176,218 290,130 404,218"))
    plate.solid(line("112,238 290,94 468,238", 20), 0.9, depth=6)
    for x, y, turn in ((250, 208, -84), (336, 210, 80), (300, 216, 20)):
        _doll(plate.at(x + (30 if turn < 0 else -24), y, 0.66, turn))
    for i, (x, y) in enumerate(((142, 234), (296, 234), (142, 368), (296, 368))):
        room = plate.at(x, y)
        room.flat(rect(0, 0, 142, 124), 0.2, 90, edge=2)
        room.flat(poly("0,124 18,104 130,104 142,124"), 0.6, 0, pitch=4)
        room.flat(rect(18, 12, 130, 104), (0.8, 1, 1, 0.1)[i], 90, pitch=9, edge=2)
    plate.black(line("166,350 166,290", 6) | line("256,350 256,310", 6) | rect(166, 326, 256, 338))
    _doll(plate.at(250, 316, 0.95, -90))
    plate.white(rect(206, 306, 252, 330), edge=2)
    plate.black(line("214,378 214,400", 2) | poly("202,412 214,396 226,412"))
    _doll(plate.at(178, 486, 0.95))
    _doll(plate.at(252, 486, 0.95, 6))
    plate.white(poly("186,452 244,452 248,474 182,474"), edge=2.5)
    plate.white(
        poly(
            "322,472 322,458 340,458 340,440 358,440 358,422 376,422 376,404 394,404 394,386 426,386 426,472"
        ),
        edge=1,
    )
    _doll(plate.at(386, 480, 0.9, -100))
    _doll(plate.at(352, 352, 1.3, 8), red=True)
    plate.solid(limb("660,60 560,170", 130, 104), 0.9, 50, halo=3)
    grasp = blob(
        "530,140! 480,176 420,196 372,226 356,252 372,258 394,236 440,226! 450,256 420,280 378,280"
        " 374,298 426,308 500,280 556,232 594,206!"
    )
    plate.black(grasp.grown(6))
    plate.solid(
        limb("500,180 450,164 404,172 384,190", 34, 26, 20) | limb("520,160 484,134 444,130", 32, 24, 18),
        0.85,
        60,
    )
    plate.solid(grasp, 0.97, 50, edge=3.5, halo=0)
    plate.black(
        strokes(
            "420,200 426,208 424,218; 430,196 436,204 434,214; 424,284 428,294 424,302; 470,200"
            " 504,186 536,164; 440,226 462,236 476,256",
            3,
        )
    )
    plate.white(oval(388, 290, 11, 6), edge=1.5)
    plate.solid(limb("522,124 606,214", 30).furry(8, 10), 0.9, 30, folds=12, hang=-40)
    plate.solid(poly("534,106 620,20 680,60 680,150 622,198"), 0.15, 40, halo=0)
