"""A pair of doors, barred with a bed rail, with thorn working through the crack."""

from woodcuts.fields import noise
from woodcuts.parts.blackthorn import thicket, thorn
from woodcuts.plate import Plate
from woodcuts.shapes import limb, rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.92 + noise(10, 300) * 0.22, 90)
    plate.black(rect(290, -20, 310, 620) | rect(70, 50, 230, 220).paired(300) | rect(-20, 540, 620, 620))
    for x in (70, 370):
        thicket(plate.clipped(rect(x + 6, 56, x + 154, 214)), rect(x, 70, x + 160, 240), 50, pale=True)
    thorn(
        plate,
        "300,200 270,260 190,280; 300,450 360,480 470,460; 300,430 240,470 130,460; 300,270 350,250 440,270",
        14,
    )
    plate.solid(limb("20,366 580,346", 44), 0.85, 0, red=True, cross=False, edge=4)
    plate.black(rect(180, 310, 214, 404).paired(300), halo=2)
    plate.white(limb("20,574 200,566 400,574 580,566", 22).ragged(5, 8))
