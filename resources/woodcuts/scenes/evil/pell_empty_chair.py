"""A door stands open on a bedside chair."""

from woodcuts.fields import down
from woodcuts.parts.facets import Facet
from woodcuts.parts.pell_house import eiderdown, papered
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    way = rect(170, 40, 440, 500)
    papered(plate, way)
    plate.flat(
        poly("170,430 440,430 440,500 560,620 120,620 170,500"),
        down((430, 0.6), (500, 1), (620, 0.6)),
        0,
        texture="gouge",
    )
    room = plate.clipped(way)
    eiderdown(room, blob("372,330 440,300 520,320 520,470! 376,466!"), False)
    chair = (
        line("244,470 240,180", 11)
        | line("330,470 334,180", 11)
        | line("232,492 236,350", 12)
        | line("350,492 346,350", 12)
    )
    chair |= union(line([(240, y), (334, y)], 17) for y in (200, 246, 290)) | line("236,440 348,440", 7)
    plate.black(chair | poly("240,330 334,330 356,366 226,366"), halo=2)
    plate.red(blob("238,322 288,314 338,322 352,350! 230,350!"), edge=3)
    leaf = Facet("70,0 170,40 170,500 70,570")
    plate.flat(leaf.shape, 0.3, 90, edge=3, halo=2)
    plate.black(leaf.rect(20, 10, 80, 44) | leaf.rect(20, 60, 80, 90), halo=1.5)
    plate.white(oval(84, 300, 10) | line("448,500 448,32 170,32", 5))
