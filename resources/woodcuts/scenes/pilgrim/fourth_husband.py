"""A skull in a nightcap surfaces among the lilies and shows its wedding ring."""

from woodcuts.fields import contours, down, noise, rays, spot
from woodcuts.geometry import points, polar
from woodcuts.parts import beasts, bones, fire, ground, props, trees
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

_DIGITS = (
    "528,640 480,590 452,540 444,498",
    "540,620 512,490 498,410 490,360 486,322",
    "552,616 552,474 552,386 550,330 546,290",
    "564,620 592,486 606,402 613,350 616,312",
    "574,630 626,520 652,462 664,426 668,396",
)


def _pad(plate: Plate, x: float, y: float, radius: float, notch: float) -> None:
    cleft = poly([(0, 0), polar(0, 0, notch - 11, 1.3), polar(0, 0, notch + 11, 1.3)])
    leaf = blob([polar(0, 0, a, 1 + 0.05 * (a % 7 - 3) / 3) for a in range(0, 360, 30)]) - cleft
    veins = union(
        stroke([(0, 0), polar(0, 0, a + 7, 0.5), polar(0, 0, a, 0.95)], 0.05) for a in range(0, 360, 28)
    )
    leaf, veins = (part.scaled(radius, radius * 0.38).moved(x, y) for part in (leaf, veins))
    plate.black(leaf.grown(3).moved(2, 4))
    plate.flat(leaf, 0.95 - spot(x + radius * 0.6, y + 12, radius * 0.7) * 0.36, -8, pitch=4)
    plate.black(veins & leaf)


def _bank(plate: Plate) -> None:
    plate.flat(rect(-40, -40, 740, 220), down((0, 0.2), (90, 0.6), (150, 0.95)) + noise(240, 14) * 0.14, 0)
    # Home, with somebody else's supper on the fire.
    plate.black(poly("500,200 500,140 486,142 520,92 590,88 590,66 606,66 608,88 640,140 628,140 628,200"))
    plate.white(rect(524, 146, 546, 170) - line("535,140 535,175", 3) - line("520,158 550,158", 3))
    fire.wisp(plate, 598, 64, 60)
    trees.bare(plate.at(410, 210, 0.36), 0, seed=3)
    plate.black(blob("-40,150 100,160 300,170 450,184 740,160 740,260 -40,260").ragged(5, 9))
    bank = blob("-40,220! 200,230 420,190 740,170! 740,230! 480,260 380,350 200,396 -40,400!")
    plate.flat(bank, down((180, 0.3), (300, 0.8), (400, 0.4)), -8, texture="gouge")
    plate.black(oval(230, 330, 150, 24))
    plate.flat(oval(204, 204, 126, 134, -14), 0.35, 10, texture="gouge", edge=3, halo=3)
    stone = plate.at(170, 208, 1, -14)
    face = oval(0, 0, 120, 134).ragged(3, 16)
    stone.flat(face, 0.9 - spot(60, 90, 100) * 0.25, texture="stipple", edge=3)
    grooves = union(
        line([(34 + i * 14, i * 15), (130, i * 15 + 30)], 3).rotated(a)
        for a in range(0, 360, 45)
        for i in range(3)
    )
    stone.black((grooves & oval(0, 0, 112, 126)) | ring(0, 0, 36, 40) | rect(-20, -22, 20, 22))
    props.rope(plate, "172,210 226,270 262,340 250,420 180,470 110,520", 15)
    ground.grass(plate, rect(0, 340, 170, 400), 50, 34)


