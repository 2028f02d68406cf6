"""The pit in section: a traveller crosses on rubbish that only a jammed bedstead holds up."""

from woodcuts.fields import down, noise
from woodcuts.parts import bones, buildings, figures, ground, props
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _bedstead(p: Plate) -> None:
    def wood(course: str, width: float) -> None:
        p.solid(limb(course, width), 0.95, 80, red=True, contrast=0.6, halo=0, edge=3, cross=False)

    def end(x: float, top: float) -> None:
        wood(f"{x + 70},{top - 50} {x + 70},70", 24)
        for step in (22, 46):
            wood(f"{x + step},{top + 30 - step * 0.7} {x + step},-20", 13)
        wood(f"{x},{top + 40} {x + 34},{top} {x + 70},{top - 10}", 22)
        wood(f"{x},{top} {x},130", 30)
        for knob in (oval(x, top - 14, 22), oval(x + 70, top - 62, 19)):
            p.solid(knob, 0.95, red=True, halo=0)

    end(-240, -170)
    tick = blob("-226,20! -220,-24 -164,-70 0,-58 220,-70! 226,-30 170,26! 0,44")
    p.solid(tick, 1, 0, depth=30, halo=0, edge=3)
    p.black(strokes("; ".join(f"{x + 50},-60 {x},-14 {x - 4},36" for x in range(-80, 170, 30)), 7) & tick)
    p.solid(
        blob("-206,-26! -190,-70 -150,-104! -110,-88 -60,-88! -78,-50 -106,-14! -156,-14"), 1, edge=4, halo=0
    )
    wood("-240,44 -20,62! 170,44", 42)
    p.black(line("-24,38 -12,56 -28,66 -16,86", 6))
    wood("170,44 240,-6", 30)
    end(170, -80)


def _chair(p: Plate) -> None:
    frame = line("-30,70 -30,-80", 9) | line("14,56 14,-90", 9) | line("4,86 4,16", 9) | line("48,70 48,4", 9)
    frame |= (
        line("-30,-64 14,-74", 13) | line("-30,-34 14,-44", 11) | poly("-34,2 16,-10 54,2 54,12 2,26 -34,12")
    )
    p.white(frame)


def cut(plate: Plate) -> None:
    plate.flat(rect(-40, -40, 740, 200), down((0, 0.6), (170, 0.9)), 0, pitch=8)
    buildings.church(plate.at(630, 330, 0.3), lit=False)
    plate.black(rect(-40, 330, 740, 1240))
    left = poly("-40,320 110,326 96,420 116,520 84,620 92,760 70,850 112,960 104,1060 150,1240 -40,1240")
    right = poly(
        "740,316 590,326 612,430 596,560 622,680 606,800 620,900 584,1010 590,1100 546,1240 740,1240"
    )
    for wall in (left, right):
        plate.flat(
            wall.ragged(5, 26),
            down((330, 1), (900, 0.85), (1200, 0.3)) + noise(140, 20) * 0.3,
            8,
            edge=3,
            halo=2,
        )
    plate.black(
        strokes(
            "0,430 50,444 96,424; 0,610 40,630 84,620; 0,860 36,846 70,850; 612,430 660,450"
            " 700,440; 622,680 660,670 700,690; 620,900 660,920 700,910",
            7,
        )
    )
    plate.solid(
        union(
            oval(x, y, 16 + y % 13, 12, x)
            for x, y in ((left | right) & rect(0, 360, 700, 1200)).grown(-26).scatter(90)
        ),
        0.6,
    )
    heap = poly("116,340 596,340 606,770 110,690")
    shards = union(
        poly("-16,-8 14,-12 18,6 -4,12").at(x, y, 0.7 + x % 7 / 10, x * y)
        for x, y in heap.grown(-16).scatter(36)
    )
    plate.flat(shards, 0.36, 40, pitch=5)
    props.barrel(plate.at(556, 660, 1.15, -18), 0.95)
    props.wheel(plate.at(226, 462, 1.14, 10), 10, 1)
    jug = blob("-26,-70! 30,-74! 20,-40 52,10 30,66! -30,66! -52,10 -18,-40") | limb(
        "24,-50 66,-40 70,0 46,24", 12
    )
    plate.solid(jug.at(396, 424, 1, 24), 0.95)
    bones.skull(plate, 330, 612, 110, turn=-20)
    bones.bone(plate, "440,360 570,376")
    plate.solid(blob("-20,-60! 30,-60! 24,0 80,24 80,44! -24,44!").at(400, 684, 0.95, -6), 0.9)
    buildings.planks(plate, poly("70,306 350,318 630,304 630,330 350,346 70,332"), 0.5, 30, 0)
    _bedstead(plate.at(322, 760, 1.06, 11))
    _chair(plate.at(370, 1060, 1.1, 28))
    plate.white(
        union(
            stroke([(x, y), (x, y + 60)], 3) | oval(x, y + 72, 5)
            for x, y in ((250, 930), (300, 990), (226, 1070), (470, 1010))
        )
    )
    ground.grass(plate, rect(0, 316, 80, 326), 30, 24)
    walker = figures.figure(
        plate, 330, 318, 270, "walk", "tunic", Face(hat="wide", beard=1), tone=0.02, cloak=0.02
    )
    plate.black(limb([(walker.far_hand[0] - 4, 60), (walker.far_hand[0] + 10, 316)], 7))
