"""Through an open door, a plain chair stands empty and still warm below tiers of benches."""

from woodcuts.fields import down, spot
from woodcuts.parts import birds, buildings, interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def _benches(plate: Plate) -> None:
    for tier in range(13, -1, -1):
        size = 0.9**tier
        y = 800 - 960 * (1 - size)
        course = [(-40, y + 70 * size), (170, y), (360, y - 20 * size), (550, y), (740, y + 70 * size)]
        row = limb(course, 58 * size)
        glare = spot(350, 620, 330, 480)
        plate.flat(row, 0.25 + glare * 1.1, 90, pitch=8)
        plate.shade(limb(course, 14 * size).moved(0, -30 * size), glare * 1.15, 0, pitch=4)


def _chair(p: Plate) -> None:
    def timber(course: str, *widths: float, tone: float = 0.78) -> None:
        p.solid(limb(course, *widths), tone, 80, red=True, contrast=0.7, edge=3.4, halo=0, cross=False)

    timber("-128,-590 -112,-270 -110,-150 -126,-30", 30, 34, 32, 24)
    timber("84,-612 86,-300 84,-180 80,-66", 28, 32, 28, 22)
    timber("-112,-140 82,-170", 15, tone=0.4)
    for y in (-545, -465, -385):
        slat = blob(f"-112,{y}! -20,{y - 36} 76,{y - 20}! 76,{y + 20}! -20,{y + 16} -108,{y + 38}!")
        p.flat(slat, down((y - 20, 1), (y + 36, 0.55)), -6, red=True, edge=3.4)
        p.black(stroke([(-90, y + 8), (-30, y - 12), (40, y - 10)], 2.4))
    for x, y in ((-130, -612), (84, -632)):
        p.solid(oval(x, y, 22), 0.85, red=True, halo=0)
    timber("-116,-100 -48,-56", 16)
    timber("84,-126 170,-92", 15, tone=0.5)
    timber("-46,-80 174,-116", 18)
    timber("-48,-220 -46,-120 -52,34", 40, 36, 26)
    timber("170,-256 174,-150 184,-8", 38, 34, 25)
    p.flat(poly("-134,-284 -66,-226 -66,-190 -132,-250"), 0.25, 40, red=True, edge=3.4)
    p.flat(poly("-66,-226 196,-264 194,-228 -66,-190"), 0.55, -8, red=True, edge=3.4)
    seat = poly("-134,-284 98,-314 196,-264 -66,-226")
    p.flat(seat, 0.85 - spot(24, -274, 110, 34) * 0.3, -8, red=True, edge=3.4)
    p.black(strokes("-110,-280 -20,-296 90,-304; -70,-250 40,-258 150,-272", 3))
    p.white(
        strokes(
            "-30,-270 -44,-300 -24,-330 -36,-362; 30,-276 16,-306 38,-336 26,-366; 130,-280"
            " 120,-330 146,-380 130,-450",
            9,
        ),
        edge=2,
    )


def _book(p: Plate) -> None:
    p.black(poly("-150,-30 140,-46 172,62 -166,76"), halo=3)
    for side in (p, p.at(0, 0, flip=True, turn=-5)):
        side.white(blob("0,-36! 60,-60 128,-46! 152,48! 70,38 0,60!"), edge=3)
        side.black(
            union(stroke([(14, y), (64, y - 18), (126 + y / 4, y - 8)], 3) for y in range(-18, 44, 13))
        )
    p.black(blob("-10,14! 50,-52 120,-96 200,-112! 150,-56 80,-18").furry(7, 8), halo=3)
    p.black(stroke("-56,50 -10,14 40,-20", 7), halo=2)
    p.white(stroke("0,6 90,-56 186,-106", 3))


def cut(plate: Plate) -> None:
    _benches(plate)
    floor = poly("-40,850 350,800 740,850 740,1240 -40,1240")
    interiors.flagstones(plate, floor, (370, 480), 1, 210)
    plate.shade(poly("240,920 470,880 580,950 680,1060 400,1090 310,990"), 0.3, 0)
    _chair(plate.at(366, 965, 1.08, -3))
    opening = buildings.arch(352, 1240, 590, 1190)
    wall = plate.whole - opening
    buildings.masonry(plate, wall, 0.08, 74)
    plate.white((opening.grown(16) - opening.grown(9)).ragged(1.5, 20))
    door = blob("20,250! 90,236 168,290! 168,1090! 20,1240!")
    buildings.planks(plate, door, 0.12, 40, 90)
    plate.white(line("166,292 166,1088", 12), edge=2)
    for y, rise in ((400, 14), (980, -50)):
        plate.white(limb([(10, y), (110, y + rise)], 24, 12) | oval(118, y + rise, 14), edge=2)
        plate.black(union(oval(x, y + rise * (x - 10) / 100, 3.5) for x in (34, 64, 94)))
    plate.white(oval(118, 660, 15) | ring(118, 706, 26, 40, width=9), edge=1.5)
    birds.crow(plate, 424, 258, 74)
    buildings.planks(plate, poly("230,1240 300,1070 740,1010 740,1240"), 0.1, 44, -8)
    _book(plate.at(470, 1116, 0.92, -6))
