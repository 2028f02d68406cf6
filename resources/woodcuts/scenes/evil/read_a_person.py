"""A smiling mask has slipped from a frightened face."""

from woodcuts.fields import spot
from woodcuts.parts import faces, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(200, 230, 330) * 0.8, -10, pitch=8)
    # Light through a blind.
    plate.black(union(line([(-20, y), (620, y - 112)], 20) for y in range(10, 700, 52)))
    plate.black(blob("-20,640! 10,520 150,450 330,450 470,510 520,640!"), halo=3)
    plate.white(poly("160,430 240,500 320,430 300,620 200,620"), edge=3)
    faces.head(
        plate, 232, 262, 310, faces.Face("man", "stare", age=0.6, gaunt=0.7, gaze=(-1, 0)), "front", turn=-7
    )
    plate.white(poly("176,446 252,500 206,540 156,470") | poly("328,436 256,500 300,536 346,462"), edge=4)
    plate.black(poly("238,498 272,498 266,528 284,620 230,620 244,528"), halo=2)
    plate.white(strokes("140,480 150,540 196,610; 40,540 90,510 130,490", 4))
    for x, y in ((196, 190), (150, 316), (236, 176)):
        plate.white(blob("0,-13! 6,3 0,9 -6,3").at(x, y), edge=2)
    p = plate.at(384, 326, 1, 15)
    p.black(limb("56,120 70,340", 16), halo=3)
    hands.hand(plate, 456, 566, 130, "grip", -150, arm=0.8, sleeve=0.1)
    mask = blob("0,-152 74,-138 112,-80 116,10 92,96 44,152 0,166 -44,152 -92,96 -116,10 -112,-80 -74,-138")
    p.black(mask.grown(4) | mask.moved(-12, 10), halo=2)
    p.solid(
        mask,
        1.0,
        -30,
        pitch=7,
        red=True,
        contrast=0.7,
        edge=3,
        halo=3,
        relief=[(oval(62, 22, 36, 28).paired(), 0.7), (limb("0,-50 0,24", 16, 42), 1.1)],
    )
    p.black(
        blob("20,-26! 36,-54 66,-58 92,-24! 58,-36").paired() | stroke("14,-72 50,-104 98,-70", 11).paired()
    )
    p.black(
        strokes(
            "12,-44 12,-6 26,22 14,34; 30,14 66,34 84,30; 76,24 92,40 90,60; 94,-22 102,-14 108,-2", 5
        ).paired()
        | stroke("-18,30 0,40 18,30", 7)
    )
    grin = blob("-82,42! -40,62 0,68 40,62 82,42! 50,104 0,126 -50,104")
    p.black(grin)
    for x in range(-63, 64, 18):
        p.clipped(grin.grown(-4)).white(limb([(x, 50), (x, 86 - x * x * 0.005)], 15))
    p.black(stroke("-22,142 0,146 22,142", 5) | line("30,-150 22,-126 34,-112 28,-96", 3))
