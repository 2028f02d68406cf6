"""Two starved hands present a raised pie, with a pastry horse on its lid."""

import math

from woodcuts.fields import across, down, noise, rays, rings, spot
from woodcuts.geometry import along, points
from woodcuts.parts import beasts, faces, fire
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, ring, stroke, strokes, union

_FINGERS = (
    "78,560 126,548 168,566 190,596",
    "80,578 124,606 158,646 170,690",
    "70,590 102,650 134,700 146,748",
    "58,594 76,664 102,720 120,764",
    "46,590 48,650 62,698 80,730",
)


def _cook(plate: Plate) -> None:
    plate.flat(
        plate.whole, spot(350, 420, 420, 420) * 0.5 + noise(20, 200) * 0.03, rays(350, 640, 420), pitch=7
    )
    plate.black(blob("320,-20 470,-30 520,90 530,200 640,290 660,800 40,800 60,300 240,200 270,80"))
    face = faces.Face("woman", "stare", age=0.9, gaunt=1, hair="long", gaze=(-0.3, 0.5), tone=0.9)
    faces.head(plate.lit(0, 1), 392, 112, 190, face, "front", turn=13, neck=False)
    plate.shade(oval(392, 110, 130, 200), spot(386, 140, 92, 105) * 1.35, 13, pitch=4.5)


def _arm(p: Plate) -> None:
    p.solid(blob("220,220! 120,250 40,320 -10,400! 96,400! 150,330"), 0.02, -40, edge=0, halo=0, contrast=0.5)
    p.white(strokes("230,214 120,256 40,340; 190,260 110,310 66,366; 170,310 126,350 104,384", 3.5))
    p.solid(limb("62,385 44,450 50,520", 40, 26, 22) | oval(36, 512, 7), 0.85, 0, pitch=4)
    p.black(stroke("56,390 44,450 50,500", 3))
    frill = union(oval(x, y, 8, 17, turn + 10) for x, y, turn in along("22,382 62,380 100,400", 12))
    p.white(frill, edge=1.5)
    p.black(
        strokes("34,378 32,388 30,398; 50,374 48,386 46,398; 66,376 64,388 60,398; 84,384 80,394 76,404", 2)
    )
    digits = [points(finger) for finger in _FINGERS]
    hand = union(
        [blob("38,510 64,508 88,550 88,590 40,602 32,560")]
        + [limb(joints, 17, 13, 11, 6) for joints in digits]
        + [oval(x, y, 9) for joints in digits for x, y in joints[1:3]]
    )
    p.black(hand.grown(4))
    p.solid(hand, 1, 20, pitch=4, edge=0, halo=0, cross=False, contrast=0.7)
    p.black(
        union(stroke([(50, 518), joints[0], joints[0] * 0.8 + joints[1] * 0.2], 2.6) for joints in digits)
    )
    p.black(union(stroke("-6,0 0,2 6,0", 2).at(x, y, 1, -25) for joints in digits for x, y in joints[1:3]))


def _table(plate: Plate) -> None:
    plate.flat(poly("-40,790 740,770 740,1100 -40,1070"), down((770, 0.2), (900, 0.95)), 0, red=True)
    plate.flat(poly("-40,1066 740,1096 740,1240 -40,1240"), 0.72, 88, red=True)
    plate.black(stroke("-60,1065 350,1082 760,1097", 4))
    for x, lean in ((30, -30), (96, -14), (215, -12), (300, 4), (430, 8), (520, 22), (640, 30)):
        top = 1070 + x * 0.04
        fold = poly([(x, top), (x + lean + 44, 1220), (x + lean - 6, 1220)])
        plate.shade(fold, 0.4, 90 - lean / 3, pitch=5)
        plate.black(limb([(x, top), (x + lean, 1220)], 0, 18))
    hem = [(x, 1150 + x * 0.035 + 7 * math.sin(x / 13.7)) for x in range(-10, 720, 20)]
    plate.white(limb(hem, 9) | union(ring(x, y + 14, 7, width=4) for x, y in hem))
    plate.shade(oval(380, 900, 330, 110), 1 - spot(390, 890, 330, 100) * 1.7, 0)
    plate.solid(oval(350, 878, 288, 82), 0.85, 0, depth=12, halo=0)
    plate.flat(oval(354, 874, 250, 62), across((100, 0.5), (400, 0)), rings(350, 874, 0.26), edge=2)


