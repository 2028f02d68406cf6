"""Strips of weddings, with the same red guest in each, and a glass held over one."""

from woodcuts.parts import larch
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.85, 30)
    sheet = plate.at(300, 300, 1, -8)
    for row in range(-2, 2):
        y = row * 150 + 8
        sheet.black(rect(-360, y, 360, y + 138))
        sheet.white(
            union(rect(x, y + dy, x + 9, y + dy + 8) for x in range(-350, 350, 20) for dy in (5, 125))
        )
        for column in range(-2, 2):
            frame = sheet.at(column * 160 + 80, y + 70)
            frame.white(rect(-74, -50, 74, 48))
            for place in range(4):
                guest = (oval(0, -24, 10) | blob("-15,48! -14,-4 0,-12 14,-4 15,48!")).moved(
                    place * 35 - 52, 0
                )
                if place == (row + column * 3) % 4:
                    frame.red(guest, edge=1.5)
                elif place == (row + column * 3 + 2) % 4:
                    frame.white(guest | poly("0,-10 -20,48 20,48").moved(place * 35 - 52, 0), edge=2)
                else:
                    frame.black(guest)
    plate.solid(limb("440,440 580,590", 34, 46), 0.15, halo=4)
    plate.black(oval(330, 320, 164), halo=4)
    plate.flat(oval(330, 320, 146), 0.4, 0)
    larch.seated_len(plate.clipped(oval(330, 320, 146)).at(330, 290, 1.8))
    plate.white(ring(330, 320, 154, width=4))
