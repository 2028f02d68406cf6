"""A woman seven years with child, drawn open as in a midwife's book to show it lying awake."""

from woodcuts.fields import down, rings, spot
from woodcuts.geometry import along
from woodcuts.parts import faces, interiors
from woodcuts.parts.faces import Face
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, strokes, union


def _head(p: Plate) -> None:
    p.solid(
        blob("-50,40! 30,60! 26,120 60,170! -10,190 -90,150! -56,110"),
        0.95 - spot(10, 96, 60, 26) * 0.6,
        20,
        pitch=4.5,
        halo=0,
    )
    face = blob(
        "-20,-96 44,-86 66,-44 68,-16! 82,14 94,34! 74,44! 79,57!"
        " 68,64! 75,72! 66,82! 68,100 46,114 0,98 -50,50 -70,-30"
    )
    p.solid(
        face,
        1 - spot(40, 4, 22, 16) * 0.5 - spot(14, 56, 22, 26) * 0.35,
        60,
        depth=22,
        contrast=0.6,
        pitch=4,
        halo=0,
    )
    p.white(blob("24,-4! 42,-18 60,-6! 44,5"))
    p.black(
        strokes("20,-3 42,-8 62,-5; 24,-12 42,-22 60,-14; 16,-24 42,-32 64,-46; 70,64 56,64 46,72", 4.5)
        | oval(50, -2, 6)
    )
    p.black(
        strokes(
            "26,4 44,7 58,1; 22,14 40,22 56,14; 70,24 62,34 72,40;"
            " 60,34 46,52 40,74; 30,-52 46,-56 60,-62; 18,-4 6,0",
            2.6,
        )
    )
    coif = blob(
        "52,-84! 20,-116 -50,-116 -100,-84 -140,-70 -150,-20 -110,20 -90,80 -110,160! -50,130! -40,40 -14,-40"
    )
    p.solid(coif, 0.92, 60, folds=26, hang=125, pitch=4.5, halo=0, edge=3)
    p.solid(limb("46,-88 -4,-56 -34,10 -46,70", 24), 1, 0, pitch=4, halo=0)
    p.black(strokes("30,-70 6,-40 -4,0; 22,-66 0,-36 -12,10; 14,-62 -10,-30 -2,50", 3.5))
    p.white(oval(-18, 18, 13, 21), edge=2.5)


def _room(plate: Plate) -> None:
    plate.flat(plate.whole, spot(330, 520, 520, 760) * 0.3, rings(330, 520))
    interiors.flagstones(plate, rect(-40, 1040, 740, 1240), (480, 640), 0.4, 150)
    plate.white(limb("400,70 550,92 720,76", 4))
    jersey = poly("-12,0 0,8 12,0 30,4 52,58 38,64 26,34 27,84 -27,84 -26,34 -38,64 -52,58 -30,4")
    for x, y, size in ((432, 76, 0.5), (506, 88, 0.85), (622, 86, 1.35)):
        plate.flat(jersey.at(x, y, size), 0.7, 90, pitch=6, edge=2)
        plate.red((jersey & rect(-60, 30, 60, 44)).at(x, y, size))


def _gown(plate: Plate) -> None:
    for x in (270, 410):
        plate.solid(blob("-30,-30! 20,-30! 76,6! 30,16 -34,12!").moved(x, 1156), 0.8, 0)
    skirt = blob(
        "196,560! 600,740! 574,900 566,1020 584,1112! 470,1136 350,1130 220,1156 84,1140! 130,940 136,720"
    )
    plate.solid(skirt, down((760, 0.6), (980, 0.85)), 88, folds=48, hang=92, depth=60, halo=0, seed=2)
    body = blob(
        "166,280! 220,304 272,284! 316,330 376,384 384,428 362,456! 470,480 590,556 640,680"
        " 598,806 470,866 320,846 200,770 160,690 200,560 160,440 140,340"
    )
    plate.solid(body, 0.97, 70, edge=3, halo=0, contrast=0.7)
    plate.black(strokes("270,420 310,452 364,452; 176,300 226,336 286,304; 200,640 220,750 300,820", 6))
    plate.black(limb("190,520 270,486 360,460", 18))
    plate.white(union(oval(x, y, 3.5) for x, y, _ in along("196,518 270,486 356,461", 16)))


def _child(p: Plate) -> None:
    womb = oval(0, 0, 164, 156)
    p.red(womb, edge=5)
    p.shade(womb, rings(0, 0).through((110, 0.9), (166, 0.3)), rings(0, 0))

    def flesh(course: str, *widths: float) -> None:
        p.solid(limb(course, *widths), 1, edge=3.5, halo=0, contrast=0.6, pitch=4.5)

    p.black(limb("10,50 70,10 96,-30 126,-20 118,14 160,10", 7))
    flesh("0,96 72,34! 92,88! 120,76", 50, 32, 20, 14)
    flesh("-30,104 44,48! 52,118! 84,120", 56, 38, 24, 15)
    smock = blob("-84,-24 -30,-14 -24,44! 22,42! 40,88! -10,132 -76,118 -114,50")
    p.flat(smock, 0.72, rings(60, 30), pitch=7, edge=3.5)
    p.black(limb("20,46 37,86", 7))
    child = Face("child", "stare", age=0, gaunt=0)
    faces.head(p, -14, -64, 138, child, turn=16, neck=False)
    flesh("-66,10 -26,58! 14,26", 36, 28, 20)
    hand(p, 12, 28, 48, "fist", -44, arm=0)


def cut(plate: Plate) -> None:
    plate.light = (0.75, -0.5)
    _room(plate)
    plate.solid(limb("290,350 340,430 396,462", 70, 56, 40), 0.6, 20, halo=0)
    _gown(plate)
    _head(plate.at(246, 164, 0.92, 14))
    shawl = blob("160,268! 214,296 274,278! 312,326 326,400! 250,372 190,340 146,318!")
    plate.solid(shawl, 0.3, 30, folds=22, hang=35, halo=2)
    _child(plate.at(448, 672))
    hand(plate, 392, 462, 128, "limp", 16)
    arm = blob("160,306 200,350 150,430 100,490! 150,566! 116,600! 30,506 44,450 104,360")
    plate.solid(arm, 0.92, 20, edge=4, halo=0, contrast=0.8)
    plate.black(strokes("100,490 76,490 54,500; 104,482 86,466 70,462; 156,350 126,400 100,430", 4))
    hand(plate, 134, 586, 120, "open", 48)
