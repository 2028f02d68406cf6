"""A king stops his own mouth, while a mountain hangs with its summit in his crown."""

from woodcuts.fields import down, noise
from woodcuts.parts import buildings, hands, trees
from woodcuts.parts.faces import Face, head
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union


def _mountain(plate: Plate) -> None:
    mass = poly(
        "-40,-40 740,-40 740,60 650,130 610,226 566,196 500,330 468,352 420,450 356,556"
        " 306,462 262,420 226,326 170,262 130,290 80,160 -40,80"
    )
    buildings.church(plate.at(612, 84, 0.4, 180), lit=False)
    for x, y, size in ((28, 104, 0.26), (64, 130, 0.24), (204, 280, 0.2), (536, 230, 0.24)):
        trees.pine(plate.at(x, y, size, 180), 0)
    plate.black(mass.ragged(4, 22), halo=3)
    rock = plate.clipped(mass.grown(-13))
    for facet in (
        "-20,0 150,0 120,70 150,150 126,270 80,150 -20,80",
        "200,0 370,0 330,80 362,150 318,230 350,330 250,360 180,230 224,130",
        "500,0 620,0 590,70 616,130 604,210 566,170 540,90",
    ):
        rock.flat(poly(facet).ragged(6, 24), down((0, 0.15), (300, 0.5)) + noise(30, 70) * 0.25, 62, pitch=7)
    rock.lighten(mass, 0.06 + noise(40, 110) * 0.24, 70, pitch=9, texture="gouge")
    snow = poly(
        "200,300 252,340 262,270 304,336 336,250 372,330 414,276 436,340 500,296 500,360 356,580 220,420"
    )
    rock.white(snow.ragged(3, 14))
    rock.flat(poly("372,330 414,276 436,340 500,296 500,360 356,580 346,450 330,400"), 0.24, 120, pitch=8)
    rock.black(strokes("304,336 316,400 338,440; 372,330 352,400 376,450 358,540; 262,350 280,410", 6))


def _crown(p: Plate) -> None:
    crown = blob(
        "-138,10! -186,-150! -118,-84! -92,-176! -48,-78! -22,-92! 4,-52! 30,-96! 54,-80! 98,-176! 120,-84!"
        " 186,-150! 138,10! 0,-6"
    )
    tips = union(oval(x, y, 14) for x, y in ((-186, -152), (-92, -178), (98, -178), (186, -152)))
    p.solid(crown | tips, 0.9, 80, red=True, depth=22, edge=4, halo=3)
    p.black(strokes("-148,-36 0,-52 148,-36; -140,-2 0,-16 140,-2; 4,-52 -8,-36 6,-24", 5))
    for x in (-110, -56, 56, 110):
        p.white(oval(x, -33 + abs(x) / 11, 11, 9), edge=2.5)


def cut(plate: Plate) -> None:
    plate.flat(rect(-40, 700, 740, 960), down((700, 0.9), (930, 0.6)), 0, pitch=8)
    trees.treeline(plate, 960, 50)
    _mountain(plate)
    plate.black(
        union(
            poly("-6,-5 5,-7 8,4 -3,8").at(x, y, k, x) | stroke([(x, y - 60), (x, y - 16)], 2.5)
            for x, y, k in (
                (90, 420, 1.6),
                (150, 500, 1),
                (60, 600, 1.1),
                (590, 400, 1.3),
                (640, 520, 1.8),
                (606, 650, 1),
            )
        )
    )
    plate.solid(blob("240,900 60,960 -40,1100 -60,1260! 760,1260! 740,1100 640,960 460,900"), 0.03, 80)
    ermine = limb("70,1000 200,950 350,990 500,950 630,1000", 110).furry(8, 9)
    plate.white(ermine, edge=3)
    plate.black(union(blob("0,-14! 7,8 0,16 -7,8").moved(x, y) for x, y in ermine.grown(-16).scatter(46)))
    king = Face(mood="stare", age=0.9, gaunt=0.2, hair="long", beard=1.5, fair=True, gaze=(0, -1))
    head(plate, 352, 768, 400, king, "front", turn=-3)
    plate.black(oval(348, 600, 110, 54))
    _crown(plate.at(346, 668, 1, -3))
    hands.hand(plate, 520, 1000, 240, "limp", -146, flip=True, arm=1.3, sleeve=0.1)
    hands.hand(plate, 196, 1010, 250, "limp", -36, arm=1.3, sleeve=0.1)
