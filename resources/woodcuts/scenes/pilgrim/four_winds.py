"""A swollen sack of wind strains at its cord, with a goose in its neck and an angel hanging on."""

from woodcuts.fields import down, rings
from woodcuts.geometry import along, polar
from woodcuts.parts import birds, figures, ground, hands, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def _gust(p: Plate) -> None:
    course = "0,0 90,-6 190,-4 260,-30 272,-86 226,-112 190,-84 204,-54 230,-66"
    p.white(union(stroke(course, 9 - i * 2).scaled(1 + i * 0.24, about=(222, -72)) for i in range(3)))


def _cord(plate: Plate, course: str) -> None:
    cord = limb(course, 24)
    plate.red(cord, edge=3)
    plate.black(union(stroke("-7,-12 0,0 7,12", 3).at(x, y, 1, a) for x, y, a in along(course, 15)) & cord)


def _goose(p: Plate) -> None:
    p.solid(
        limb("0,20 -6,-70 14,-140 50,-170", 56, 38, 38, 46) | oval(58, -170, 42, 30, -15),
        1,
        halo=3,
        contrast=0.6,
    )
    p.white(blob("86,-198! 124,-208 160,-226! 134,-194 96,-174! 152,-166! 122,-156 88,-156!"), edge=3)
    p.black(oval(66, -180, 7) | stroke("50,-194 66,-190 80,-180", 5) | stroke("88,-196 84,-176 90,-156", 6))


def _sack(p: Plate) -> None:
    p.flat(oval(0, -120, 112, 30), 0.2, 0, edge=3, halo=3)
    _goose(p.at(0, -100, 1, -8))
    frill = blob(
        "-44,6! -70,-60 -126,-122! -80,-104 -50,-112! -10,-92 30,-108! 70,-98 124,-126! 72,-56 44,6!"
    )
    p.solid(frill, 0.95, 80, depth=16, halo=0, edge=4)
    p.black(
        strokes("-26,0 -44,-60 -74,-102; -6,0 -12,-50 -24,-94; 12,0 22,-56 30,-104; 30,0 52,-56 84,-100", 6)
    )
    body = blob(
        "-44,0! -110,60 -214,170 -262,330 -246,480 -214,556! -250,646! -156,612! 0,640 156,612! 250,646!"
        " 216,552! 250,470 260,320 210,166 110,60 44,0!"
    )
    p.solid(body, 1, rings(-70, 250), contrast=0.75, pitch=7, edge=4, halo=3)
    p.black(
        strokes(
            "-30,10 -100,96 -156,200; -14,10 -44,90 -62,190; 4,10 16,90 20,160; 20,10 70,90 112,200;"
            " 34,10 120,96 170,170; -232,628 -196,570 -150,540; -214,556 -190,590 -156,612;"
            " 232,628 196,570 150,540; 216,552 190,590 156,612",
            8,
        )
    )
    seam = "-70,210 -104,340 -92,480 -56,620"
    p.black(stroke(seam, 5) | union(stroke("-3,-16 3,16", 5).at(x, y, 1, a) for x, y, a in along(seam, 26)))
    patch = poly("20,330 140,310 152,430 32,456")
    p.flat(patch, 0.35, -10, cross=True, edge=3, pitch=8)
    p.black(union(line([polar(x, y, a, -8), polar(x, y, a, 13)], 4) for x, y, a in patch.rim(24)))
    p.black(blob("-96,280! -84,350 -100,440! -132,360"))
    hands.hand(p, -104, 356, 116, "claw", -170, arm=0.05, flip=True, tone=0.6)
    for course in ("-52,-14 0,-6 52,-14", "-54,10 0,18 54,10"):
        _cord(p, course)


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.flat(plate.whole, down((1020, 0), (1150, 0.45)), -4, pitch=8)
    _gust(plate.at(400, 250, 0.86, -18))
    _gust(plate.at(330, 250, 0.9, 14, flip=True))
    ground.hill(plate, "0,1170 200,1130 450,1150 700,1120", 1, 0.5, 120)
    ground.shadow(plate, 270, 1150, 220, 22)
    _sack(plate.at(334, 356, 1.0, 3))
    _cord(plate, "360,364 430,300 490,316 470,366 364,368")
    _cord(plate, "360,366 330,440 290,480 300,540")
    _cord(plate, "360,366 480,450 590,620 616,780")
    plate.solid(oval(362, 366, 24), 0.9, red=True, halo=0, edge=3)
    plate.black(blob("570,900 470,830 360,890! 400,1040 520,1080"))
    birds.wing(plate, "570,920 520,900 470,850", "520,1060 420,1030 370,900", 9, 0.95, 26)
    pose = "-6,-91 -3,-83 3,-82 10,-92 12,-104 -7,-80 5,-82 13,-92 3,-51 14,-32 12,-8 -4,-50 0,-28 -12,-10"
    angel = Face(mood="grief", hair="long", fair=True)
    figures.figure(plate, 572, 1170, 360, pose, "robe", angel, tone=0.9, hands=("grip", "grip"))
    plate.white(ring(540, 796, 36, 12, width=9).rotated(-20, (540, 796)), edge=2)
