"""A skeletal bird lunges from a carved clock with a school coach in its beak."""

from woodcuts.fields import down, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import bones, buildings, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    x: float
    y: float
    plate.flat(plate.whole, down((0, 0.1), (600, 0.3)), 90, pitch=8)
    plate.flat(oval(270, 330, 315, 300), 0.3 + spot(250, 340, 330) * 1.1, rings(190, 390), pitch=7)
    plate.black(oval(420, 260, 175, 200).furry(46, 20, 60))
    p = plate.at(178, 305, 0.96, -6)
    for x, y in ((-70, 262), (50, 275)):
        props.chain(p, [(x, 170), (x, y)], 18)
        bones.skull(p, x, y, 66, "front")
    buildings.planks(p, poly("-125,-110 0,-225 125,-110 125,200 -125,200"), 0.12, 32)
    p.black(line("-165,-90 0,-245 165,-90", 46) | line("-140,205 140,205", 22), halo=3)
    leaf = blob("0,-24! 8,-10 18,-10! 12,4 18,12! 0,20 -18,12! -12,4 -18,-10! -8,-10")
    for course in ("-160,-92 0,-245", "160,-92 0,-245"):
        p.white(union(leaf.at(x, y, 0.8, heading + 90) for x, y, heading in along(course, 34)))
    p.black(oval(10, 90, 112))
    p.white(oval(10, 90, 102))
    p.shade(oval(10, 90, 102) - oval(0, 80, 100), 0.5, 45, pitch=4)
    p.black(
        ring(10, 90, 64, width=3)
        | union(limb([polar(10, 90, a, 72), polar(10, 90, a, 90)], 4, 9) for a in range(0, 360, 30))
    )
    p.black(strokes("10,90 -20,115 -30,145 -56,160; -20,115 -50,107 -84,119", 3))
    p.red(
        limb([(10, 90), polar(10, 90, -30, 88)], 9, 15, 0)
        | limb([(10, 90), polar(10, 90, 35, 62)], 9, 22, 0)
        | oval(10, 90, 11),
        edge=2,
    )
    p.red(buildings.arch(-15, -40, 96, 130), edge=2, halo=4)
    p.flat(poly("-66,-40 -112,-22 -112,-135 -66,-130"), 0.7, 90, edge=3, halo=2)
    plate.black(oval(335, 195, 88, 78).furry(42, 15, -120), halo=2)
    for i, (x, y, heading) in enumerate(along("150,235 185,205 225,198 275,210", 21)):
        plate.solid(
            blob("-9,-14 -12,-36! 5,-16 11,-12 11,14 -6,26! -10,12").at(x, y, 0.8 + i * 0.07, heading),
            1,
            90,
            halo=0,
        )
    _bird(plate.at(340, 228, 0.96, 22))


def _bird(p: Plate) -> None:
    p.solid(blob("-50,40! 10,85 110,150 245,178! 110,184 0,130 -48,84"), 0.9, 30, halo=2, edge=5)
    p.black(blob("-30,40! 60,20 130,20! 84,70 100,150! 10,100"))
    coach = p.at(150, 92, 1, -62)
    coach.red(blob("-92,-34! 78,-34! 92,-20 94,30! -92,30!"), edge=3, halo=2)
    for x in range(-82, 70, 31):
        coach.white(rect(x, -24, x + 25, 2), edge=1.5)
        coach.black(oval(x + 12, -11, 5.5) | oval(x + 12, 2, 9, 6))
    coach.black(line("-92,13 92,13", 3) | oval(-54, 32, 15) | oval(56, 32, 15), halo=1.5)
    coach.white(oval(-54, 32, 5) | oval(56, 32, 5))
    p.white(
        union(
            limb([(x, y + 4), (x + 6, y - 26 + x % 9)], 12, 0)
            for x, y, _ in along("10,88 105,150 200,172", 17)
        ),
        edge=1.5,
    )
    p.white(
        union(limb([(x, y), (x - 6, y + 34 + x % 11)], 13, 0) for x, y, _ in along("20,46 110,14 220,6", 17)),
        edge=1.5,
    )
    skull = blob("-92,0 -70,-68 0,-96 66,-72 110,-52 200,-40 256,0 266,62! 226,16 120,22 40,50 -10,72 -66,58")
    p.solid(skull, 0.97, 70, relief=[(oval(0, -14, 58), -0.6)], halo=2, edge=5, pitch=4.5)
    p.black(blob("-48,-8 -34,-50! 16,-44 62,-18! 36,22 -14,34") | blob("84,-30! 120,-34 164,-22! 120,-18"))
    p.red(oval(8, -8, 21))
    p.black(oval(12, -6, 6))
    p.white(oval(1, -16, 4))
    p.black(
        strokes("-56,-52 0,-64 76,-26; 72,-62 80,-10 58,36; 100,2 170,-8 240,12; -50,42 0,48 46,30", 4)
        | line("-20,-92 -12,-78 -26,-66", 3)
        | line("-90,4 -72,8 -64,-6 -50,0", 3)
    )
