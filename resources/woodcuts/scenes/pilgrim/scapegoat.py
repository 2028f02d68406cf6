"""A small goat stands in the snow under everybody's sins."""

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along
from woodcuts.parts import beasts, birds, bones, buildings, faces, ground, hands, props, skies, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

BALE = "-100,0 -92,-44 -50,-58 0,-48! 54,-58 96,-40 102,8 84,48 40,54 0,46! -46,56 -88,44"


def _bale(p: Plate, tone: float, wide: float = 1, face: bool = False) -> None:
    bale = blob(BALE).scaled(wide, 1)
    p.solid(bale, tone, 20, bump=0.45, pitch=4.8, edge=3.4, halo=2.5, seed=round(wide * 10))
    mark = p.black if tone > 0.4 else p.white
    mark(
        strokes(
            "-6,-30 -30,-36 -60,-30; -6,20 -34,30 -66,24; 6,-20 30,-30 56,-26; 6,26 30,34 60,28;"
            " -6,-4 -26,-6 -46,0",
            3,
        ).scaled(wide, 1)
    )
    if face:
        sinner = faces.Face(mood="scream" if wide > 1.1 else "grief", age=0.8, gaunt=0.9, hair="bald")
        p.solid(blob("-84,-76! -24,-40 -10,24 -44,70! -104,34 -114,-30").ragged(9, 16), 0.1, 70, halo=0)
        faces.head(p, -64, 0, 100, sinner, turn=-22, flip=True, neck=False)
    props.rope(p, "0,-50 6,0 0,48", 9)


