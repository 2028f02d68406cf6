"""The only light for miles, and something taller than the canopy is standing behind it."""

from woodcuts.fields import down, noise, spot
from woodcuts.parts import trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate = plate.at(-8, 56)  # Keeps the subject inside a wide crop.
    plate.flat(plate.whole, 0.08 + spot(380, 150, 290, 170) * 0.75 + noise(140, 16) * 0.12, 0)
    giant = oval(372, 118, 30, 40, turn=-18) | blob("362,140! 394,140! 456,160 490,240! 270,250! 306,172")
    plate.black(
        giant | limb("450,170 520,140 548,226", 36, 22, 16) | limb("314,180 240,150 196,216", 34, 22, 16),
        halo=1.5,
    )
    plate.white(oval(358, 122, 4.5) | oval(380, 115, 4.5))
    trees.treeline(plate, 300, 100, 2)
    plate.black(rect(-40, 280, 640, 640))
    plate.flat(poly("130,280 520,290 600,470 50,470"), down((280, 0.55), (460, 0.2)), 90)
    plate.flat(
        blob("20,480 140,430 480,430 610,480 500,560 140,560"),
        spot(320, 474, 260, 70) * 1.5 + noise(50, 6) * 0.2,
        0,
    )
    plate.flat(rect(360, 322, 520, 440), 0.1, 0, halo=2)
    plate.white(rect(372, 338, 462, 402) | rect(474, 338, 508, 438))
    plate.black(
        oval(420, 364, 10, 12)
        | oval(420, 400, 22, 24)
        | line("404,386 388,376 386,354", 7)
        | rect(474, 388, 508, 393)
    )
    plate.white(rect(142, 280, 160, 474) | rect(330, 280, 344, 460), edge=3)
    plate.flat(poly("70,254 230,226 570,268 470,306 130,298"), 0.5, 6, edge=3, halo=2)
    plate.white(
        strokes("140,276 190,272 240,276; 290,270 340,274 390,280; 420,286 450,286 480,286", 14), edge=1.5
    )
    plate.white(poly("66,214 230,176 574,232 574,270 230,230 66,256"), edge=3, halo=2)
    plate.red(poly("69,226 230,190 571,243 571,260 230,216 69,245"))
    plate.black(line("230,176 230,230", 3))
    for x, y in ((196, 176), (542, 216)):
        plate.black(
            union(
                limb([(x + d * 0.4, y - 6), (x + d, y + 14), (x + d * 1.1, y + 46)], 10, 8, 2)
                for d in (-21, -7, 7, 21)
            ),
            halo=1.5,
        )
    plate.solid(poly("120,476 370,462 390,480 130,500"), 0.9, depth=5)
    for x, y, size in ((212, 480, 1), (300, 472, 0.88)):
        pump = plate.at(x, y, size)
        pump.black(rect(-30, -146, 38, 0), halo=2)
        pump.white(rect(-30, -148, 28, 0), edge=3)
        pump.red(rect(-26, -70, 24, -6))
        pump.black(rect(-20, -136, 18, -108) | oval(0, -88, 7))
        pump.white(union(rect(d, -129, d + 7, -115) for d in (-15, -4, 7)))
    plate.black(
        limb("184,372 166,430 176,500 140,528 200,540 250,526", 7) | line("248,528 270,518 290,524", 10),
        halo=1.5,
    )
    plate.black(blob("286,530 330,520 400,528 380,544 310,546"))
    plate.white(union(poly("0,0 70,-4 76,6 2,10").moved(x, 584 - x * 0.04) for x in range(10, 600, 130)))
