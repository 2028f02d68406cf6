"""An ambulance held off the ground in the thorn, under a red moon."""

from woodcuts.parts import skies
from woodcuts.parts.blackthorn import thicket, thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    skies.moon(plate, 430, 150, 115, red=True)
    p = plate.at(300, 300, 1, -14)
    p.solid(
        blob("-220,-120! 90,-120! 120,-90! 170,-20! 226,0! 230,80! -220,80!"),
        1,
        0,
        depth=14,
        cross=False,
        edge=4,
    )
    p.black(poly("70,-86 106,-86 150,-20 70,-20") | line("52,-110 52,76", 3))
    p.black(
        union(rect(x, 14 + x // 30 % 2 * 18, x + 30, 32 + x // 30 % 2 * 18) for x in range(-210, 210, 30))
    )
    p.white(rect(44, -146, 90, -120), edge=4)
    p.black(union(rect(-102, -100, -78, -8).rotated(a, (-90, -54)) for a in (0, 60, 120)))
    for x in (-130, 140):
        p.black(oval(x, 84, 42), halo=3)
        p.white(ring(x, 84, 16, width=8))
    thicket(plate, rect(0, 550, 600, 640), 55, pale=True)
    thorn(
        plate,
        "120,620 60,450 90,300 130,190; 300,620 320,480 290,380 310,290; 480,620 540,450 520,300 "
        "470,220; 200,620 230,500 200,420; 400,620 410,480 450,400",
        19,
        pale=True,
    )
