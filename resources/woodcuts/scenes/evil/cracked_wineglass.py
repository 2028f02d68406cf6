"""A wineglass splits, and a screaming mouth shows in the wine."""

from woodcuts.fields import across, contours, rings, spot
from woodcuts.parts import ground
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        0.1 + spot(300, 240, 280) * 0.14,
        contours(
            "-40,300 20,250 80,300 140,230 200,320 260,220 320,330 380,220 440,320 500,240 560,300 640,260"
        ),
        pitch=13,
    )
    plate.flat(poly("-40,470 640,440 640,640 -40,640"), 0.5 + spot(300, 500, 280, 110) * 0.7, -3, edge=3)
    plate.red(blob("380,490 450,470 540,484 510,514 430,530 400,560 340,550 370,520"), edge=2)
    p = plate.at(296, 300, 1, 4)
    ground.shadow(p, 20, 216, 110, 20)
    p.solid(oval(0, 204, 92, 22), 0.9, rings(0, 204, 0.25), depth=8, edge=3.5)
    p.solid(blob("-34,70! 34,70! 11,106 9,170 34,204! -34,204! -9,170 -11,106"), 0.95, 90, edge=2.5)
    notch = poly("20,-240 34,-170 54,-160 62,-110 84,-150 140,-166 140,-240")
    bowl = blob("-100,-196! -126,-100 -120,-10 -70,60 0,84 70,60 120,-10 126,-100 100,-196! 0,-212") - notch
    p.white(bowl.grown(5))
    p.flat(bowl, across((-120, 0.8), (-60, 0.2), (60, 0.1), (120, 0.5)), 90, edge=2)
    p.white(ring(0, -194, 100, 19, width=5) - notch)
    p.solid(bowl.grown(-5) & rect(-140, -96, 140, 100), 0.95, 20, red=True, halo=0, contrast=0.7)
    p.flat(oval(0, -96, 120, 17) & bowl, 0.6, rings(0, -96, 0.15), red=True, edge=2.5)
    mouth = blob("-10,-60 30,-54 46,-16 32,40 -8,58 -46,38 -58,-16 -44,-54")
    p.black(mouth | strokes("-64,-66 -78,-14 -62,44; 52,-66 66,-14 52,40", 6))
    for x in range(-42, 36, 15):
        p.clipped(mouth.grown(-3)).white(
            limb([(x, -62), (x, -42 + abs(x + 6) / 7)], 13) | limb([(x, 60), (x, 44 - abs(x + 6) / 4)], 12)
        )
    p.red(oval(-6, 16, 24, 13))
    p.white(
        stroke("-96,-70 -100,-20 -74,30", 11)
        | line("62,-110 82,-70 72,-40 92,-6 76,40", 5)
        | line("54,-160 10,-140 -12,-150 -54,-120", 4)
        | line("82,-70 122,-56", 4)
    )
    p.red(limb("86,24 104,70 110,130 112,186", 12, 6, 5, 12), halo=1)
    for x, y, turn, size in (
        (412, 110, 20, 1.4),
        (470, 170, 100, 1),
        (468, 76, 200, 0.7),
        (150, 510, 80, 1.1),
    ):
        plate.flat(poly("-18,-20 20,-12 -4,34").at(x, y, size, turn), 0.8, turn, edge=2.5, halo=1.5)
