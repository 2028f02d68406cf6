"""An old man in a flat cap and an eyeglass holds up a red key before a much-bolted door."""

from woodcuts.parts import buildings, props
from woodcuts.parts.faces import Face, head, tresses
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.95, 100)
    for y in (70, 190, 320):
        plate.flat(rect(-10, y - 24, 96, y + 24), 0.15, 0, edge=3, halo=2)
        plate.solid(limb([(20, y), (130, y)], 17) | limb([(55, y), (55, y + 34)], 10, 16), 0.9, 0)
    props.chain(plate, "380,-10 490,60 620,50", 34)
    plate.solid(blob("10,640! 50,470 190,390 350,390 480,460 540,640!"), 0.08, 70, halo=4)
    plate.white(strokes("85,470 110,530 100,610; 130,450 135,500 128,560", 4))
    plate.flat(
        poly("150,410 182,400 200,520 340,520 350,395 380,405 385,640 150,640"), 0.5, 90, cross=True, edge=3
    )
    p = plate.at(258, 255, 2.45, 4)
    head(p, 0, 0, 100, Face("man", "stern", 1, 0.7, "tonsure", fair=True, nose=1.4, gaze=(1, 0)))
    tresses(p, "13,23 0,26 -9,43", "14,25 12,31 10,38", True, 0.4, 4.5)
    tresses(p, "14,23 26,26 31,41", "14,25 15,31 15,38", True, 0.4, 4.5)
    cap = blob("-42,-14! -50,-36 -24,-60 20,-60 50,-40 42,-26 0,-24")
    p.solid(cap, 0.2, 30, texture="gouge", halo=3)
    p.black(blob("-18,-23! 20,-33 48,-30 60,-16! 22,-18"), halo=2)
    p.solid(limb("25,0 38,1", 19, 22), 0.15, 90, halo=1)
    p.white(oval(40, 1, 7, 10), edge=4)
    p.black(oval(41, 1, 3, 4.5))
    p = plate.at(455, 300, 1, 8)
    bow = (oval(0, 100, 50, 42) | oval(0, 52, 20, 10)) - oval(0, 102, 27, 20)
    p.solid(
        bow
        | limb("0,60 0,-150", 26)
        | poly("0,-138 66,-138 66,-118 44,-118 44,-104 66,-104 66,-84 52,-84 52,-72 0,-72"),
        0.95,
        0,
        depth=7,
        red=True,
        edge=4,
        halo=4,
    )
    hand(plate, 452, 520, 170, "grip", -95, sleeve=0.25)
    plate.white(ring(265, 520, 26, width=6), edge=1)
    for turn in (-30, -4, 26):
        plate.white(
            (ring(0, 8, 11, width=7) | line("0,18 0,68 13,68", 8) | line("0,54 12,54", 6)).at(
                265 - turn / 2, 532, 1, turn
            ),
            edge=1.5,
            halo=1,
        )
