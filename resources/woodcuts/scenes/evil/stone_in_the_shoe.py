"""A jagged stone sits in the heel of a polished brogue, which is leaking."""

from woodcuts.fields import spot
from woodcuts.geometry import along
from woodcuts.parts import interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    interiors.floorboards(plate, rect(-40, 330, 640, 640), (520, -200), 0.92, seed=4)
    plate.flat(rect(-40, -40, 640, 290), 1 - (1 - spot(280, 260, 300)) * 0.5, 90, pitch=12)
    plate.flat(rect(-40, 280, 640, 336), 0.85, 0, edge=4)
    plate.black(line("-40,294 640,294", 3))
    plate.shade(oval(330, 452, 240, 36), 0.3, 0)
    plate.red(blob("90,440 200,430 290,452 330,490 250,504 200,536 130,516 70,490"), edge=2.5)
    plate.white(stroke("130,494 180,504 226,494", 5))
    p = plate.at(300, 356, 1, 5)
    upper = blob(
        "-186,-96! -120,-112 -50,-110 -14,-130! 30,-80 90,-34 170,-12 204,24 200,58! 60,72 -80,56"
        " -190,56! -202,-10"
    )
    p.solid(upper, 0.1, 15, halo=5, contrast=0.8)
    p.black(blob("-196,52! -80,52 60,66 210,52! 208,72! 70,90 -30,80 -90,72! -92,102! -190,102!"), halo=2.5)
    p.white(
        strokes("-188,76 -96,78; -188,90 -96,91", 2.5)
        | union(oval(x, y, 3, 1.5) for x, y, _ in along("-186,62 -80,62 60,77 200,62", 11))
    )
    opening = blob("-182,-94! -120,-108 -50,-106 -24,-112! -50,-70 -110,-58 -156,-70")
    p.red(opening, edge=3, halo=3)
    stone = poly(
        "-160,-86 -180,-124 -166,-164 -134,-176 -110,-206 -84,-180 -54,-166 -40,-122 -62,-80 -110,-60"
    ).ragged(4, 12)
    above = p.clipped(opening | rect(-220, -260, -20, -96))
    above.black(stone.grown(3), halo=4)
    above.solid(stone, 0.8, 50, bump=0.9, texture="stipple", halo=0)
    above.flat(poly("-108,-200 -84,-176 -58,-164 -46,-122 -80,-112 -98,-150"), 0.35, 70, pitch=5, edge=2)
    above.black(line("-172,-126 -142,-138 -134,-172", 3) | line("-142,-138 -124,-112 -80,-112", 3))
    above.tint(poly("-164,-104 -140,-98 -120,-110 -92,-98 -52,-108 -62,-80 -110,-60 -160,-86"))
    p.red(limb("-126,-60 -128,0 -124,96", 14, 8, 11) | limb("-100,-60 -100,-14", 9, 12))
    for seam in ("124,-22 106,16 116,62", "40,-62 -10,-20 -50,50", "-196,-30 -160,-10 -146,50"):
        p.white(stroke(seam, 4) | union(oval(x + 11, y, 3) for x, y, _ in along(seam, 12)))
    p.white(stroke("140,-4 174,6 188,30", 12) | strokes("66,-36 56,-14 58,6; 84,-26 76,-8 78,8", 3))
    for i in range(4):
        x, y = -30 + i * 15, -90 + i * 14
        p.white(ring(x, y, 5, width=3) | limb([(x, y), (x + 26, y - 16)], 6))
    p.black(limb("-4,-108 10,-156 44,-168 40,-136 -4,-108 60,-118 96,-92 110,-50", 7), halo=2)
