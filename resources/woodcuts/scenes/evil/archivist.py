"""A white-haired woman in round spectacles holds a red file. One box behind her is opening itself."""

from woodcuts.geometry import along
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    for y in range(-20, 600, 104):
        plate.white(line([(0, y + 96), (600, y + 96)], 5))
        for x in range(-20, 600, 78):
            p = plate.at(x + y % 5 * 5, y, 1, (x + y) % 5 - 2)
            p.flat(rect(0, 14, 68, 90), 0.3, 90, pitch=6)
            p.white(rect(18, 32, 50, 48))
            p.black(line("23,40 45,40", 2) | oval(34, 68, 9, 6))
    plate.black(rect(478, 198, 556, 280))
    plate.white(line("474,194 560,194", 7))
    hand(plate, 520, 205, 105, "claw", 100, bony=True, arm=0)
    plate.solid(blob("60,640! 95,480 220,410 370,410 490,475 530,640!"), 0.8, 90, pitch=8, halo=5, edge=4)
    plate.black(
        union(
            stroke("-5,-5 0,3 5,-5", 2.6).moved(x, y)
            for x in range(120, 480, 18)
            for y in range(480, 600, 15)
        )
    )
    plate.black(strokes("135,470 150,540 140,620; 215,415 240,490 275,530", 5))
    p = plate.at(285, 255, 2.35, -4)
    hair = oval(-2, -24, 58, 52)
    p.white(hair | union(oval(x, y, 7) for x, y, _ in hair.rim(9)), edge=3, halo=2)
    p.black(union(stroke("-2,-1 -1,2 2,1.5 2,-1.5", 1).at(x, y, 1, x * 40) for x, y in hair.scatter(6.5)))
    p.black(blob("-22,44! 22,44! 28,72 0,84 -28,72"))
    head(
        p.clipped(oval(2, 14, 48, 52)),
        0,
        0,
        100,
        Face("woman", "stern", 0.85, 0.1, "bald", tone=0.76, nose=1.25, gaze=(-0.8, 0)),
        neck=False,
    )
    for x, rx in ((-7, 14), (27, 12)):
        p.white(oval(x, 1, rx, 13), edge=6)
        p.black(
            limb([(x - 8, 2), (x, -2.5), (x + 8, 2)], 1, 2.4, 1)
            | oval(x - 2, 1.5, 3.6)
            | stroke([(x - 8, 3), (x, 6), (x + 8, 3)], 1)
        )
    p.black(line("6,-2 16,-2", 2.4) | line("-20,-2 -36,-4", 2.4))
    p.white(union(oval(x, y, 2.2) for x, y, _ in along("-36,0 -40,36 -28,66 0,80 26,66", 5)), edge=1)
    p = plate.at(385, 500, 1, 14)
    p.white(rect(-78, -122, 70, 60).rotated(-7), edge=3, halo=3)
    p.white(rect(-60, -116, 90, 60).rotated(4), edge=3)
    p.red(poly("-95,-104 -30,-104 -18,-90 100,-90 100,140 -95,140"), edge=4, halo=2)
    p.white(rect(-44, -68, 64, -18), edge=3)
    p.black(
        line("-32,-52 50,-52", 7)
        | line("-32,-35 20,-35", 7)
        | line("-95,14 100,6", 4)
        | line("-78,-104 -78,140", 3)
    )
    hand(plate, 240, 560, 150, "limp", -16, tone=0.7, sleeve=0.8)
