"""An arm of plaited thorn reaches through a hatch, holding a bundle of luggage labels."""

from woodcuts.parts.blackthorn import thicket, thorn, tiles
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    tiles(plate, plate.whole, 56, 1)
    plate.black(rect(50, 70, 330, 340), halo=5)
    plate.flat(rect(30, 340, 350, 366), 0.5, 0, edge=3)
    thicket(plate.clipped(rect(56, 76, 324, 336)), rect(60, 100, 320, 340), 70, pale=True)
    plate.black(limb("130,200 280,240 430,316", 110, 84, 70).furry(20, 20, 20), halo=3)
    thorn(plate, "110,170 230,190 320,280 430,330; 100,240 220,250 320,230 440,300", 16, pale=True)
    for x, y, turn in ((400, 430, 14), (470, 450, -4), (530, 420, -24)):
        plate.black(line([(450, 330), (x, y)], 3))
        p = plate.at(x, y, 1, turn)
        p.red(poly("-10,0 10,0 26,22 26,120 -26,120 -26,22"), edge=3, halo=2)
        p.black(oval(0, 14, 4) | strokes("-8,36 -12,60 -6,80 -10,106; 10,36 8,60 12,84", 3))
    thorn(
        plate,
        "400,300 490,260 560,300 570,360; 400,310 490,310 530,350 510,400; 400,320 460,360 "
        "450,410; 390,310 370,370 400,410",
        25,
    )
