"""A roll of bandage unwinds across the floor, and grows redder as it goes."""

from woodcuts.fields import noise, rings
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(plate.whole, 0.12 + noise(260, 14) * 0.14, 0)
    plate.white(
        strokes(
            "-40,110 300,84 640,50; -40,250 300,226 640,190; -40,410 300,384 640,350; -40,570 300,548"
            " 640,520",
            3,
        )
    )
    runs = (
        ("640,20! 520,30 400,70 330,110! 350,176! 420,134 530,96 640,90!", 0.5),
        ("330,110! 420,150 520,214! 500,300! 420,230 350,176!", 0.62),
        ("520,214! 500,300! 470,380 370,440 200,440! 220,330! 340,332 440,296", 0.9),
    )
    for outline, tone in runs:
        strip = blob(outline)
        plate.solid(strip, tone + 0.3, 80, depth=16, edge=3, halo=2)
        plate.shade(strip, 0.73, 62, pitch=8)
        plate.shade(strip, 0.73, -24, pitch=8)
        plate.tint(
            strip
            & (
                rect(300, -40, 660, 290)
                | oval(460, 310, 84, 96).ragged(14, 16)
                | oval(340, 392, 26).ragged(6, 8)
            )
        )
    p = plate.at(204, 336, 1, -6)
    p.solid(rect(-40, -104, 50, 104) | oval(50, 0, 74, 104), 1, 0, depth=40, edge=4, halo=3)
    p.shade(rect(-40, -100, 50, 100) | oval(50, 0, 70, 100), 0.74, rings(-40, 0, 1.4), pitch=8)
    p.tint(oval(70, -10, 38, 50).ragged(9, 12))
    p.white(oval(-40, 0, 80, 106), edge=4)
    coil = [(x * 0.75 - 40, y) for x, y in (polar(0, 0, i * 30, 4 + i * 1.25) for i in range(78))]
    p.tint(oval(-40, 6, 40, 56).ragged(6, 10))
    p.black(limb(coil, 5, 3.5))
    plate.red(
        union(
            oval(x, y, r, r * 0.6).ragged(3, 7)
            for x, y, r in (
                (490, 440, 34),
                (540, 380, 16),
                (420, 496, 18),
                (560, 170, 14),
                (290, 90, 18),
                (230, 50, 12),
            )
        )
    )
    pin = plate.at(250, 500, 1.3, -6)
    pin.white(
        limb("-50,-6 50,-14", 5)
        | limb("-50,8 0,20 46,34", 5, 5, 1)
        | ring(-58, 1, 10, width=5)
        | blob("40,-20 66,-18 68,4 50,6! 52,-6! 40,-6")
    )
