"""A priest bows his head as the string parts and the beads run away."""

from woodcuts.fields import spot
from woodcuts.geometry import along
from woodcuts.parts import buildings, ground
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.08, 54, seed=9)
    plate.flat(poly("-40,540 640,516 640,640 -40,640"), spot(460, 560, 150, 70) * 1.2, 0)
    plate.black(oval(400, 360, 130, 160))
    coat = blob("110,270! 210,300! 250,380 270,640! -40,640! -40,360 30,290")
    plate.solid(coat, 0.12, 70, folds=60, halo=3)
    view = plate.at(206, 210, 1, 17)
    head(view, 0, 0, 226, Face("man", "asleep", 0.85, 0.8, hair="tonsure", beard=0.25, fair=True, nose=1.15))
    view.black(blob("-62,96! 0,126 46,118! 48,152! 0,160 -68,128!"), halo=2.5)
    view.white(poly("2,128 32,126 32,154 0,156"))
    plate.solid(limb("60,400 160,500 250,450 316,340", 110, 96, 66), 0.14, 30, halo=3)
    plate.white(strokes("170,450 186,480 180,520; 206,440 226,466 226,490; 280,344 308,358 340,368", 5))
    plate.white(limb("352,236 356,320 376,390", 3) | limb("398,236 436,270 452,330 444,372 462,392", 3))
    hand(plate, 318, 338, 160, "fist", -58, arm=0.05)
    beads = [
        (x, y)
        for course in ("336,226 364,256 372,320 378,384", "384,226 424,256 448,320 446,350")
        for x, y, _ in along(course, 24)
    ]
    beads += [(466, 422), (450, 462), (490, 484), (470, 548), (522, 556), (424, 570), (330, 562), (560, 536)]
    for x, y in beads:
        if y > 530:
            ground.shadow(plate, x + 6, y + 11, 17, 5)
        plate.red(oval(x, y, 13.5), edge=2.2)
        plate.white(oval(x - 4, y - 4, 3.2))
    cross = plate.at(378, 396, 1, 4)
    cross.solid(rect(-11, 0, 11, 120) | rect(-40, 28, 40, 50), 0.95, depth=5, halo=1)
    cross.black(oval(-2, 32, 5, 6) | line("-30,35 0,44 30,35", 4) | limb("0,42 2,70 -3,84 0,104", 10, 4))
