"""Birthday candles burn along a banister. A man stands with one finger on the clock."""

from woodcuts.fields import rings, spot
from woodcuts.parts import hands
from woodcuts.parts.likeness import Head, Likeness
from woodcuts.parts.pell_house import birthday_candle, clock, door
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly, ring, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(330, 260, 270, 250) * 1.15, rings(400, 190), pitch=8)
    door(plate, (30, 110, 130, 470))
    clock(plate.at(420, 190, 0.55))
    plate.solid(limb("200,400 214,620", 60) | limb("256,400 256,620", 56), 0.1, 90, halo=3)
    plate.solid(limb("262,256 322,272 382,224", 44, 36, 24), 0.95, 60, cross=False, edge=3.5)
    plate.solid(blob("196,240 246,222 282,256 286,340 290,420! 174,420! 172,300"), 0.08, 80, halo=3)
    plate.solid(limb("192,266 168,340 176,404", 42, 36, 26), 0.9, 60, cross=False, edge=3.5)
    plate.red(union(poly("0,-15 10,0 0,15 -10,0").moved(x, 320) for x in (218, 241, 264)))
    p = plate.at(246, 180, 1.05, 8).lit(0.7, -0.2)
    Head(
        p,
        Likeness((32, 33, 32, 28, 24, 15), 28, 0.4, 0.5, gaze=(0.8, 0), brows=(-12, -7), nose=(21, 5.5, 13)),
    )
    p.black(blob("-36,10! -40,-30 -10,-56 26,-50 36,-28! 0,-32 -20,-16"))
    p.black(ring(2, 1, 11, 9, 2) | ring(27, 1, 9, 9, 2) | line("-9,0 -26,2", 2))
    hands.hand(plate, 388, 218, 78, "point", -40)
    rail = line("-20,500 620,500", 26) | union(
        limb(f"{x},500 {x},620", 14, 26, 12, 18) for x in range(30, 600, 60)
    )
    plate.solid(rail, 0.8, 0, halo=3, cross=False)
    for x in (90, 160, 350, 440, 530):
        birthday_candle(plate.at(x, 488, 1.05))
