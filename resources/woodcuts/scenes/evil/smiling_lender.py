"""A lender with coins for eyes holds out a contract. Pledged faces hang ticketed behind him."""

from woodcuts.fields import noise
from woodcuts.geometry import polar
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.2 + noise(10, 200) * 0.08, 90, pitch=9)
    for x, y in ((62, 85), (58, 235), (66, 385), (535, 80), (542, 230), (538, 380)):
        plate.white(line([(x, y - 80), (x, y)], 2))
        face = Face(
            "child" if y % 2 else "man",
            "grief" if y % 2 else "dead",
            0.3,
            0.3,
            "bald",
            eyes="hollow",
            tone=0.8,
        )
        head(plate, x, y, 92, face, "front", turn=x % 7 * 5 - 12, neck=False)
        plate.red(poly("0,0 10,10 10,34 -10,34 -10,10").at(x + 28, y + 28, 1, -20), edge=2)
    suit = blob("-20,640! 30,490 170,410 430,400 570,480 630,640!")
    plate.black(suit, halo=4)
    plate.white(
        union(
            stroke([(300 + x * 0.8, 380), (300 + x, 520), (300 + x * 1.05, 680)], 2.4)
            for x in range(-300, 320, 22)
        )
        & suit
    )
    plate.white(poly("195,400 410,390 370,490 315,455 305,560 290,455 240,495"), edge=3)
    plate.black(poly("285,450 325,450 318,480 335,600 280,600 292,480"), halo=2)
    _face(plate.lit(-0.6, 0.5).at(298, 250, 1, -7))
    p = plate.at(230, 520, 1, -13)
    p.white(blob("-105,-62! 0,-56 100,-66! 108,130! -100,130!"), edge=3, halo=3)
    p.black(
        union(stroke([(-84, y), (0, y + 3), (84 - y % 3 * 14, y)], 4) for y in range(-40, 10, 11))
        | line("-80,52 84,52", 3)
    )
    p.red(blob("14,30 30,16 52,24 54,50 44,58 42,84 34,82 32,58 14,52") | oval(66, 20, 4))
    hand(plate, 60, 590, 135, "grip", -25, talons=True, sleeve=0.1)
    plate.black(limb("305,525 470,440", 2, 20, 20, 16), halo=3)
    plate.white(poly("285,536 325,503 335,523"), edge=2)
    hand(plate, 470, 565, 135, "grip", -122, flip=True, talons=True, sleeve=0.1)


def _face(p: Plate) -> None:
    p.solid(blob("112,-30 150,-70 150,-5 125,35").paired(), 0.8)
    face = blob(
        "0,-175 80,-152 115,-85 122,-15 152,45 132,125 60,178 0,190 -60,178 -132,125"
        " -152,45 -122,-15 -115,-85 -80,-152"
    )
    relief = [
        (oval(92, 5, 44, 30).paired(), 0.7),
        (oval(52, -48, 44, 34).paired(), -0.6),
        (limb("0,-50 0,20", 22, 44), 0.9),
        (oval(0, 166, 40, 20), 0.6),
    ]
    p.solid(face, 0.92, 15, relief=relief, halo=4, edge=4, pitch=5)
    p.black(blob("0,-118! 40,-140 88,-118 116,-40! 124,-95 90,-166 0,-192!").paired(), halo=1)
    p.white(
        strokes(
            "8,-135 24,-165 20,-184; 40,-150 52,-164 48,-178; 76,-136 82,-150"
            " 74,-166; 112,-75 108,-115 92,-148",
            4,
        ).paired()
    )
    p.black(
        (
            blob("12,-36! 30,-72 72,-82 98,-52! 74,-14 40,-14")
            | limb("12,-62 45,-94 78,-104 104,-78", 4, 11, 0)
        ).paired()
    )
    for x in (-54, 54):
        p.white(oval(x, -45, 27))
        p.black(
            union(line([polar(x, -45, a, 20), polar(x, -45, a, 28)], 2) for a in range(0, 360, 20))
            | ring(x, -45, 18, width=2)
        )
        p.red(oval(x, -45, 8), edge=3)
    p.black(
        strokes(
            "10,-30 14,0 30,14 18,26; 0,40 10,28 22,24; 30,4 75,18 122,-4 142,20;"
            " 96,-40 108,-36 120,-24; 0,176 26,172 44,158",
            5,
        ).paired()
    )
    mouth = blob("-134,12! -75,44 0,56 75,44 134,12! 96,104 0,150 -96,104")
    p.red(mouth, edge=6)
    p.black(mouth.scaled(0.94, 0.66, (0, 72)))
    for x in range(-112, 113, 14):
        top, low, tall = 66 - x * x / 390, 137 - x * x / 165, 36 - abs(x) / 5.5
        p.white(limb([(x * 0.94, low), (x * 0.96, low - tall * 0.8)], 14, 14, 8), edge=1.8)
        p.white(limb([(x, top), (x * 0.98, top + tall)], 14, 16, 9), edge=1.8)
