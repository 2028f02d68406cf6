"""A caretaker's keys, and through their ring the one door that should have stayed shut."""

from woodcuts.fields import spot
from woodcuts.geometry import polar
from woodcuts.parts import interiors, skies
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    for wall in ("-40,-40 240,140 240,320 -40,600", "640,-40 370,140 370,320 640,600"):
        plate.flat(poly(wall), 0.12 + spot(305, 300, 420) * 0.36, 90, pitch=8)
    for right in (False, True):
        door = poly("30,110 100,140 100,460 30,532")
        plate.black(door.mirrored(305) if right else door, halo=4)
    interiors.flagstones(plate, poly("240,320 370,320 680,640 -80,640"), (305, 240), 0.3, 120)
    plate.white(line("240,320 -20,580", 3) | line("370,320 620,580", 3))
    plate.black(oval(304, 232, 152))
    plate.white(rect(254, 140, 356, 306))
    plate.red(rect(261, 147, 349, 306), edge=2)
    plate.black(oval(322, 194, 13, 17, turn=24) | poly("300,206 326,218 330,306 300,306"))
    plate.flat(poly("261,147 312,158 312,316 261,306"), 0.6, 90, edge=3, pitch=4)
    plate.black(union(limb([(314, y), (298, y + 4)], 4.5) for y in (222, 229, 236, 243)) | oval(302, 262, 4))
    plate.red(poly("314,316 349,308 400,360 300,364"))
    plate.solid(ring(304, 232, 138, width=17), 0.95, 40, contrast=1.4, halo=0)
    for i, angle in enumerate((152, 28, 136, 44, 120, 60, 104, 76, 90)):
        x, y = polar(304, 232, angle, 134)
        key = plate.at(x, y, 0.86 + i % 3 * 0.11, (angle - 90) * 0.62)
        if i % 3 == 1:
            metal = (oval(0, 20, 27) - oval(0, 8, 8)) | poly(
                "-10,40 12,40 12,66 20,74 12,84 20,94 10,104 18,116 2,140 -10,130"
            )
        else:
            bow = ring(0, 18, 24, width=11)
            if i % 3:
                bow = ring(0, 10, 15, width=8) | ring(15, 32, 14, width=8).paired()
            metal = (
                bow
                | limb("0,44 0,176", 13)
                | limb("-10,58 10,58", 8)
                | (rect(0, 134, 36, 168) - rect(18, 145, 40, 154) - rect(12, 160, 20, 172))
            )
        key.black(metal.grown(7))
        key.solid(metal, 0.97, 60, edge=1.5, halo=0, depth=6)
    plate.solid(limb("-40,60 60,70 128,100", 120, 84), 0.35, 70, bump=0.5)
    hand(plate, 124, 100, 140, "grip", 24, arm=0.05)
    plate.solid(limb("124,60 96,134", 22), 0.8, 20)