def _goat(p: Plate) -> None:
    for leg in ("-60,-120 -50,-74! -78,-50! -70,6", "70,-120 96,-62! 70,4"):
        p.black(limb(leg, 38, 16, 13), halo=2)
    body = blob("-128,-150 -90,-186 0,-170 80,-186 140,-186 170,-160 130,-126 90,-92 0,-84 -100,-96")
    legs = limb("-96,-130 -100,-84! -146,-56! -150,14", 62, 32, 17, 14) | limb(
        "90,-130 128,-64! 160,14", 48, 19, 14
    )
    p.solid(
        body.furry(26, 10) | legs | oval(129, -62, 13) | stroke("-120,-166 -150,-178 -166,-206", 18),
        0.13,
        80,
        texture="gouge",
        halo=3,
    )
    p.white(
        strokes(
            "-30,-156 -40,-130 -32,-104; -8,-154 -18,-128 -10,-100; 14,-154 4,-128 12,-102;"
            " 76,-160 62,-130 84,-100; -84,-160 -62,-130 -80,-98",
            3.4,
        )
    )
    p.black(
        union(
            poly("-10,0 8,0 18,20 4,20 2,12 -1,20 -10,20").moved(x, y)
            for x, y in ((-150, 8), (160, 8), (-70, 0), (70, -2))
        )
    )
    q = p.at(178, -178, 1.15, 6)
    for dx in (16, 0):
        horn = "-2,-22 2,-60 -10,-96 -38,-116"
        q.black(limb(horn, 22, 18, 11, 1).moved(dx, 0).rotated(dx, (0, -20)), halo=2)
        q.white(
            union(
                stroke("0,-7 2,0 0,7", 2.4).at(x + dx, y, 1, h).rotated(dx, (0, -20))
                for x, y, h in along(horn, 11)[1:-2]
            )
        )
    q.black(blob("30,54 52,58 48,90 36,118! 32,92 22,100!"), halo=2)
    q.solid(
        blob("-28,-14 -4,-34 26,-24 50,10 76,36 72,54 48,62 14,46 -20,26"),
        0.2,
        50,
        pitch=4,
        halo=0,
        texture="gouge",
    )
    q.solid(blob("-14,-10! -44,-6 -70,34! -34,24"), 0.75, 130, pitch=4, halo=0)
    q.white(
        blob("4,0! 14,-13 30,-8 34,6! 18,10")
        | strokes("0,-12 14,-21 30,-22; 40,46 56,50 72,46; 60,30 66,32 68,38; 10,16 22,19 34,15", 3)
    )
    q.black(rect(10, -7, 27, -1).rotated(10, (18, -4)))
    p.white(limb("146,-186 138,-156 150,-128", 7))
    props.bell(p.at(150, -130, 0.19, -8), 0.9)


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.02), (600, 0.08), (770, 0.3), (880, 0.8)) + noise(300, 30) * 0.08, -6)
    skies.snowfall(plate, 46, 3)
    ground.snow(plate, "0,900 200,880 460,910 700,870", 2)
    plate.white(oval(370, 1040, 300, 110))
    plate.shade(plate.whole, 1 - spot(360, 1126, 220, 24) * 0.95, 0, pitch=5)
    plate.black(
        union(
            oval(x + d, y, k * 1.6, k * 0.6)
            for x, y, k in (
                (120, 1090, 6),
                (70, 1050, 5),
                (92, 1010, 4),
                (50, 976, 3.4),
                (70, 946, 2.6),
                (36, 922, 2),
            )
            for d in (0, k * 4)
        )
    )
    plate.shade(
        rect(-40, 900, 740, 1240), 0.92 + noise(220, 22, 3) * 0.3 - down((1100, 0), (1200, 0.2)), -4, pitch=5
    )
    for x, y, k in ((60, 900, 0.2), (610, 886, 0.26), (660, 892, 0.34)):
        trees.bare(plate.at(x, y, k), 0, seed=x)
    _goat(plate.at(330, 1110, 1.08))
    _bale(plate.at(310, 872, 1.12, 2), 0.92, 1.25)
    hands.hand(plate, 130, 800, 96, "limp", 104, arm=0.5)
    chest = plate.at(244, 758, 1, -7)
    buildings.planks(chest, rect(-130, -54, 110, 56), 0.7, 28, 0)
    chest.black(
        union(rect(x, -56, x + 17, 58) for x in (-132, -70, 40, 96))
        | rect(-130, -26, 110, -20)
        | oval(-6, -6, 19, 24),
        halo=1,
    )
    chest.white(
        union(oval(x + 8, y, 3) for x in (-132, -70, 40, 96) for y in range(-44, 56, 22))
        | oval(-6, -10, 5)
        | poly("-6,-10 -11,8 -1,8")
    )
    props.barrel(plate.at(356, 746, 0.86, 84))
    props.sword(plate.at(620, 560, 0.56, -110))
    beasts.serpent(plate, "250,640 130,640 74,600 96,540 60,500", 24, tone=0.8, gape=False)
    _bale(plate.at(440, 622, 1.05, 9), 0.3)
    _bale(plate.at(246, 636, 1.14, -9), 0.97, 1.15, face=True)
    bones.bone(plate, "400,560 560,470")
    _bale(plate.at(426, 506, 0.98, 12, True), 0.95, 1.1, face=True)
    cage = plate.at(240, 560, 1, -8)
    cage.black(blob("-66,0! -66,-90 0,-144 66,-90 66,0!"), halo=2)
    bones.skull(cage, 0, -54, 84, turn=14)
    cage.white(
        union(limb([(x, 0), (x, -84), (0, -142)], 5) for x in range(-66, 70, 26))
        | line("-70,0 70,0", 9)
        | line("-66,-90 66,-90", 5),
        edge=1,
    )
    for ends in ("310,396 206,350", "204,350 120,392"):
        bones.bone(plate, ends)
    plate.solid(blob("140,364! 152,396! 96,424! 70,392 52,340! 80,346 100,378!"), 0.8, 30, pitch=4, bump=0.4)
    _bale(plate.at(384, 396, 0.92, 6), 0.7, 1.25)
    book = plate.at(430, 320, 1, 14)
    book.flat(rect(-96, -24, 96, 24), 0.68, 0, pitch=4.5, edge=2, halo=2)
    book.black(line("100,-24 -100,-24 -100,24 100,24", 9) | rect(30, -24, 46, 24), halo=1.5)
    for course in (
        "290,1024 250,940 214,800 256,640 316,480 340,360 376,284",
        "366,1024 400,930 470,800 540,660 540,500 500,310",
    ):
        props.rope(plate, course, 9)
    top = plate.at(484, 216, 1.08, 20)
    bundle = blob("-14,-66! -60,-44 -96,10 -84,62 0,78 84,62 96,8 60,-44 14,-66!")
    bundle |= blob("-6,-62! -44,-76 -72,-116! -26,-106 0,-78! 30,-112 76,-112! 46,-76 8,-62!")
    top.solid(bundle, 0.88, 70, red=True, halo=0, edge=3.5, bump=0.3)
    top.black(
        strokes(
            "-8,-56 -44,-14 -58,40; 0,-54 -10,0 -6,52; 8,-56 40,-14 52,36; -10,-70 -30,-88 -52,-104;"
            " 10,-72 32,-92 56,-104",
            4.5,
        )
        | ring(0, -64, 15, 9, width=5)
    )
    birds.crow(plate, 620, 560, 76, flip=True)
    plate.white(union(oval(x, y, 3) for x, y in rect(0, 0, 700, 880).scatter(110, 8)), edge=0.8)
    plate.black(
        strokes(
            "560,1170 566,1130 556,1100; 566,1170 584,1136 604,1120; 556,1170 546,1150 530,1140;"
            " 90,1190 86,1160 70,1140; 94,1190 104,1164 118,1152",
            4,
        )
    )