def _hand(plate: Plate) -> None:
    pieces: list[Shape] = [
        limb("538,650 552,760 566,880", 30, 17, 22),
        limb("572,650 586,760 596,876", 24, 14, 18),
    ]
    for digit in map(points, _DIGITS):
        for i in range(len(digit) - 1):
            width = 24 - i * 2.5
            pieces.append(
                limb(digit[i : i + 2], width, width * 0.6, width * 0.6, width if i < len(digit) - 2 else 7)
            )
    pieces += [oval(x, y, 13, 11, x) for x, y in points("532,626 554,620 576,626 538,646 558,642 576,648")]
    plate.black(union(pieces).grown(6))
    for piece in pieces:
        plate.solid(piece, 0.98, 10, pitch=4, edge=1.8, halo=0, cross=False)
    band = plate.at(600, 440, 1, 10)
    band.red(ring(0, 0, 33, 15, width=15) | blob("-40,0! 0,8 40,0! 36,22 0,34 -36,22"), edge=2.5)
    band.solid(limb("4,-34 0,4", 17, 14), 0.98, 10, pitch=4, edge=1.8, halo=0)
    band.white(stroke("-30,14 -18,22 0,25", 5))
    band.shade(rect(10, 8, 42, 36), 0.6, 90, pitch=4)
    plate.solid(
        limb("530,690 560,680 590,700 606,750 600,800", 6, 12, 8, 2) | limb("540,690 528,730 534,776", 9, 2),
        0.2,
    )


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole, 0.1 + spot(300, 960, 420, 200) * 0.26 + noise(160, 12) * 0.1, 0, pitch=7, texture="gouge"
    )
    _bank(plate)
    for x, y, radius in ((60, 450, 52), (410, 410, 44), (660, 640, 56), (440, 600, 40)):
        _pad(plate, x, y, radius, x)
    plate.white(
        union(ring(280, 886, r, r * 0.27, width=5 - r / 110) for r in (190, 232, 290, 370))
        - rect(0, 0, 700, 850)
    )
    above = plate.clipped(blob("-40,0! 740,0! 740,866! 580,872 440,880 290,906 120,880 -40,870!"))
    bones.skull(above, 280, 800, 430, "quarter", turn=-7, jaw=False)
    _hand(above)
    plate.lighten(
        rect(100, 905, 640, 1080),
        spot(284, 950, 130, 70) * 0.55 + spot(585, 900, 30, 110) * 0.7 + noise(60, 7) * 0.25,
        0,
        pitch=9,
        texture="gouge",
    )
    plate.white(ring(580, 874, 52, 13, width=4) - rect(550, 840, 612, 870))

    plate.black(limb("126,880 200,900 290,907 370,898 436,880", 4, 13, 4))
    plate.white(stroke("100,880 190,916 290,924 380,914 460,884", 7))
    plate.white(oval(256, 800, 6) | oval(398, 786, 5))
    plate.black(limb("300,690! 292,716! 304,730! 296,752!", 4, 1) | limb("136,790! 156,800! 160,824!", 3, 1))
    above.shade(
        oval(270, 730, 150, 60),
        contours("122,746 190,706 300,686 416,710").through((0, 0.3), (34, 0.95)),
        70,
        pitch=4.5,
    )

    cap = blob(
        "124,720! 116,640 70,640 58,720! 30,730! 26,620 80,520 190,480 310,506 392,580 420,680! 270,660"
    )
    plate.solid(
        cap,
        0.95,
        20,
        relief=[
            (strokes("110,640 150,570 240,540; 70,640 100,560 180,510; 170,650 230,600 330,590", 26), -1.2)
        ],
        halo=0,
        edge=4,
    )
    stripes = strokes(
        "170,700 160,610 110,560 56,620 46,730; 230,680 210,580 140,520 70,540; 290,670 270,570"
        " 200,500 140,490; 350,670 330,580 260,500; 400,680 380,590 330,520",
        19,
    )
    plate.black(stripes & cap)
    brim = limb("122,726 190,682 300,662 416,690", 44, 50, 42)
    plate.solid(brim, 0.85, 85, pitch=8, edge=3.5, halo=0)
    plate.solid(oval(46, 752, 22, 26).furry(24, 8), 0.9, 90, pitch=4)
    plate.solid(
        limb("372,650 400,690 404,750 418,800", 6, 13, 8, 2) | limb("352,660 372,700 368,736", 5, 10, 2),
        0.1,
        halo=1.5,
    )

    for x, y, radius in (
        (70, 930, 84),
        (640, 990, 92),
        (440, 1060, 104),
        (110, 1110, 130),
        (600, 1170, 130),
        (310, 1200, 90),
    ):
        _pad(plate, x, y, radius, x * 2.3)
    for turn in (-85, 85, -58, 58, -30, 30, 0):
        petal = blob("0,0! -19,-40 0,-92! 19,-40").at(130, 1104, 1, turn)
        plate.flat(petal, 1 - spot(130, 1104, 50) * 0.7, rays(130, 1110, 40), pitch=4, edge=2.6)
    beasts.toad(plate, 450, 1066, 86, flip=True, tone=0.4)
