"""A radio mast with a skull for a beacon broadcasts over a graveyard."""

from woodcuts.fields import down
from woodcuts.parts import bones, buildings, ground
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, ring, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    fan = poly("300,190 -60,-110 -60,450") | poly("300,190 660,-110 660,450")
    for radius in (104, 156, 208, 260, 312):
        plate.red(ring(300, 190, radius, width=25) & fan)
    plate.white(union(oval(x, y, 2.2) for x, y in poly("150,0 450,0 300,120").scatter(40)))
    hill = ground.below("0,520 150,494 300,486 450,496 600,526")
    plate.flat(hill, down((500, 1), (610, 0.4)), 0)
    plate.white(line("290,270 90,506", 3) | line("310,270 510,506", 3))
    steel = line("226,520 286,230", 13) | line("374,520 314,230", 13)
    for y in range(260, 480, 48):
        top, foot = 14 + (y - 230) * 0.207, 14 + (y - 182) * 0.207
        steel = steel | line([(300 - top, y), (300 + foot, y + 48), (300 - foot, y + 48), (300 + top, y)], 7)
    plate.black(steel.grown(3))
    plate.white(steel, edge=0)
    plate.white(limb("300,130 300,30", 12, 5) | line("274,84 326,84", 6) | line("284,62 316,62", 6))
    plate.red(oval(300, 32, 10))
    bones.skull(plate, 300, 186, 150, "front", gape=0.9, red_eyes=True)
    for x, y, turn in ((70, 570, -10), (160, 550, 6), (440, 552, -7), (530, 576, 11)):
        p = plate.at(x, y, 1, turn)
        p.black(buildings.arch(0, 0, 56, 84), halo=4)
        p.white(line("0,-66 0,-20", 7) | line("-15,-50 15,-50", 7))
        p.black(limb("0,0 10,14 -20,22 -50,16", 4))
