"""A black range, with thorn coming out of the oven and up through the pans."""

from woodcuts.fields import rings
from woodcuts.parts.blackthorn import sloe, thorn, tiles
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect


def cut(plate: Plate) -> None:
    tiles(plate, plate.whole, 44, 1)
    plate.black(rect(-20, 60, 620, 72))
    for x, r in ((64, 38), (270, 30), (520, 48)):
        plate.black(rect(x - 6, 70, x + 6, 130))
        plate.solid(oval(x, 120 + r, r), 0.35, rings(x, 120 + r), depth=10)
    plate.black(rect(330, -20, 400, 320) | rect(60, 310, 540, 570) | rect(40, 300, 560, 322), halo=3)
    plate.white(
        line("50,338 550,338", 6) | line("96,370 270,370 270,530 96,530 96,370", 4) | oval(246, 450, 9)
    )
    plate.red(rect(320, 370, 500, 530))
    plate.solid(poly("500,366 580,340 580,580 500,534"), 0.4, 90, depth=8)
    plate.solid(
        blob("110,298! 112,240 170,212 228,240 230,298!") | limb("220,270 256,240 270,216", 22, 12), 0.7
    )
    plate.black(limb("126,232 140,180 200,180 214,232", 7))
    plate.flat(rect(-20, 570, 620, 620), 0.5, 0)
    thorn(
        plate,
        "420,520 380,440 300,400 200,430; 440,500 450,380 470,260 420,170 440,90; 400,500 340,560"
        " 200,580 60,550; 430,480 520,420 590,300",
        17,
    )
    for x, y in ((290, 424), (312, 436), (490, 250), (440, 150)):
        sloe(plate, x, y)
