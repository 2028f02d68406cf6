"""A wren on a thorn, with its beak wide open."""

from woodcuts.fields import across, rings
from woodcuts.parts.blackthorn import sloe, thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, strokes


def cut(plate: Plate) -> None:
    plate.white(plate.whole)
    plate.flat(
        plate.whole - oval(300, 280, 235), rings(300, 280).through((235, 0.6), (360, 0.05)), rings(300, 280)
    )
    thorn(plate, "-10,520 200,470 400,480 620,410", 30)
    plate.black(line("270,380 262,430 276,470", 8) | line("330,380 330,430 346,470", 8))
    bird = blob(
        "150,110! 200,96! 230,230 310,210 360,160 420,160 446,210 430,290 390,370 300,400 210,360 180,270"
    )
    plate.solid(bird, across((200, 0.25), (430, 0.8)), -25, texture="gouge", edge=4, pitch=6)
    plate.solid(blob("350,260 320,330 190,346! 250,270"), 0.45, 70, pitch=10, cross=False, edge=3)
    plate.white(strokes("162,140 200,128; 168,170 206,158; 174,200 212,190; 350,196 390,172 426,180", 6))
    plate.red(poly("436,196 500,160 490,224"))
    plate.black(poly("430,176 524,140 442,204") | poly("438,204 516,228 436,224"))
    plate.black(oval(400, 200, 12), halo=2)
    plate.white(oval(396, 196, 3.5))
    sloe(plate, 500, 496, 20)
    sloe(plate, 110, 540, 20)
