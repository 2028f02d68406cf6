"""An answering machine blinks, and its cord runs into an open mortuary drawer."""

from woodcuts.fields import across, noise, spot
from woodcuts.geometry import along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    wall = plate.at(0, 0, 1, -3)
    for x in (-90, 120, 330, 540):
        for y in (-60, 110, 280):
            wall.flat(rect(x, y, x + 190, y + 150), 0.2 + spot(400, 150, 260) * 0.1, 90, pitch=8, halo=2)
            wall.black(rect(x + 50, y + 86, x + 140, y + 108))
            wall.white(limb([(x + 56, y + 96), (x + 134, y + 96)], 9) | rect(x + 76, y + 30, x + 114, y + 52))
    wall.black(rect(322, 84, 526, 262), halo=4)
    foot = blob("-16,60 -24,36 -20,6 -31,-24 -26,-44 4,-48 28,-30 27,0 19,36 12,60")
    toes = ((-19, -56, 12), (0, -56, 7.5), (12, -50, 7), (22, -42, 6), (28, -32, 5))
    for p in (plate.at(388, 174, 1, -14, flip=True), plate.at(462, 170, 1, 12)):
        p.solid(foot, 0.98, 10, pitch=4.5, contrast=0.7)
        for x, y, r in toes:
            p.white(oval(x, y, r, r * 1.3), edge=1.8)
        p.black(strokes("-24,-14 -6,-10 2,-26; -16,2 -6,14 -12,30; -8,34 4,30 14,34", 3))
    plate.flat(poly("338,226 540,216 540,240 338,250"), 0.7, 0, edge=3, halo=2)
    plate.flat(
        rect(-40, 400, 640, 640),
        0.3 + noise(200, 14) * 0.12 - spot(340, 480, 330, 70) * 0.5,
        -3,
        pitch=8,
        halo=3,
    )
    p = plate.at(292, 362, 1, -7)
    p.black(poly("-176,-122 164,-122 214,70 208,128 -208,128 -214,70"), halo=2)
    p.flat(poly("-206,66 206,66 200,120 -200,120"), across((-200, 0.7), (200, 0.35)), 0, edge=3)
    p.solid(poly("-170,-116 158,-116 206,66 -206,66"), 1, 0, depth=9, halo=0)
    p.black(poly("-154,-98 30,-98 38,4 -174,4"))
    p.white(poly("-142,-88 20,-88 26,-6 -158,-6"))
    p.black(
        limb("-104,-48 -26,-48", 48) | poly("-116,-4 -108,-17 -22,-17 -14,-4") | line("-134,-80 10,-80", 3)
    )
    for x in (-104, -26):
        p.white(
            ring(x, -48, 15, 13, 6)
            | union(line([polar(x, -48, a, 6), polar(x, -48, a, 14)], 4) for a in range(0, 360, 60))
        )
    p.black(union(limb([(54 + i, -96 + i * 13), (144 + i * 3.6, -96 + i * 13)], 7) for i in range(5)))
    for x in range(-184, 20, 54):
        p.black(poly([(x + 4, 18), (x + 47, 18), (x + 47, 58), (x - 2, 58)]))
        p.white(poly([(x + 16, 26), (x + 36, 36), (x + 15, 46)]) if x < -80 else rect(x + 15, 28, x + 33, 44))
    p.black(oval(118, 16, 52, 42))
    p.red(oval(118, 11, 44, 34))
    p.white(stroke("88,8 98,-8 122,-14", 8))
    p.black(rect(-170, 86, -70, 102) | oval(150, 94, 9))
    coil = along("492,410 536,370 530,310 492,270 428,222", 11)
    for u, v, heading in coil:
        plate.black(ring(0, 0, 7, 14, 9).at(u, v, 1, heading))
        plate.red(ring(0, 0, 7, 14, 5).at(u, v, 1, heading))
