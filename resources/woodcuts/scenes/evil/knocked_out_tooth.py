"""Long black fingers pick a bloody molar off the bathroom floor."""

from woodcuts.fields import down
from woodcuts.parts import interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.55), (260, 1)), 0)
    interiors.flagstones(plate, rect(-40, 440, 640, 640), (380, 120), 1, 190, chequered=True)
    plate.red(oval(290, 492, 104, 24).ragged(5, 20) | oval(150, 510, 18, 7) | oval(430, 478, 14, 5), edge=2)
    p = plate.at(282, 290, 1, 12)
    tooth = blob(
        "0,-104! 44,-130 92,-112 106,-50 84,16 80,84 58,152 34,174! 32,110 4,52 -24,104 -40,176! -70,140"
        " -84,76 -84,14 -108,-50 -94,-114 -48,-132"
    )
    p.black(tooth.grown(5), halo=4)
    p.solid(
        tooth,
        0.98,
        60,
        halo=0,
        relief=[(oval(0, -80, 22, 50), -0.9), (oval(-50, -70, 42), 0.4), (oval(50, -70, 42), 0.4)],
    )
    p.tint(tooth & blob("-120,50! -70,64 -52,34 -30,56 0,28 30,60 52,40 70,70 120,40! 120,200! -120,200!"))
    p.black(
        strokes(
            "-84,10 -40,2 0,14 44,2 84,12; -64,-98 -30,-80 0,-88 34,-78 68,-98; 0,-106 -4,-80 2,-52;"
            " -56,70 -56,110 -48,146; 52,80 52,110 44,144",
            5,
        )
    )
    p.black(line("40,-84 30,-56 46,-38 34,-14 40,4", 4))
    plate.red(blob("208,462! 216,484 208,492 200,484"))
    claw = union(
        [
            limb("680,-60 540,20 440,40", 110, 84, 104),
            limb("440,30 310,40! 186,96! 150,170! 190,220", 60, 40, 34, 26, 3),
            limb("480,50 500,146! 464,222! 392,258", 64, 44, 32, 3),
            limb("440,10 280,-4! 140,34! 84,110! 88,180", 50, 36, 30, 22, 2),
            limb("430,56 350,92! 320,130! 322,178", 44, 34, 26, 3),
            *(
                oval(x, y, r)
                for x, y, r in (
                    (310, 40, 26),
                    (186, 96, 22),
                    (150, 170, 16),
                    (500, 146, 26),
                    (464, 222, 19),
                    (140, 34, 19),
                )
            ),
        ]
    )
    plate.solid(claw, 0.12, 70, bump=0.5, halo=4)
    plate.white(
        strokes(
            "300,26 306,40 302,56; 314,24 320,40 316,56; 176,84 188,94 194,108; 484,146 500,152 516,146;"
            " 350,28 430,16 520,4; 454,212 464,224 476,228; 140,168 150,172 162,168",
            3.5,
        )
    )
