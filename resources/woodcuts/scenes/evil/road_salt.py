"""A salt cellar pours a line across a night road, and claws stop short of it."""

from woodcuts.parts import hands, skies, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    skies.dusk(plate, 250)
    trees.treeline(plate, 290, 70)
    plate.black(rect(-40, 284, 640, 640))
    plate.white(poly("40,520 56,520 -20,640 -50,640") | poly("350,286 356,286 640,540 640,570"))
    plate.white(
        poly("303,330 309,330 314,362 303,362")
        | poly("303,384 316,384 323,440 303,440")
        | poly("302,546 334,546 344,620 302,620")
    )
    salt = blob(
        "-40,490! 100,480 180,462 228,420! 280,460 400,484 640,490! 640,524! 400,520 220,524 -40,526!"
    )
    plate.solid(salt.ragged(4, 9), 0.98, texture="stipple", edge=0, halo=0)
    plate.white(union(oval(x, y, 2.4) for x, y in salt.grown(22).scatter(15)))
    plate.black(
        blob("-20,400! -10,270 40,232 56,180 104,160 144,196 138,246 170,290 180,370!").furry(10, 10), halo=0
    )
    plate.red(poly("70,200 98,212 76,222") | poly("132,198 108,212 128,221"), edge=0)
    for x, y, angle in ((44, 372, 92), (140, 360, 84)):
        hands.hand(plate, x, y, 90, "claw", angle, talons=True, red=True, arm=0.3, flip=x > 100)
    plate.black(blob("10,300 100,280 176,300 166,366 100,350 16,376").furry(12, 10))
    plate.white(
        union(
            rect(x - 3, y - 3, x + 3, y + 3) for x, y in poly("222,290 256,320 252,430 204,430").scatter(12)
        ),
        edge=0,
    )
    p = plate.at(346, 212, 0.96, -126)
    glass = blob("-56,-70! 56,-70! 70,20 92,140! 0,156 -92,140! -70,20")
    p.black(glass.grown(12), halo=4)
    p.white(glass)
    p.shade(glass & poly("-100,20 100,124 100,180 -100,180"), 0.45, 90)
    p.black(strokes("-34,-64 -44,40 -56,146; 34,-64 44,40 56,146; -74,32 0,72 84,116", 6))
    p.black(union(oval(x, y, 2) for x, y in poly("-50,-60 50,-60 70,90 -60,20").scatter(18)))
    for turn in (0, 60, 120):
        p.black(
            (line("0,-30 0,30", 5) | line("-9,-28 0,-18 9,-28", 4) | line("-9,28 0,18 9,28", 4))
            .rotated(turn, about=(0, 0))
            .moved(0, -4)
        )
    p.red(blob("-62,-80! -56,-120 0,-150 56,-120 62,-80!"), edge=5, halo=3)
    p.red(rect(-64, -88, 64, -62).grown(3), edge=5)
    p.black(union(rect(x, -86, x + 3, -62) for x in range(-56, 60, 11)))
    p.white(
        union(
            oval(x, y, 6)
            for x, y in ((-36, -108), (-12, -106), (12, -106), (36, -108), (-22, -128), (0, -132), (22, -128))
        ),
        edge=2,
    )
