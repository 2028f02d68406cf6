"""Something is swimming in the donation."""

from woodcuts.fields import rings
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, rings(280, 280).through((200, 1), (300, 0.65), (420, 0.2)), 50, pitch=7)
    wall = plate.at(0, 0, 1, 3)
    wall.black(
        union(line([(-40, y), (680, y)], 3) for y in range(-20, 660, 66))
        | union(
            line([(x + row % 2 * 60, row * 66 - 20), (x + row % 2 * 60, row * 66 + 46)], 3)
            for x in range(-60, 700, 120)
            for row in range(10)
        )
    )
    plate.black(line("40,380 66,410 58,440 88,470 84,510", 4))
    p = plate.at(292, 280, 1, 6)
    bag = blob(
        "-128,-130 -90,-156 -40,-160! 0,-192 40,-160! 90,-156 128,-130"
        " 136,0 130,120 90,158 0,168 -90,158 -130,120 -136,0"
    )
    p.shade(bag.moved(42, 26), 0.35, 50)
    plate.solid(limb("548,-40 548,640", 24), 0.4, 90, contrast=1.5, halo=3)
    plate.black(limb("548,60 400,48 330,46 306,72 312,112", 13), halo=3)
    p.red(limb("40,160 44,216 110,250 190,210 176,150 140,190 200,300 330,300", 19), edge=4, halo=2)
    for x in (-52, -6, 40):
        p.solid(rect(x - 13, 150, x + 13, 196), 0.9, 90, edge=4)
        p.black(rect(x - 17, 186, x + 17, 202))
    p.white(bag, edge=6, halo=4)
    p.black(oval(0, -168, 15, 8) | limb("0,-168 -4,-200", 12))
    p.black(union(line([polar(x, y, a, -7), polar(x, y, a, -15)], 2) for x, y, a in bag.rim(9)))
    inner = bag.grown(-18) & rect(-150, -142, 150, 170)
    p.solid(inner, 0.9, 70, edge=3, halo=0)
    blood = inner & blob("-160,-84! -60,-100 40,-112 160,-124! 160,190! -160,190!")
    p.solid(blood, 0.92, 70, red=True, edge=3, halo=0, pitch=7, contrast=0.8)
    p.black(
        limb("-84,30 -76,96 -10,122 62,96 70,40 24,14 -20,0 -34,-34 0,-56 36,-54", 2, 14, 26, 30, 32, 30),
        halo=3,
    )
    p.black(blob("10,-74 46,-86 88,-78! 50,-56! 82,-40! 40,-34 8,-40"))
    p.white(
        oval(42, -70, 7)
        | poly("62,-64 68,-52 71,-68")
        | poly("74,-70 80,-58 83,-74")
        | poly("62,-49 70,-56 71,-44")
    )
    p.white(
        strokes("-100,-72 -106,-10 -102,40; -88,-76 -91,-50 -91,-26", 8) | ring(92, -98, 6) | ring(96, -16, 5)
    )
    p.red(
        strokes(
            "-14,-50 -8,-38 -14,-24; -44,104 -46,114 -50,122; -10,110 -8,122 -10,134; 26,104 32,114"
            " 34,126; 54,78 66,82 80,84; 52,46 64,40 76,32; 20,26 24,14 28,2",
            4,
        )
    )
    label = p.at(-8, 60, 1, -4)
    label.white(rect(-44, -22, 44, 26), edge=3)
    label.black(union(rect(x, -12, x + 2 + x * 7 % 4, 16) for x in range(-34, 34, 7)))
