"""A garden gate stands open, and a door is lit at the end of the path."""

from woodcuts.fields import down
from woodcuts.parts import skies, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    skies.stars(plate, 330)
    plate.black(poly("170,340 170,170 300,70 430,170 430,340") | rect(360, 70, 392, 140), halo=2.5)
    plate.flat(rect(0, 336, 600, 600), 0.14, 0, texture="gouge")
    plate.white(rect(266, 210, 334, 340) | poly("266,340 334,340 440,600 160,600"))
    plate.black(
        oval(300, 240, 11)
        | blob("300,250 316,262 322,336! 278,336! 284,262")
        | limb("312,262 326,250 310,240", 7)
    )
    plate.shade(poly("280,340 320,340 326,450 276,450"), down((340, 0.2), (450, 0.9)), 0)
    plate.red(rect(196, 214, 244, 270).paired(300))
    plate.black((line("220,214 220,270", 4) | line("196,242 244,242", 4)).paired(300))
    trees.foliage(plate, blob("-20,400! 60,380 130,410! 130,620! -20,620!").paired(300), 0.4)
    plate.white(rect(124, 380, 152, 600).paired(300), edge=3, halo=1)
    plate.white(
        line("150,450 250,420", 14)
        | line("150,570 250,510", 14)
        | union(line([(x, 450 - x / 5), (x, 690 - x * 0.6)], 14) for x in (174, 200, 224, 246)),
        edge=3,
    )
