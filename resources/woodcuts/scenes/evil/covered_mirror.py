"""A sheet hangs over a mirror, and a red hand presses on the far side of the glass."""

from woodcuts.fields import spot
from woodcuts.parts import hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.1, 90)
    sprig = strokes("0,16 0,0 0,-18; 0,10 -8,2 -13,-8; 0,10 8,2 13,-8", 4)
    plate.white(
        union(sprig.moved(x + y % 140 / 2, y) for x in range(-20, 640, 70) for y in range(0, 520, 70))
    )
    plate.flat(poly("-40,520 640,504 640,640 -40,640"), 0.62, -2, edge=4, halo=2)
    p = plate.at(306, 296, 1, 3)
    frame = rect(-170, -200, 170, 216)
    p.black(frame.grown(18))
    p.solid(frame | oval(164, 210, 26).paired(), 0.85, 45, depth=12, edge=3)
    p.black(rect(-158, -188, 158, 204))
    p.white(
        union(oval(x, y, 8, 9) for x in (-145, 145) for y in range(-170, 200, 20))
        | union(oval(x, 190, 9, 8) for x in range(-125, 130, 21))
    )
    glass = rect(-130, -170, 130, 176)
    p.flat(glass, 0.45 + spot(20, 60, 150) * 0.8, -50, halo=2)
    p.black(strokes("30,176 80,120 130,56; 74,176 102,144 130,110", 7))
    hands.hand(p.clipped(glass), 14, 140, 190, "open", -80, arm=0.5, red=True, talons=True)
    sheet = blob(
        "-184,-216! 0,-208 184,-216! 200,-140 214,-20! 186,-44 160,-30! 120,-92 30,-80 -60,-10 -106,80"
        " -116,200! -146,176 -176,204! -198,180 -230,190! -204,0"
    )
    p.black(sheet.moved(6, 14))
    p.solid(sheet, 1, 20, depth=24, edge=3.5, halo=2)
    for fold in (
        "-176,-204 -180,0 -176,196",
        "-160,-200 -146,-20 -150,170",
        "-120,-200 -116,-60 -128,60",
        "-150,-196 -20,-166 170,-202",
        "160,-190 30,-136 -70,-80 -110,10",
        "176,-190 100,-126 0,-84",
        "180,-196 172,-110 162,-36",
    ):
        p.shade(stroke(fold, 24).moved(7, 7) & sheet, 0.55, 30, pitch=4.5)
        p.black(stroke(fold, 6))
    comb = plate.at(456, 556, 1, -8)
    comb.black(
        limb("-70,-12 70,-12", 15) | union(line([(x, -10), (x, 18)], 5) for x in range(-68, 72, 9)), halo=4
    )
