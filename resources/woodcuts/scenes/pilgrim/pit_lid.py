"""A traveller balances on planks across a vast round pit, choked with rubbish."""

import random

from woodcuts.fields import down, noise, rings
from woodcuts.geometry import polar
from woodcuts.parts import bones, buildings, figures, ground, props
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, strokes, union


def _oddments() -> list[Shape]:
    jug = blob("-26,-70! 30,-74! 20,-40 52,10 30,66! -30,66! -52,10 -18,-40")
    chair = line("-40,80 -40,-90", 13) | line("-46,4 48,4", 18) | line("40,4 42,80", 13)
    fish = line("-70,0 50,0", 7) | poly("40,-28 90,0 40,28") | poly("-60,0 -92,-26 -92,26")
    return [
        jug | limb("24,-50 66,-40 70,0 46,24", 12),
        blob("-30,-60! 24,-60! 20,0 76,24 76,46! -32,46!"),
        chair | line("-40,46 40,46", 8),
        fish | union(stroke([(x - 10, -32), (x, 0), (x - 10, 32)], 8) for x in range(-40, 40, 18)),
        blob("-9,-80! 9,-80! 11,-36 27,-14 27,66! -27,66! -27,-14 -11,-36"),
    ]


def _pit(plate: Plate) -> None:
    mouth = oval(350, 730, 322, 372).ragged(7, 34)
    for a in range(6, 360, 21):
        x, y = polar(0, 0, a, 318)
        plate.black(limb("0,0 24,8! 44,-6! 70,6! 104,0", 14, 5, 0).at(350 + x, 730 + y * 1.16, 1, a))
    plate.black(mouth)
    shaft = plate.clipped(mouth.grown(-5))
    for course in range(6):
        top = oval(350, 730 + course * 36, 322 - course * 7, 372)
        band = (top - top.moved(0, 31)) & rect(0, 0, 700, 800)
        joints = union(line([(x, 300), (x, 820)], 5) for x in range(course % 2 * 32, 700, 64))
        shaft.flat(band - joints, 0.7 - course * 0.1 + noise(50, 30, course) * 0.1, 90, pitch=5)
    rng = random.Random(5)
    things = _oddments()
    heap = oval(350, 880, 340, 240) - oval(350, 680, 170, 150)
    for i, (x, y) in enumerate(sorted(heap.scatter(56), key=lambda at: at[1])):
        thing = things[i % 5].at(x, y, 0.26 + (y - 640) / 1500, rng.uniform(-80, 80))
        shaft.black(thing.grown(3))
        shaft.flat(thing, 0.55 + (y - 640) / 700, 40, pitch=4.5)
    shaft.black(oval(160, 950, 90) | oval(330, 1030, 54, 60))
    props.wheel(shaft.at(160, 950, 0.86, 10), 10, 1)
    props.barrel(shaft.at(500, 1020, 0.76, 32), 0.98)
    bones.skull(shaft, 330, 1030, 96, turn=-20)
    plate.black((mouth.grown(10) - mouth.grown(-12)) & rect(0, 780, 700, 1200))


def _cart(p: Plate) -> None:
    p.black(line("-60,-110 -220,-110", 10))
    buildings.planks(p, poly("-100,-170 110,-170 110,-84 -90,-84"), 0.3, 28, 0)
    props.wheel(p.at(10, -66, 0.68), 8, 0.95)


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.5), (170, 0.9)), 0, pitch=7)
    land = ground.below("0,214 300,196 700,220")
    plate.flat(
        land, down((300, 0.88), (900, 0.84), (1200, 0.62)) + noise(90, 20) * 0.16, rings(350, 730), edge=3
    )
    for x, y, size in ((480, 208, 0.24), (620, 220, 0.17), (380, 200, 0.11)):
        buildings.church(plate.at(x, y, size), lit=False)
    ground.grass(plate, rect(0, 250, 700, 1200) - oval(350, 730, 350, 400), 30, 70)
    _pit(plate)
    _cart(plate.at(134, 366, 0.86, 26))
    for thing, x, y in zip(_oddments(), (284, 262, 240), (380, 310, 250), strict=False):
        plate.black(thing.at(x, y, 0.32, x), halo=2)
    for board in ("-20,830 340,806 346,850 -20,884", "300,800 720,716 720,762 312,846"):
        plate.black(poly(board).moved(0, 12).grown(4))
        plate.white(poly(board), edge=3)
    plate.black(
        strokes("10,846 150,836 280,826; 60,862 220,846; 350,810 520,772 690,738; 440,806 620,768", 3)
    )
    pose = "6,-91 3,-83 9,-79 23,-74 36,-80 -6,-80 -21,-80 -33,-73 4,-51 15,-30 16,-6 -5,-51 -8,-27 -17,-2"
    walker = Face(mood="stare", hat="wide", hat_tone=0.8, red_hat=True, beard=1, gaze=(0, 1))
    figures.figure(plate, 360, 816, 340, pose, "tunic", walker, tone=0.9, red=True, hands=("open", "open"))
