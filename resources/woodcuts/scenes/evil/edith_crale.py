"""Edith Crale, her hair loose, looks out of an attic window."""

from woodcuts.fields import down, noise
from woodcuts.parts import buildings
from woodcuts.parts.faces import tresses
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.parts.snapshots import stained_print
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly, rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.3), (260, 0.7)) + noise(160, 20) * 0.15, -4)
    plate.flat(rect(-20, 250, 640, 640), 0.24, 0, pitch=9)
    gable = poly("300,30 520,190 500,540 100,540 80,190")
    buildings.planks(plate, gable, 0.26, 28, 0)
    plate.black(line("50,216 300,30 550,216", 38), halo=2)
    plate.white(line("56,204 300,22 544,204", 6))
    opening = rect(166, 158, 434, 484)
    plate.white(opening.grown(14), edge=3)
    plate.black(opening)
    room = plate.clipped(opening).lit(-0.7, -0.2)
    p = room.at(306, 286, 1.85, 5)
    p.solid(blob("-22,62! 22,62! 58,80 70,130! -70,130! -58,80"), 0.3, 80, cross=False, halo=0)
    neck(p.clipped(blob("-24,20! 24,20! 20,70 0,82 -20,70")), 14, sinews=False)
    face = Likeness(
        (30, 32, 33, 29, 24, 13),
        -18,
        0.55,
        0.5,
        0,
        1.05,
        1,
        (-0.6, -0.2),
        (-9, -7),
        1.4,
        (20, 4.8, 11),
        (32, 10, 0.8),
        1,
        0.6,
    )
    Head(p, face)
    tresses(p, "-10,-38 -27,-26 -34,10 -28,50 -32,100", "-8,-55 -36,-44 -46,0 -50,50 -58,104", False, 2.4, 6)
    tresses(p, "-10,-38 12,-24 23,10 19,50 24,116", "-8,-55 28,-48 46,-6 50,50 62,108", False, 2.6, 6)
    plate.white(poly("132,484 468,484 480,512 120,512"), edge=3)
    plate.black(rect(120, 512, 480, 530))
    room.solid(limb("176,490 200,462 226,454", 40, 36, 32), 0.35, halo=1.5)
    fingers(
        plate,
        "204,450! 232,446! 254,462 252,480 206,484 196,470",
        "246,474 254,494 252,512; 233,476 238,498 236,519; 220,477 222,498 221,516; 207,476 206,492 207,506",
        13,
    )
    casement = poly("436,158 510,136 510,508 436,484")
    plate.flat(casement, 0.3 + noise(14, 90) * 0.4, 60, edge=3)
    plate.white(
        line("438,160 510,138 510,506 438,482 438,160", 9)
        | line("438,268 510,262", 5)
        | line("438,376 510,384", 5),
        edge=1.5,
    )
    stained_print(plate, "-90,-90! 290,-90! 240,60 170,110 140,190 100,240 76,340 -90,420!")
