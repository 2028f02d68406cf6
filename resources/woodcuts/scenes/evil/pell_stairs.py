"""A man carries a tray upstairs, followed by paler copies of himself."""

from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    steps = [point for i in range(11) for point in ((i * 62 - 20, 620 - i * 32), (i * 62 - 20, 588 - i * 32))]
    plate.flat(poly([*steps, (640, 268), (640, 640)]), 0.3, 90, pitch=8)
    plate.white(line(steps, 7))
    man = (
        blob("-26,-226 6,-236 26,-206 24,-130 -30,-120 -40,-180")
        | oval(10, -264, 23, 27)
        | poly("28,-272 40,-258 28,-252")
    )
    man |= (
        limb("-10,-130 -16,-64 -26,-6", 40, 30, 22)
        | limb("4,-130 44,-100 36,-40", 38, 30, 22)
        | limb("-28,-6 -2,-4", 15)
        | limb("34,-38 62,-36", 15)
    )
    man |= limb("0,-212 16,-166 66,-170", 24, 20, 14) | line("44,-182 124,-182", 7)
    for i, tone in enumerate((0.24, 0.36, 0.52, 1)):
        p = plate.at(70 + i * 124, 556 - i * 64)
        if tone < 1:
            p.lighten(man, tone, 90, pitch=6)
            p.white(man - man.grown(-1.6) | rect(74, -208, 100, -186))
        else:
            p.solid(man, 0.95, 70, cross=False, halo=3)
            p.black(
                blob("-14,-256 -12,-286 14,-294 30,-280! 4,-276")
                | ring(22, -266, 7, width=2)
                | strokes("-30,-128 0,-126 24,-134; -12,-206 4,-158 40,-160", 3)
            )
            p.red(blob("70,-214! 104,-214! 98,-187! 76,-187!"), edge=2, halo=1)
