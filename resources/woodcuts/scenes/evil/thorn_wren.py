"""A wren where the heart should be, in ribs of thorn, with veins running into it."""

from woodcuts.fields import across
from woodcuts.parts.blackthorn import thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, poly, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.red(blob("300,90 450,110 510,260 440,450 300,560! 160,450 90,260 150,110"))
    thorn(
        plate,
        "280,-10 300,120 290,270; 380,-10 340,130 320,270; 270,620 296,500 280,360; 350,620 320,480 330,360",
        18,
    )
    for side in (plate, plate.at(600, 6, flip=True)):
        thorn(
            side,
            "-10,30 120,30 250,70; -10,110 70,130 150,190; -10,220 50,280 150,330; "
            "-10,340 70,420 220,450; 10,470 110,540 250,540",
            28,
            pale=True,
        )
    plate = plate.at(46, 76, 0.8)
    bird = blob(
        "150,110! 200,96! 230,230 310,210 360,160 420,160 446,210 430,290 390,370 300,400 210,360 180,270"
    )
    plate.solid(bird, across((200, 0.45), (430, 0.9)), -25, texture="gouge", edge=4, pitch=6)
    plate.solid(blob("350,260 320,330 190,346! 250,270"), 0.45, 70, pitch=10, cross=False, edge=3)
    plate.white(strokes("162,140 200,128; 168,170 206,158; 174,200 212,190; 350,196 390,172 426,180", 6))
    plate.black(poly("430,176 524,140 442,204") | poly("438,204 516,228 436,224"), halo=2)
    plate.white(blob("372,200! 400,184 428,200! 400,214"), edge=4)
    plate.black(oval(400, 199, 7))
