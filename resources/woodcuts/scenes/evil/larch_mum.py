"""Joy Okafor, in her ward tunic, holds out a slice of toast cut in two."""

from woodcuts.fields import spot
from woodcuts.parts import larch
from woodcuts.parts.likeness import Head, Likeness, fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, ring, union


def cut(plate: Plate) -> None:
    plate.white(plate.whole)
    plate.black(union(line([(n, 0), (n, 600)], 2) | line([(0, n), (600, n)], 2) for n in range(20, 600, 70)))
    plate.shade(plate.whole, 1 - spot(520, 520, 220) * 0.6, 45)
    plate.solid(blob("250,306! 350,306! 456,350 500,470 500,640! 100,640! 100,470 144,350"), 0.1, 80)
    p = plate.at(300, 186, 2.4, 5)
    larch.curls(p, blob("-44,8 -48,-26 -28,-56 0,-62 28,-56 48,-26 44,8 0,14"))
    larch.throat(p, 17)
    Head(
        p,
        Likeness(
            (32, 35, 37, 35, 29, 16),
            10,
            0.5,
            0.15,
            eye_size=1.1,
            lids=0.9,
            gaze=(-0.5, 0),
            brows=(-11, -7),
            nose=(18, 7.5, 8),
            mouth=(31, 12, -1.5),
            lips=1.1,
            ears=0.7,
            complexion=0.72,
        ),
    )
    larch.curls(p, blob("-36,-12 -36,-38 0,-56 36,-38 36,-16 26,-30 4,-36 -22,-30"))
    p.white(ring(-35, 22, 4, width=1.6))
    plate.white(poly("250,316 292,404 236,390 212,334") | poly("338,320 292,404 354,394 378,340"), edge=2)
    plate.white(line("396,396 396,424", 7) | line("382,396 410,396", 7) | oval(396, 440, 17))
    plate.black(line("396,428 396,440 405,445", 2.5))
    plate.white(oval(290, 528, 160, 52), edge=3, halo=2)
    plate.black(ring(290, 528, 130, 38, 2))
    plate.white(poly("186,530 276,476 280,552") | poly("304,476 394,530 302,552"), edge=5)
    plate.red(poly("208,526 268,490 270,540"))
    plate.black(poly("312,492 372,526 312,540"))
    for view in (plate, plate.at(580, 0, flip=True)):
        fingers(
            view,
            "90,590! 130,606! 150,570 136,530 108,540",
            "124,540 146,520 170,516; 140,574 172,582 200,584",
            22,
            0.62,
            bony=False,
        )
