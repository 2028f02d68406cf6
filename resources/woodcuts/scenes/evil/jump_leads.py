"""Jump leads bite on a car battery, and a spark leaps between them."""

from woodcuts.fields import rays, spot
from woodcuts.parts import bones, ground
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.2 + spot(300, 270, 400), rays(300, 220), pitch=9)
    ground.hill(plate, "0,480 300,470 600,484", 0.9, 0.3, 140)
    ground.shadow(plate, 310, 520, 230, 30)
    plate.flat(poly("440,350 486,308 486,470 440,522"), 0.3, 90, edge=4)
    plate.flat(poly("120,340 172,298 486,308 440,350"), 0.85, 0, edge=4)
    plate.black(poly("120,340 440,350 440,522 126,510"), halo=2)
    plate.white(
        line("124,372 438,382", 4)
        | line("156,440 222,442", 18)
        | line("190,408 188,474", 18)
        | line("346,446 410,448", 18)
    )
    bones.skull(plate, 284, 444, 100, "front")
    for x in (262, 304, 346):
        plate.black(oval(x, 324, 15, 8))
    for x, turn, red in ((192, -24, True), (416, 24, False)):
        plate.solid(rect(x - 15, 280, x + 15, 326), 0.9, 90, edge=4)
        p = plate.at(x, 300, 1, turn)
        cable = limb("-46,-190 -70,-240 -130,-220 -170,-80 -200,120 -300,260", 18)
        p.solid(cable if red else cable.mirrored(0), 0.9 if red else 0.1, 0, red=red, halo=3)
        jaw = poly("10,8 36,-14 42,-56 16,-108 -14,-92 4,-66 18,-56 6,-46 22,-36 10,-26 22,-16")
        for flip in (False, True):
            half = p.at(0, 0, 1, 0, flip)
            half.white(jaw, edge=4, halo=2)
            half.solid(limb("14,-108 46,-190", 32, 30), 0.9 if red else 0.1, 70, red=red, edge=4)
        p.white(oval(0, -88, 13), edge=4)
        p.black(oval(0, -88, 5))
    plate.red(
        poly("232,262 282,172 292,222 340,150 336,220 380,258 322,246 316,208 280,272 272,228"),
        edge=4,
        halo=0,
    )
