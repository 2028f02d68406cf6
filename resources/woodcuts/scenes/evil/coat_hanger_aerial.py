"""A radio with a coat hanger for an aerial, and a mouth behind its grille."""

from woodcuts.fields import lines, noise, rings
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        1.05 - rings(300, 220).through((150, 0), (390, 0.75)) + noise(60, 4) * 0.3,
        lines(0) + noise(9, 60) * 5,
        pitch=8,
    )
    plate.flat(poly("-40,470 640,440 640,640 -40,640"), 0.22 + noise(160, 8) * 0.14, -3, edge=4)
    wire = limb("0,-52 -70,-20 -150,18 -158,36 -140,44 0,46 140,44 158,36 150,18 70,-20 0,-52", 10)
    hook = limb("0,-50 0,-72 20,-90 16,-114 -8,-120 -24,-102", 10)
    plate.black(
        (wire | hook).at(290, 186, 0.98, 12)
        | limb("404,252 408,290", 16)
        | poly("384,284 392,264 422,264 430,284"),
        halo=6,
    )
    plate.white(strokes("394,250 414,246; 396,258 416,254; 396,268 418,268", 3))
    for x, y, turn in ((240, 104, 200), (356, 120, -16), (440, 204, -40)):
        plate.red(poly("0,0 26,-16 26,-4 62,-14 32,16 32,4").at(x, y, 1.2, turn), edge=2)
    p = plate.at(286, 392, 0.98, -2)
    p.flat(poly("170,-96 208,-116 208,80 170,106"), 0.3, 90, edge=3, halo=4)
    p.flat(poly("-180,-96 -140,-116 208,-116 170,-96"), 0.6, 0, edge=3, halo=3)
    p.black(rect(-176, -88, 166, 98).grown(12), halo=2)
    p.white(line("-174,-86 164,-86 164,96 -174,96 -174,-86", 3))
    p.white(oval(-76, 6, 86))
    p.black(oval(-76, 6, 79))
    speaker = p.clipped(oval(-76, 6, 77))
    speaker.flat(oval(-76, 6, 80), 0.35, 45, cross=True)
    speaker.red(blob("-148,4! -116,-36 -90,-52 -76,-44! -62,-52 -36,-36 -4,4! -32,52 -76,68 -120,52"), edge=3)
    mouth = blob("-138,4! -106,-20 -76,-24 -46,-20 -14,4! -42,34 -76,44 -110,34")
    p.black(mouth)
    p.clipped(mouth.grown(-3)).white(
        union(limb([(x, -26), (x, -8)], 15) | limb([(x, 32), (x, 46)], 14) for x in range(-119, -20, 17))
    )
    p.white(rect(24, -70, 152, -10))
    p.black(
        union(rect(x, -62, x + 3, -38 if x % 4 else -48) for x in range(32, 146, 10))
        | line("30,-26 146,-26", 3)
    )
    p.red(rect(84, -76, 93, -6), edge=1)
    for x in (54, 122):
        p.flat(oval(x, 44, 29), 0.6, 90, halo=1)
        p.solid(oval(x, 44, 22), 1, 30, halo=0)
        p.black(line([(x, 44), polar(x, 44, x * 4, 21)], 5))
