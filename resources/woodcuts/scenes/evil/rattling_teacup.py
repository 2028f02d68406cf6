"""A teacup slops in two hands, and a third hand reaches out of the tea."""

from woodcuts.fields import noise, rings
from woodcuts.geometry import along
from woodcuts.parts import hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.1 + noise(14, 260) * 0.14, 90)
    plate.solid(oval(300, 404, 186, 44, -3), 0.95, rings(300, 404, 0.24), depth=12, edge=4)
    plate.black(ring(300, 402, 164, 32, width=4).rotated(-3, (300, 402)) | oval(310, 402, 80, 16))
    p = plate.at(292, 290, 1, -9)
    p.solid(limb("120,-40 176,-54 196,-10 156,40 96,60", 22, 20, 16), 0.95, edge=3.5)
    cup = blob("-140,-70! 140,-70! 124,10 84,70 50,92! 62,110! 0,118 -62,110! -50,92! -84,70 -124,10")
    p.solid(cup, 1, 80, edge=4, halo=3, depth=80)
    p.black(strokes("-128,-24 0,12 128,-24; -50,92 0,100 50,92", 5))
    p.black(
        union(stroke("0,-12 0,0 0,14", 9).at(x, y, 1, -x / 4) for x, y, _ in along("-114,4 0,34 114,4", 17))
    )
    p.white(oval(0, -70, 142, 42), edge=4)
    p.flat(oval(0, -66, 126, 30), 0.7, rings(0, -66, 0.25), red=True, edge=2.5, pitch=7)
    p.red(
        blob("-126,-66! -150,-110 -140,-140 -122,-108 -100,-94 -88,-132 -72,-130 -66,-94 -30,-80!")
        | limb("-100,-44 -98,-14 -92,6", 20, 9, 13)
        | oval(-160, -166, 9, 13)
        | oval(-92, -164, 8, 11)
        | oval(-182, -110, 8),
        halo=1,
    )
    plate.white(strokes("128,270 126,310 146,348; 104,280 102,316 118,346; 506,220 518,252 506,290", 6))
    rising = p.clipped(rect(-200, -300, 200, -62) | oval(24, -62, 40, 10))
    hands.hand(rising, 24, -70, 150, "claw", -84, arm=0.4, red=True, talons=True)
    hands.hand(plate, 126, 470, 200, "limp", -50, arm=0.9, sleeve=0.45)
    hands.hand(plate, 480, 464, 200, "limp", -134, flip=True, arm=0.9, sleeve=0.45)
