"""Wilf Tench, aged nine, photographed by the coal hole."""

from woodcuts.fields import spot
from woodcuts.parts import buildings
from woodcuts.parts.faces import tresses
from woodcuts.parts.likeness import Head, Likeness, neck
from woodcuts.parts.snapshots import stained_print
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.1 + spot(40, 120, 220, 400) * 0.7, 34)
    plate.black(rect(170, 60, 640, 640))
    plate.white(line("168,640 168,58 640,58", 5))
    for x, y in blob("380,640! 440,470 560,400 640,400! 640,640!").scatter(38):
        plate.solid(poly("-22,4 -10,-17 14,-19 24,2 8,18").at(x, y, 1, x * 7), 0.2, x, depth=6, halo=1)
    shirt = blob("262,350! 338,350! 410,378 446,450 466,640! 134,640! 154,450 190,378")
    plate.solid(shirt, 0.95, 70, depth=30, cross=False)
    p = plate.at(300, 230, 2.4, -4)
    neck(p, 15, sinews=False)
    knit = blob(
        "256,356! 300,446! 344,354! 388,368! 380,450 400,500! 398,640! 202,640! 200,500! 220,450 212,368!"
    )
    plate.solid(knit, 0.22, 90, pitch=5, halo=0, depth=40)
    for y in (474, 530):
        diamonds = union(poly("0,-10 9,0 0,10 -9,0").moved(x, y) for x in range(210, 400, 22))
        plate.black(rect(190, y - 18, 410, y + 18) & knit)
        plate.white(
            (diamonds | line(f"190,{y - 17} 410,{y - 17}") | line(f"190,{y + 17} 410,{y + 17}"))
            & knit.grown(-3)
        )
    plate.white(poly("266,346 300,392 266,406 246,366") | poly("334,344 300,392 346,392 358,358"), edge=2.4)
    face = Likeness(
        (36, 38, 37, 34, 27, 15),
        0,
        0,
        0,
        7,
        1.1,
        1,
        brows=(-9, -8),
        brow_width=1.3,
        nose=(24, 5, 7),
        mouth=(35, 9, -0.8),
        lips=0.7,
        ears=1.3,
    )
    Head(p, face)
    hair = blob(
        "-36,0! -41,-24 -28,-49 4,-56 32,-47 41,-22 37,0! 32,-20! 20,-23! 10,-17! 4,-21! "
        "-10,-14! -14,-19! -26,-12! -31,-16!"
    )
    p.black(hair, halo=1.2)
    tresses(p, "20,-46 -6,-50 -30,-38 -38,-10", "22,-42 18,-32 10,-24 4,-17", False, 0.6, 5)
    tresses(p, "22,-44 28,-32 33,-14", "22,-46 36,-34 39,-8", False, 0.4, 5)
    p.shade(oval(-20, 23, 14, 10), 1 - spot(-20, 23, 12, 6) * 0.85, -25, pitch=3.2)
    p.shade(strokes("-24,-4 -12,-8 2,-8; -7,17 -2,19 4,17", 5), 0.5, -25, pitch=3.2)
    stained_print(plate, "-90,250! 50,290 90,390 160,420 200,490 300,510 380,570 400,700! -90,700!")
