"""A dead hand on a sheet, with red thread tied round one finger, and shears."""

from woodcuts.fields import noise
from woodcuts.parts.likeness import fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(blob("-20,480! 300,450 620,500! 620,640! -20,640!"), 0.5 + noise(200, 30) * 0.4, 10)
    fingers(
        plate,
        "190,620! 310,620! 316,480 352,340 270,300 170,330 160,450",
        "176,470 110,410 80,340; 190,336 166,230 160,150; 242,316 240,196 246,100; 294,322 "
        "316,210 332,124; 336,356 384,280 410,220",
        46,
        0.9,
    )
    plate.red(
        limb("278,262 304,276 334,272", 13) | limb("330,272 400,160 440,180 340,270 450,330", 7), edge=2
    )
    p = plate.at(510, 330, 1, 8)
    p.white(
        poly("-6,40 -50,-210 -10,-130 14,30")
        | poly("6,40 40,-220 50,-130 22,40")
        | limb("-4,30 -34,130 -30,210", 16)
        | limb("12,30 40,130 36,210", 16),
        edge=2,
        halo=1,
    )
    p.black(oval(6, 20, 5))
