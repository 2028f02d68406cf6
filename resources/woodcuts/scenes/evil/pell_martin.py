"""Martin Pell, bald and fifty-two, holds a bottle of lemonade at the gate."""

from woodcuts.fields import spot
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.parts.pell_things import bottle
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(520, 200, 260, 330) * 0.62, 90, pitch=8)
    plate = plate.lit(0.8, -0.4)
    coat = blob("220,290! 350,290! 440,340 480,460 490,640! 80,640! 92,450 130,344")
    plate.solid(coat, 0.14, 70, texture="gouge", halo=3)
    p = plate.at(284, 182, 2.5, 4)
    neck(p.clipped(rect(-40, 0, 40, 66)), 22, False)
    plate.white(poly("222,298 282,346 252,376 208,326") | poly("346,300 288,346 318,376 358,328"), edge=2.5)
    plate.white(
        strokes(
            "200,320 190,380 270,470; 366,326 380,380 300,470; 284,380 284,500 280,620; "
            "150,400 156,480 150,560",
            4,
        )
    )
    for side in (-1, 1):
        p.solid(oval(side * 33 - 1, -10, 8, 20).furry(4, 4), 0.6, 80, pitch=4, halo=1)
    Head(
        p,
        Likeness(
            (34, 36, 37, 36, 32, 20),
            12,
            0.62,
            0.25,
            1,
            1,
            0.85,
            (0.7, -0.8),
            (-11, -6),
            2.2,
            (20, 7, 11),
            (33, 11, 1.4),
            0.5,
            1.2,
        ),
    )
    bottle(plate.at(400, 580, 0.82, 6))
    plate.solid(limb("140,540 220,556 300,530", 80, 70, 56), 0.14, 10, texture="gouge", halo=3)
    fingers(
        plate,
        "304,504! 314,552! 360,546 372,510 350,488",
        "358,498 396,486 424,494; 364,513 404,506 432,514; 364,528 402,526 428,534; 356,541 390,546 412,552",
        19,
        bony=False,
    )
