"""A smiling ram with a red bell leads a sleeping flock of people between two rows of teeth."""

from woodcuts.fields import noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import props
from woodcuts.parts.faces import Face, head
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.46 - spot(300, 280, 260) * 0.7, rings(300, 280) + noise(70) * 12, pitch=12)
    for x in range(-10, 640, 62):
        y = (x - 300) ** 2 / 1300
        plate.solid(
            limb([(x, y - 40), (x + (300 - x) / 30, y + 20), (x + (300 - x) / 9, y + 80)], 58, 42, 0), 0.8, 90
        )
    fleece = blob("130,640! 160,430 230,330 380,330 440,430 475,640!")
    plate.solid(fleece.ragged(8, 18), 0.85, 60, bump=0.6, halo=3)
    plate.black(
        union(stroke("-8,-5 -5,7 7,6 7,-4 0,-3", 3.2).at(x, y, 1.1, x * 7) for x, y in fleece.scatter(25))
    )
    for x, y in (
        (45, 430),
        (555, 425),
        (112, 470),
        (492, 468),
        (40, 535),
        (565, 535),
        (150, 565),
        (455, 565),
    ):
        plate.black(oval(x, y + 85, 56, 52), halo=2)
        face = Face("woman" if x % 2 else "man", "asleep", y % 7 / 8, 0.3, "long" if x % 2 else "bald")
        head(plate, x, y, 84, face, flip=x > 300, turn=-14 if x < 300 else 14)
        plate.red(oval(x, y - 22, 7))
    plate.black(limb("215,390 295,450 390,385", 22), halo=2)
    props.bell(plate.at(292, 438, 0.56, 6), 0.85, red=True)
    p = plate.at(302, 250, 1, 7)
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        horn = "40,-90 105,-128 175,-90 190,-10 145,42 108,8 132,-28"
        q.solid(limb(horn, 66, 66, 56, 44, 32, 20, 2), 0.62, 40, halo=3, edge=3.5)
        q.black(
            union(
                stroke([polar(x, y, a - 90, 33 - i), polar(x, y, a, 6), polar(x, y, a + 90, 33 - i)], 4.5)
                for i, (x, y, a) in enumerate(along(horn, 17))
                if i < 26
            )
        )
    muzzle = blob("0,-112 62,-96 92,-42 84,20 72,80 56,150 0,182 -56,150 -72,80 -84,20 -92,-42 -62,-96")
    p.solid(
        muzzle,
        1,
        80,
        contrast=0.6,
        relief=[(limb("0,-40 0,60", 40, 60), 0.6), (oval(58, 34, 18, 34).paired(), -0.6)],
        halo=3,
        edge=4,
        pitch=4.5,
    )
    p.black(
        union(
            stroke("-8,-5 -5,7 7,6 7,-4 0,-3", 3.2).at(x, y, 1, x * 9)
            for x, y in oval(0, -84, 54, 24).scatter(17)
        )
    )
    p.black(blob("20,2! 34,-36 66,-48 94,-40! 80,-2 46,10 32,56!").paired())
    p.white(blob("34,-8! 46,-30 68,-36 84,-32! 74,-8 52,-1").paired())
    p.tint(oval(60, -18, 17).paired())
    p.black(line("45,-17 73,-21", 9).paired())
    p.black(
        strokes("0,76 14,62 32,52; 0,72 0,84 0,98", 10).paired()
        | strokes("14,-36 30,-56 70,-62; 56,58 72,62 76,80; 12,14 16,30 22,44", 3.5).paired()
    )
    p.red(blob("-70,68! -36,94 0,98 36,94 70,68! 46,136 0,160 -46,136"), edge=5)
    p.black(blob("-60,86! 0,110 60,86! 0,142"))
    for x in range(-49, 50, 14):
        p.white(limb([(x * 0.85, 148 - x * x / 80), (x * 0.85, 137 - x * x / 80)], 13), edge=1.6)
        p.white(limb([(x, 107 - x * x / 170), (x, 119 - x * x / 130)], 15), edge=1.6)
    p.red(limb("-52,128 -56,150 -54,172", 8, 4, 8))
