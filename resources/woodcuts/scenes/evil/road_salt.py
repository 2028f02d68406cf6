"""A split sack has laid a line of salt across the road, where bare footprints stop."""

from woodcuts.fields import noise
from woodcuts.parts import props, skies, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    skies.dusk(plate, 170, seed=6)
    trees.treeline(plate, 172, 60, seed=4)
    plate.flat(rect(-40, 168, 640, 640), 0.2 + noise(50, 12) * 0.08, 0, texture="gouge")
    plate.black(poly("400,166 440,166 760,560 640,640 -60,640 -60,520"), halo=4)
    sole = blob("2,-56 16,-44 16,-10 26,14 12,28 -18,32 -24,14 -6,-10 -12,-42")
    toes = (
        oval(-17, 47, 9, 12)
        | oval(0, 44, 6, 9)
        | oval(13, 39, 5, 8)
        | oval(24, 32, 5, 7)
        | oval(32, 23, 4, 6)
    )
    for x, y, size, flip in (
        (412, 184, 0.24, True),
        (436, 206, 0.34, False),
        (402, 234, 0.5, True),
        (448, 258, 0.6, False),
        (376, 332, 1.1, True),
        (452, 338, 1.1, False),
    ):
        plate.red((sole | toes).scaled(1, 0.8).at(x, y, size, (420 - x) / 6, flip))
    bank = limb("200,440 310,432 410,420 520,424 640,406", 80, 56, 44, 44, 36)
    plate.white(union(oval(x, y, 1.4 + x % 2) for x, y in bank.grown(26).scatter(10)))
    plate.solid(bank.ragged(4, 9), 1, 0, texture="stipple", edge=0, halo=0, contrast=0.7)
    sack = blob(
        "128,134! 170,154 200,132! 214,156 256,140! 232,196! 284,250 304,330 298,400 316,448!"
        " 200,462 84,452! 100,400 92,310 112,240 160,196!"
    )
    plate.black(sack.grown(7))
    plate.solid(
        sack,
        0.93,
        15,
        bump=0.4,
        relief=[(strokes("172,204 140,260 130,320; 220,204 256,250 270,310", 20), -1.2)],
    )
    plate.black(
        strokes(
            "176,204 146,236 132,280; 196,206 192,240; 216,204 246,232 262,270; 176,188 160,160;"
            " 202,186 200,156; 218,186 230,162; 98,430 130,420 156,426",
            5,
        )
    )
    props.rope(plate, "156,196 196,202 238,194", 13)
    props.rope(plate, "160,198 126,206 108,236", 9)
    arm = line("0,0 0,-48", 8) | line("-15,-42 0,-27 15,-42", 6)
    plate.black(union(arm.at(190, 304, 1, a + 8) for a in range(0, 360, 60)))
    plate.black(poly("176,398 208,378 222,364 246,376 286,366 274,398 230,412"))
    heap = blob("214,388! 262,382! 290,414 350,440! 300,474 200,484 130,474! 188,436")
    plate.solid(heap, 1, 0, texture="stipple", edge=1.5, halo=0, contrast=0.7)
    plate.white(poly("300,530 326,530 290,640 250,640").ragged(2, 10))
