"""A hill of thorn in full flower, with one chimney showing."""

from woodcuts.fields import down
from woodcuts.parts.blackthorn import blossom, thicket
from woodcuts.plate import Plate
from woodcuts.shapes import blob, rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.35), (260, 1)), 0, pitch=7)
    plate.solid(rect(370, 110, 424, 260) | rect(362, 104, 432, 124), 0.8, 0, red=True, depth=6)
    mound = blob("-40,640! -30,420 100,270 280,200 460,250 630,400 640,640!")
    thicket(plate, mound - mound.moved(0, 50), 44)
    plate.black(mound)
    thicket(plate, mound.moved(0, 110), 110, pale=True)
    for x, y in mound.scatter(66, 3):
        blossom(plate, x, y, 10 + y / 40)
