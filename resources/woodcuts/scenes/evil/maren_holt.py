"""Maren Holt holds up her notepad in the back seat."""

from woodcuts.fields import spot
from woodcuts.parts.faces import tresses
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.parts.night_road import car, scrawl, shoulders
from woodcuts.plate import Plate
from woodcuts.shapes import blob, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(blob("40,60! 300,36 560,60! 590,300! 10,300!"), spot(500, 230, 330) * 0.8, 0, halo=3)
    car(plate.at(500, 290, 0.62), cab=True)
    p = plate.at(270, 200, 2.5, -4)
    p.black(blob("-46,60! -48,-10 -36,-48 0,-58 36,-48 48,-10 46,60!"), halo=2.5)
    shoulders(p, 0.15, 68)
    neck(p, 15, False)
    Head(
        p,
        Likeness(
            (30, 32, 32, 28, 22, 12),
            8,
            0.35,
            0.8,
            eye_size=1.12,
            lids=1.2,
            gaze=(-0.4, 0),
            brows=(-11, -7),
            nose=(18, 5, 10),
            mouth=(31, 9, 1.5),
            ears=0.6,
        ),
    )
    tresses(p, "-4,-40 -22,-28 -32,0 -32,56", "-4,-56 -34,-46 -46,-6 -46,60")
    tresses(p, "-4,-40 22,-28 34,0 33,56", "-4,-56 34,-46 47,-6 46,60")
    p.red(
        blob("-19,52! 0,58 19,52! 30,68 20,82 -14,84 -30,70") | poly("-30,70 -10,80 -22,150 -44,146"),
        edge=2.5,
    )
    p.black(
        strokes("-22,60 0,67 22,59; -24,69 0,76 25,68; -24,84 -30,110 -36,140; -17,88 -22,112 -28,142", 1.6)
    )
    pad = plate.at(330, 490, 1, 6)
    pad.white(rect(-124, -80, 124, 130), edge=4)
    pad.black(union(ring(x, -80, 5, 11, 3) for x in range(-104, 120, 26)) | scrawl(-96, -30, 100, 10, 36))
    pad.red(strokes("-100,40 0,34 104,38; -92,58 0,52 96,58", 9))
    fingers(
        plate,
        "130,620! 190,630! 204,560 186,510 146,530",
        "180,520 206,500 236,504; 188,544 216,532 242,538; 190,570 214,564 236,570",
        21,
        bony=False,
    )
