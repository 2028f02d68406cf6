"""A school slate, wiped with a sponge, on which one chalk figure will not rub out."""

from woodcuts.fields import noise, rings
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.85 + noise(240, 30, seed=21) * 0.3, -14, pitch=8)
    slate = plate.at(295, 290, 1, 8)
    slate.shade(rect(-185, -165, 222, 200), 0.25, 40)
    slate.solid(rect(-190, -170, 190, 170).grown(12), 0.85, 0, depth=10, edge=4)
    slate.black(
        strokes(
            "-170,-166 -40,-162 100,-168; -150,164 20,168 160,162;"
            " -184,-120 -188,0 -183,130; 186,-130 183,0 188,110",
            3,
        )
    )
    slate.black(line("168,148 198,178", 3).paired() | line("168,-148 198,-178", 3).paired())
    board = rect(-170, -150, 170, 150)
    slate.black(board)
    chalk = slate.clipped(board)
    house = line("-152,10 -152,110 -62,112 -60,8", 6) | line("-164,18 -108,-52 -48,16", 6)
    house |= line("-122,110 -122,58 -96,58 -96,110", 5) | ring(-108, 8, 13, width=5)
    sun = ring(-118, -106, 17, width=5) | union(
        line([polar(-118, -106, a, 24), polar(-118, -106, a, 37)], 4) for a in range(0, 360, 45)
    )
    child = ring(-20, 26, 18, width=5) | line("-20,44 -20,84 -38,118", 5) | line("-20,84 -2,118", 5)
    chalk.white(house | sun | child | line("-48,68 -20,56 20,52", 5) | limb("-165,124 -60,128 160,120", 5))
    wipe = limb("20,-110 80,-40 70,50 130,130", 130, 160, 150)
    chalk.flat(wipe.ragged(5, 9), 0.26 + noise(50, seed=3) * 0.1, rings(-150, 60))
    caller = oval(62, -88, 36, 42, 12) | limb("58,-50 64,0 60,50", 20)
    caller |= limb("60,46 44,84 42,130", 13) | limb("60,46 82,84 86,130", 13)
    caller |= limb("58,-28 14,-30 -22,-52 -52,-30", 12) | limb("60,-28 112,-14 130,40", 12)
    caller |= strokes("-46,-36 -68,-34 -80,-22; -48,-36 -60,-20 -62,-4; -48,-38 -46,-20 -40,-6", 8)
    caller |= strokes("128,32 116,52 116,68; 128,32 134,54 132,74; 128,32 146,46 152,62", 8)
    chalk.black(caller.grown(7))
    chalk.red(caller.ragged(2, 6))
    chalk.white(oval(48, -98, 8, 10) | oval(77, -93, 8, 10), edge=1.5)
    chalk.black(stroke("38,-76 58,-63 82,-70", 7))
    sponge = plate.at(440, 440, 1, -18)
    pad = blob("-76,-30 -40,-44 0,-36 44,-44 78,-30 78,30 44,44 0,38 -42,44 -78,30")
    sponge.solid(pad.moved(6, 22), 0.4, 90, edge=4, halo=0, depth=8)
    sponge.white(pad, edge=4, halo=2)
    sponge.black(union(oval(x, y, 2 + x % 4, 2 + y % 3) for x, y in pad.grown(-8).scatter(16)))
    plate.red(limb("450,498 453,524 450,556", 14, 7, 15), edge=2)
    plate.solid(line("120,500 215,530", 22), 1, 20, edge=4)
    plate.black(limb("300,116 270,60 310,20 350,60 318,118", 6), halo=2)
