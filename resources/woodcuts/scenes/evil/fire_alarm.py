"""The bell rings, and someone is still behind the wired glass."""

from woodcuts.fields import down, noise, rings
from woodcuts.parts import buildings, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.98, 50, seed=2)
    plate.shade(plate.whole, down((0, 0), (170, 1)) + noise(90, seed=2) * 0.25, -20, pitch=8)
    plate.black(poly("388,-40 640,-40 640,640 396,640"), halo=4)
    plate.white(line("406,-40 414,640", 4))
    pane = poly("432,130 570,116 574,440 436,430")
    plate.flat(pane, down((110, 0.45), (240, 1)), -20, edge=3, halo=4)
    glass = plate.clipped(pane)
    glass.black(oval(548, 270, 42, 54) | blob("490,460 506,356 560,316 620,350 620,460"))
    glass.white(oval(530, 268, 7, 5) | oval(558, 268, 7, 5))
    hands.hand(glass, 474, 372, 122, "open", -96, tone=0, arm=0.7)
    glass.black(union(line([(420, y), (590, y + d)], 1.6) for y in range(-60, 640, 44) for d in (-170, 170)))
    plate.solid(limb("440,486 640,500", 20), 0.9, 0)
    plate.solid(limb("250,-40 250,460", 20), 0.8, 90, edge=4)
    plate.black(oval(266, 264, 136, 134))
    plate.solid(oval(248, 248, 132), 0.95, rings(248, 248), red=True, pitch=7, edge=6, halo=5, depth=70)
    plate.black(ring(240, 242, 58, width=4))
    plate.white(strokes("144,250 164,180 230,142; 166,240 174,206 190,188", 11))
    plate.solid(oval(240, 242, 32), 0.95, edge=5, halo=0)
    plate.black(line("222,254 258,230", 7))
    plate.black(strokes("110,160 86,246 108,332; 78,140 52,246 78,354; 330,112 368,140 388,180", 13), halo=5)
    plate.black(limb("300,430 352,410 366,356", 10) | oval(366, 350, 20), halo=4)
    plate.white(oval(360, 344, 6))
    p = plate.at(246, 452, 1, -2)
    p.black(rect(-62, -50, 80, 74), halo=3)
    p.red(rect(-70, -60, 68, 62), edge=5)
    p.white(rect(-48, -36, 46, 40), edge=4)
    p.black(
        poly("0,-14 6,-4 20,-8 12,4 18,16 2,12 -10,22 -10,6 -22,-2 -8,-5")
        | strokes("0,0 -46,-32; 0,0 20,-36; 0,0 46,-12; 0,0 40,38; 0,0 -22,40; 0,0 -48,14", 4)
    )