def _pie(plate: Plate) -> None:
    wall = blob("140,600! 566,600! 556,690 572,790 560,876! 470,912 350,922 230,912 140,876! 130,790 148,690")
    plate.solid(
        wall,
        across((130, 0.85), (260, 0.95), (580, 0.45)) - spot(360, 665, 400, 30) * 0.5,
        88,
        depth=90,
        bump=0.4,
        contrast=0.7,
    )
    # Ears of wheat in pastry, each in its own niche.
    for turn in (-66, -40, -13, 14, 41, 66):
        x, wide = 352 + 212 * math.sin(math.radians(turn)), math.cos(math.radians(turn))
        y = 832 + wide * 56
        niche = blob("-40,0! -40,-120 -24,-158 0,-182! 24,-158 40,-120 40,0!").scaled(wide, 1).moved(x, y)
        plate.flat(niche, 0.3 - turn / 400, 90, pitch=4.5, edge=3, halo=3)
        grains = union(oval(11, -58 - i * 20, 8, 15, 32) for i in range(5)).paired() | oval(0, -154, 7, 14)
        stalk = limb("0,-6 1,-40 0,-140", 5) | stroke("0,-8 14,-30 30,-42", 9).paired()
        plate.white((grains | stalk).scaled(wide, 1).moved(x, y), edge=1.5)
    lid = oval(353, 590, 214, 66) | oval(353, 570, 170, 66)
    plate.solid(lid, 0.82 - spot(370, 580, 110, 16) * 0.6, 10, bump=0.7)
    for x, y, heading in along("170,585 250,618 353,628 456,618 536,585", 48):
        leaf = plate.at(x, y - 12, 1, heading + 50)
        leaf.white(blob("-28,0! 0,-12 28,0! 0,12"), edge=2)
        leaf.black(strokes("-22,0 0,0 22,0; -10,0 -4,5 2,8; 0,0 6,-4 10,-7", 2))
    for course, size in (
        ("136,596 200,642 353,664 506,642 570,596", 25),
        ("140,872 230,908 350,920 470,908 562,872", 17),
    ):
        for x, y, heading in along(course, size):
            plate.solid(oval(x, y, size * 0.58, size, heading + 32), 0.95, 60, pitch=4, halo=0, cross=False)
    beasts.horse(plate, 342, 574, 190, tone=0.92, gaunt=True)
    fire.wisp(plate, 190, 540, 170)
    fire.wisp(plate, 525, 545, 130)


def cut(plate: Plate) -> None:
    plate.light = (-0.8, -0.25)
    _cook(plate)
    _table(plate)
    _pie(plate)
    _arm(plate)
    _arm(plate.at(712, 14, 1, 1.5, flip=True))

    plate.black(oval(322, 1028, 146, 46))
    plate.white(oval(312, 1018, 144, 46), edge=3)
    plate.black(ring(312, 1018, 132, 39, width=1.5))
    plate.flat(oval(312, 1020, 96, 26), across((216, 0.3), (300, 0.95)), 0, pitch=4, edge=2)
    plate.black(limb("520,1058 640,976", 12).moved(6, 8))
    plate.white(blob("560,1024! 610,984 672,950! 640,996 572,1038!"), edge=2)
    plate.solid(limb("506,1070 564,1030", 20, 15), 0.3, 50, halo=0)
    plate.solid(limb("126,1046 80,990", 14, 8) | oval(62, 968, 30, 20, 45), 0.9, 0, pitch=4, halo=0)
    plate.flat(oval(62, 968, 22, 13, 45), 0.5, 45, pitch=4)
    # The mouse that got at the crumbs has starved.
    mouse = plate.at(316, 1016, 1.15, -4)
    mouse.black(
        limb("-26,2 -50,8 -66,-2", 4, 1) | blob("-30,4 -18,-10 8,-10 22,-6 42,4! 20,10 0,8") | oval(18, 10, 7)
    )
    mouse.black(
        limb("-20,-6 -24,-24! -14,-32", 5, 2)
        | limb("-12,-8 -8,-26! 0,-28", 4, 2)
        | limb("8,-8 12,-24! 20,-24", 4, 2)
    )
    mouse.white(strokes("-10,-7 -12,0 -10,6; -3,-8 -5,0 -3,6; 4,-8 2,0 4,6; 24,0 27,2 31,1", 2.4))
