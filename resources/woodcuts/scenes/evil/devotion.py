"""A heart goes on burning inside a coil of barbed wire."""

from woodcuts.fields import rays, rings
from woodcuts.geometry import along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        rings(300, 320).through((170, 0), (215, 0.42), (300, 0.22), (380, 0.1)),
        rays(300, 320, 250),
        pitch=10,
    )
    plate.white(
        union(
            stroke([polar(300, 320, a, 175), polar(300, 320, a, 340 if a % 30 else 420)], 8)
            for a in range(0, 360, 15)
        )
    )
    p = plate.at(300, 345, 1, -7)
    blaze = blob(
        "-40,-90! -84,-140 -88,-186 -72,-222! -62,-186 -42,-172! -46,-216 -16,-258 2,-308! 26,-262"
        " 22,-224 34,-198!"
        " 54,-218 62,-258! 88,-206 84,-156 44,-90!"
    )
    p.black(blaze.grown(10))
    p.white(blaze)
    p.black(
        strokes(
            "-34,-120 -62,-150 -72,-186; -14,-130 -28,-180 -18,-226 2,-262; 36,-124 62,-164 66,-208;"
            " 22,-140 26,-170 12,-204",
            5,
        )
    )
    p.black(blob("-20,-100! -22,-140 -6,-168 -4,-204! 12,-168 10,-140 22,-100!"))
    heart = blob(
        "0,-88! 44,-130 108,-134 156,-84 158,-10 112,72 48,134 10,184! -40,132 -112,66 -158,-14 -152,-88"
        " -102,-134 -42,-128"
    )
    p.black(heart.grown(15))
    p.solid(
        heart,
        0.98,
        35,
        pitch=7.5,
        red=True,
        edge=3,
        halo=4,
        contrast=0.9,
        relief=[(limb("0,-90 -8,-40 -4,10", 30, 20, 4), -1)],
    )
    veins = p.clipped(heart)
    veins.black(
        limb("0,-90 14,-50 4,-10 26,40 18,100 24,130", 9, 6, 1)
        | strokes(
            "12,-56 46,-62 70,-88 96,-92; 20,30 -20,66 -26,104; 24,56 56,70 66,96; 2,-76 -34,-56 -60,-62", 5
        )
    )
    p.white(strokes("-136,-50 -128,-88 -98,-114; -112,-66 -104,-84 -88,-96", 10))
    _wire(p, "-340,20 -250,-10 -162,-34 -80,-4 30,50 104,84", 92)
    _wire(p, "-112,70 -50,58 50,8 160,-40 250,-20 340,30", 96)
    for x, y, size in ((8, 216, 0.9), (-84, 136, 0.7)):
        drop = blob("0,-24! 12,4 0,18 -12,4").at(x, y, size, 7)
        p.black(drop.grown(5))
        p.red(drop)


def _wire(p: Plate, course: str, spacing: float) -> None:
    twist = union(stroke("-13,-4 -5,-3 5,3 13,4", 8).at(x, y, 1, a) for x, y, a in along(course, 13))
    p.black(limb(course, 17))
    p.white(twist)
    for x, y, a in along(course, spacing)[1:-1]:
        barb = strokes("-14,-32 14,32; 17,-29 -17,29", 8).at(x, y, 1, a)
        p.black(barb.grown(3))
        p.white(barb)
        for dx in (-6, 2):
            p.white(limb([(dx, -8), (dx + 3, 8)], 10).at(x, y, 1, a), edge=2)
