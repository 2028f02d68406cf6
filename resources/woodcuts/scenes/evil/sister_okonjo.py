"""The night sister, with her watch on her breast and a lamp in her hand."""

from woodcuts.fields import across, rings
from woodcuts.parts.blackthorn import lamp
from woodcuts.parts.fire import glow
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 490, 470, 250)
    plate = plate.lit(0.7, 0.1)
    plate.solid(blob("200,340! 330,340! 420,390 450,640! 50,640! 90,400"), 0.1, 80, texture="gouge", halo=3)
    p = plate.at(264, 216, 2.7)
    p.solid(oval(-2, -14, 42, 44) | oval(-10, -58, 22, 15), 0.25, rings(0, 10), pitch=4.4, halo=2)
    neck(p.clipped(blob("-20,20! 20,20! 20,56 0,68 -20,56")), 17, False)
    head = Head(
        p,
        Likeness(
            (33, 35, 37, 34, 28, 16),
            6,
            0.4,
            0.4,
            1,
            1.1,
            0.95,
            (-0.2, 0),
            (-7, -10),
            1.3,
            (20, 8, 8),
            (33, 11, 0.8),
            1.5,
            0.75,
        ),
    )
    p.shade(
        head.outline - head.on(oval(14.5, 1, 7, 3).paired()), across((-30, 0.45), (30, 0.78)), 17, pitch=4.2
    )
    p.solid(
        blob("-35,-8! -36,-36 0,-54 36,-36 36,-10! 26,-28 2,-35 -24,-28"),
        0.2,
        rings(0, 10),
        pitch=4.4,
        halo=0,
    )
    plate.white(poly("264,404 206,338 180,366 214,416").paired(264), edge=3)
    plate.white(union(oval(264, y, 6) for y in (450, 510, 570)))
    plate.red(rect(152, 446, 168, 480) | oval(160, 500, 26), edge=2, halo=2)
    plate.white(oval(160, 500, 17), edge=1.5)
    plate.black(line("160,488 160,500 170,506", 2.5))
    lamp(plate.at(490, 380, 1.3))
    plate.solid(limb("370,620 380,500 440,400", 90, 74, 50), 0.1, 70, texture="gouge", halo=3)
    plate.white(limb("418,396 458,422", 16), edge=2)
    fingers(
        plate,
        "428,386! 456,406! 490,392 506,366 470,352",
        "470,360 494,352 506,372; 476,372 500,370 508,390; 474,388 492,390 496,404",
        17,
        0.62,
        bony=False,
    )
