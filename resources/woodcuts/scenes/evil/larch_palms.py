"""A palm that still wears its spectacles, among others that have been there longer."""

from woodcuts.fields import spot
from woodcuts.parts import larch
from woodcuts.parts.likeness import Head, Likeness
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, poly, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.5 + spot(300, 220, 300) * 0.8, 0)
    plate.black(union(line([(x, 0), (x, 600)], 5) for x in (60, 180, 420, 540)) | line("0,400 600,400", 6))
    larch.palm(plate.at(70, 610, 1.1), 230, 8, seed=1)
    larch.palm(plate.at(534, 610, 1.1), 200, -12, seed=3)
    larch.palm(plate.at(300, 740, 2.2), 280, 0, seed=5)
    plate.solid(limb("300,300 300,400 300,510", 96, 72, 90), 0.55, 0, halo=3)
    plate.black(union(line([(262, y), (300, y + 16), (338, y)], 4) for y in range(350, 490, 22)))
    face = plate.at(300, 240, 2.0, -6)
    head = Head(face, Likeness((30, 31, 30, 27, 23, 16), age=0.9, hollow=0.6, brows=(-13, -7), ears=0.3))
    larch.spectacles(face, head, 11)
    plate.black(
        strokes(
            "300,170 270,130 224,136; 300,170 300,110 316,80; 300,170 336,132 380,144;"
            "280,166 240,160 214,196; 320,162 362,160 388,194",
            30,
        ),
        halo=1.5,
    )
    plate.solid(poly("186,490 414,490 392,620 208,620"), 0.9, 90, depth=40, red=True, cross=False)
    plate.black(line("190,518 410,518", 7) | line("200,576 400,576", 7))
