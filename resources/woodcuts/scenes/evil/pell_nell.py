"""Nell Pell sits up in bed, with her arms round her knees and a very old look."""

from woodcuts.parts.likeness import fingers, neck
from woodcuts.parts.pell_house import eiderdown
from woodcuts.parts.pell_things import nell
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.white(
        union(line([(x, 70), (x, 400)], 7) for x in range(70, 560, 57)) | limb("30,110 300,44 570,110", 13)
    )
    plate.solid(
        blob("70,190! 300,166 530,186! 510,330 536,490! 66,490! 90,330"),
        0.98,
        20,
        depth=40,
        cross=False,
        halo=4,
    )
    p = plate.at(300, 232, 2.45, 5)
    top = blob("250,366! 340,366! 410,400 446,520 450,600! 140,600! 150,500 184,400")
    plate.flat(top, 0.62, 88, pitch=13, edge=4)
    neck(p.clipped(poly("-20,0 20,0 20,58 0,72 -20,58")), 12, False)
    plate.white(blob("286,408! 254,358! 222,386 250,420") | blob("288,408! 328,362! 354,394 324,422"), edge=3)
    nell(p)
    eiderdown(plate, blob("-20,540! 130,520 240,470 350,466 460,520 620,530! 620,640! -20,640!"), True, 130)
    plate.solid(
        limb("190,480 250,510 330,500", 50, 46, 36) | limb("410,470 380,500", 48),
        0.9,
        90,
        pitch=10,
        cross=False,
    )
    fingers(
        plate,
        "326,484! 330,516! 364,520 376,500 360,484",
        "366,490 392,494 404,510; 368,501 390,510 398,526; 364,511 380,524 384,538; 354,516 364,530 364,542",
        13,
        bony=False,
    )
