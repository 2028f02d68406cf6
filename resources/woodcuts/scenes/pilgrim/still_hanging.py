"""A hanged man lifts a hand in greeting, with a crow on his head."""

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along
from woodcuts.parts import birds, buildings, ground, hands, interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, stroke, strokes, union


def _evening(plate: Plate) -> None:
    bars = noise(620, 34, 4).through((-0.1, 1), (0.25, 0.62), (0.8, 0.3))
    plate.flat(plate.whole, bars + down((0, -0.3), (240, 0), (900, 0.05), (1040, 0.4)), -3, pitch=6)
    plate.flat(oval(590, 1120, 70), down((1050, 1), (1120, 0.5)), 0, edge=2.5)
    buildings.skyline(plate.clipped(rect(150, 900, 290, 1130)), 1122, 52)
    ground.hill(plate, "0,1110 200,1108 420,1128 700,1112", 0.3, 0.1, 60)
    plate.white(limb("400,1240 470,1180 440,1150 470,1132", 90, 36, 14, 4))
    for x, y, span in ((610, 760, 70), (540, 850, 44), (646, 880, 32)):
        birds.flying_crow(plate, x, y, span, flip=True, down=span == 44)


def _gallows(plate: Plate) -> None:
    for ends, width in (("84,300 250,90", 36), ("92,1230 70,30", 68), ("14,92 600,62", 58)):
        interiors.beam(plate, ends, width, 0.2)
    plate.white(union(oval(x, y, 5) for x, y in ((62, 80), (84, 100), (240, 86), (80, 290))))
    # He has been keeping count.
    for y in range(560, 860, 46):
        plate.white(
            union(stroke([(x, y), (x + 1, y + 14), (x, y + 30)], 3.4) for x in range(66, 102, 10))
            | stroke([(58, y + 24), (82, y + 15), (106, y + 6)], 3.4)
        )


def _rope(plate: Plate, course: str, width: float) -> None:
    plate.red(limb(course, width), edge=2.5, halo=2)
    twist = stroke("-.3,-.5 0,0 .3,.5", 0.17)
    plate.black(union(twist.at(x, y, width, turn) for x, y, turn in along(course, width * 0.62)))


def _man(plate: Plate) -> None:
    for leg in (
        "296,700! 372,710! 366,820 358,880 360,940 346,1010 356,1040 350,1096! 330,1080 312,1030 320,1004"
        " 308,930 312,870",
        "372,710! 446,700! 440,800 428,866 428,920 408,990 420,1020 428,1072! 400,1056 378,1012 384,984"
        " 378,916 382,860",
    ):
        plate.solid(blob(leg), 0.06, 10, halo=2.5)
    plate.white(
        strokes(
            "322,864 336,876 352,866; 390,856 404,866 420,858; 326,900 326,950 332,1000;"
            " 394,890 392,936 394,980; 334,1050 340,1070 346,1084",
            3,
        )
    )
    for x, y, turn in ((346, 1072, 0), (420, 1050, -16)):
        plate.black(
            union(
                limb([(i * 6, -i * 3 - 10), (i * 6 + 1, 22 - abs(i + 1) * 6)], 8, 6.5) for i in range(-2, 3)
            ).at(x - 4, y, 1, turn)
        )
    hands.hand(plate, 250, 716, 92, "limp", 92, tone=0.15)
    hands.hand(plate, 574, 440, 118, "claw", -76, tone=0.12)
    shirt = blob(
        "340,410 400,416 452,450 510,530! 548,438! 598,446! 570,540 530,604! 480,580 446,546! 440,640"
        " 466,770!"
        " 436,750 420,800! 396,756 366,812! 346,760 312,796! 304,756 280,770! 302,640 298,560! 280,630"
        " 276,716!"
        " 250,702 226,714! 232,600 256,490 290,440"
    )
    plate.black(shirt.ragged(4, 16), halo=3)
    plate.lighten(
        shirt.grown(-4),
        (spot(262, 540, 20, 130) + spot(326, 560, 14, 110) + spot(300, 730, 16, 50) + spot(520, 560, 20, 30))
        * 0.6,
        60,
        pitch=4.4,
    )
    rent = blob("380,500! 420,490 428,560! 404,604! 384,570")
    plate.white(rent.ragged(7, 11))
    plate.clipped(rent.grown(5)).black(
        union(stroke([(372, y), (406, y + 14), (440, y - 4)], 8) for y in range(492, 596, 17))
    )
    plate.white(
        strokes(
            "298,556 300,510 290,470; 340,470 326,550 334,640; 366,480 370,560 362,640;"
            "330,670 322,720 318,770; 376,676 372,730 368,780; 416,670 424,710 424,760;"
            " 470,500 496,550 524,574;"
            "250,600 258,590 276,596; 556,470 556,510 540,550",
            3.4,
        )
    )
    plate.white(
        stroke("300,646 370,662 442,644", 7) | strokes("380,660 392,690 388,724; 380,660 404,684 410,706", 4)
    )


def _head(plate: Plate) -> None:
    p = plate.at(418, 340, 1, 38)
    face = blob("0,-76 44,-62 56,-20 54,14 42,44 30,84 4,96 -24,82 -42,44 -54,12 -56,-24 -42,-62")
    p.black(face.grown(7) | oval(0, -36, 60, 50).furry(26, 10, 52), halo=2.5)
    tone = 0.9 - (spot(-38, 44, 12, 26) + spot(40, 44, 12, 26)) * 0.8 - down((-70, 0.8), (-36, 0))
    relief = [(limb("0,-16 2,8 3,26", 10, 12, 20), 1.2), (oval(36, 18, 16, 11).paired(), 0.8)]
    p.solid(face, tone, -30, relief=relief, pitch=3.8, contrast=0.7, edge=0, halo=0)
    p.black(blob("7,-8! 18,-20 40,-16 46,0 34,12 16,8").paired())
    # One eye is dead, and the other has just risen.
    p.white(blob("-38,-2! -26,-11 -14,-2! -26,4") | stroke("16,-3 26,2 38,-3", 3))
    p.black(
        oval(-24, -4, 4)
        | oval(7, 32, 4, 2.5).paired()
        | strokes("10,26 22,42 24,68; -2,-30 16,-32 36,-26", 2.6).paired()
    )
    p.black(blob("-18,52 0,46 18,50 14,70 -12,72"))
    p.white(union(rect(x, 48, x + 5, 55) for x in (-12, -5, 8)))
    p.flat(limb("0,64 12,74 24,88", 15, 16, 12), 0.55, 50, pitch=3.6, edge=2, halo=1)
    p.black(
        strokes("-30,-70 -22,-46 -8,-28; -6,-76 8,-50 26,-34; 20,-72 42,-44 64,-20; 40,-60 66,-20 92,10", 8)
    )
    p.white(strokes("-50,-40 -40,-66 -14,-80; 0,-80 36,-68 62,-36", 2.4))


def cut(plate: Plate) -> None:
    _evening(plate)
    _gallows(plate)
    for x in (312, 332):
        _rope(plate, f"{x},44 {x + 4},76 {x + 2},110", 21)
    _rope(plate, "324,108 322,220 322,320", 21)
    _man(plate)
    plate.black(limb("356,430 380,370", 52))
    _rope(plate, "322,380 330,420 370,436 408,416", 25)
    _head(plate)
    for y in range(384, 300, -16):
        plate.red(limb([(308, y + 3), (336, y - 3)], 19), edge=2.5)
    birds.crow(plate, 456, 266, 150, cry=True)
