"""An overcoat with nobody in it reaches for the street lamp, and comes apart into moths."""

import random

from woodcuts.fields import spot
from woodcuts.geometry import along
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _moth(plate: Plate, red: bool = False) -> None:
    wings = (blob("0,-4! 20,-20 42,-20! 34,2 4,6!") | blob("2,2! 26,4 24,22 8,22")).paired()
    if red:
        plate.red(wings, edge=2.5, halo=2)
    else:
        plate.white(wings, edge=2.2, halo=1)
    plate.black(
        limb("0,-10 0,18", 9, 5) | (oval(25, -9, 5) | strokes("1,-10 6,-22 14,-28; 4,4 32,2", 3)).paired()
    )


def cut(plate: Plate) -> None:
    plate = plate.at(0, 56)  # Keeps the subject inside a wide crop.
    plate.flat(plate.whole, spot(330, 240, 290, 340) * 1.3, 0)
    buildings.skyline(plate, 560, 130, modern=True, seed=5)
    plate.black(rect(-40, 550, 640, 640))
    plate.black(limb("520,620 520,200 516,100 480,64 446,84", 20, 12, 9), halo=2)
    plate.red(poly("410,116 482,116 468,178 424,178"), edge=4, halo=3)
    plate.black(poly("400,118 446,80 492,118") | rect(420, 174, 472, 186) | rect(444, 116, 448, 176))
    coat = blob(
        "212,176! 250,226! 300,172! 312,222! 346,226 392,236 412,188! 446,204! 420,280 346,300! 340,390"
        " 366,540! 330,506! 312,570! 280,514! 250,560! 222,498! 180,536! 172,470! 130,480! 176,370 184,316!"
        " 160,400! 122,390! 146,270 170,236 204,222!"
    )
    plate.solid(coat, 0.12, 70, halo=4)
    weave = line("0,0 6,7 12,0", 1.6)
    plate.clipped(coat.grown(-6)).white(
        union(weave.moved(x, y) for x in range(120, 250, 14) for y in range(230, 560, 11))
    )
    plate.black(
        poly("206,180 250,226 304,176 318,240 300,250 312,270 256,356 196,270 208,252 192,240"), halo=2.5
    )
    plate.flat(poly("224,214 250,230 288,208 256,320"), 0.45, 60, texture="stipple", edge=2)
    plate.black(limb("180,376 260,390 340,380", 20), halo=2.5)
    plate.white(
        ring(262, 390, 15, width=4)
        | stroke("262,404 270,460 276,520", 4)
        | oval(290, 348, 6)
        | oval(292, 430, 6)
    )
    plate.black(oval(252, 166, 34, 44).ragged(8, 10))
    chance = random.Random(4)
    for course, spread in (
        ("330,560 200,530 110,440 70,300 110,150", 34),
        ("420,190 380,150 360,90 300,40", 18),
    ):
        for x, y, _ in along(course, 24):
            x, y = x + chance.uniform(-spread, spread), y + chance.uniform(-spread, spread)
            _moth(plate.at(x, y, chance.uniform(0.35, 0.8), chance.uniform(-60, 60)))
    for x, y, size, turn in (
        (250, 250, 0.6, 20),
        (140, 410, 0.7, 200),
        (430, 186, 0.7, 30),
        (252, 200, 0.7, -20),
    ):
        _moth(plate.at(x, y, size, turn))
    _moth(plate.at(252, 164, 1.45, -6), red=True)
    hat = plate.at(250, 122, 1, -9)
    hat.black(blob("-82,6! -44,-10! -38,-54 0,-50! 36,-58 46,-12! 84,-2! 0,14"), halo=3)
    hat.white(stroke("-44,-16 0,-10 46,-18", 7))
