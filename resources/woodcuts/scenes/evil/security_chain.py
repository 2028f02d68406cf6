"""A door strains against its chain, and one fingertip feels for the catch."""

from woodcuts.fields import across, noise
from woodcuts.geometry import along, points
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    door = poly("-40,-40 262,-40 250,640 -40,640")
    buildings.planks(plate, door, 0.95, 320, 90)
    plate.flat(poly("262,-40 296,-40 284,640 250,640"), 0.45, 90, edge=4)
    for top, bottom in ((-40, 170), (400, 640)):
        plate.flat(rect(-40, top, 176, bottom), 0.4, 45, edge=4)
        plate.flat(rect(-40, top + 20, 154, bottom - 20), 0.8 + noise(14, 160) * 0.25, 90, edge=3)
    buildings.planks(plate, poly("404,-40 640,-40 640,640 396,640"), 0.9, 130, 90)
    plate.flat(poly("380,-40 412,-40 404,640 374,640"), 0.25, 90, edge=3, halo=2)
    plate.solid(rect(66, 250, 226, 314).grown(6), 0.2, 0, depth=10, halo=3)
    plate.white(limb("110,282 196,282", 14) | oval(104, 282, 15))
    plate.solid(rect(446, 236, 506, 366).rotated(-7, (476, 300)), 0.2, 90, depth=10, halo=3)
    for x, y in points("76,260 76,304 216,260 216,304 470,254 484,348"):
        plate.white(oval(x, y, 7))
        plate.black(line([(x - 6, y - 3), (x + 6, y + 3)], 2.5))
    plate.black(strokes("470,236 466,190 474,140; 490,366 498,410 492,470; 506,290 530,270 548,226", 6))
    for course in (
        "336,150 256,118! 196,156! 180,240",
        "336,404 262,384! 204,392! 156,422",
        "336,444 260,432! 206,446! 166,478",
        "330,484 262,480! 222,494! 194,522",
    ):
        knuckles = points(course)[1:3]
        finger = limb(course, 30, 36, 28, 3) | union(oval(x, y, 19) for x, y in knuckles)
        plate.solid(finger, across((280, 0.9), (346, 0)), 80, red=True, edge=3.5, halo=0)
        plate.black(union(strokes("-3,-12 0,0 -3,12; 5,-10 8,0 5,10", 3).moved(x, y) for x, y in knuckles))
    stations = along("176,284 330,318 490,302", 45)
    link = limb("-17,0 17,0", 62) - limb("-17,0 17,0", 24)
    for x, y, turn in stations[::2]:
        plate.solid(link.at(x, y, 1, turn), 1, 0, edge=5, halo=1.5, contrast=0.6)
    for x, y, turn in stations[1::2]:
        plate.solid(limb("-25,0 25,0", 26).at(x, y, 1, turn), 1, 0, edge=5, halo=0, contrast=0.6)
