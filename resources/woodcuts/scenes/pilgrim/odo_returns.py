"""Odo, shouting and weeping, holds up a great scroll whose red seal is the print of a button."""

import random

from woodcuts.fields import across, rays, spot
from woodcuts.parts import hands
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.other_pilgrim import odo
from woodcuts.shapes import blob, limb, oval, poly, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(350, 270, 430) * 0.6 + 0.35, rays(350, 250), pitch=9)
    plate.solid(blob("-40,620! 120,430 350,380 590,420 740,600! 740,1250! -40,1250!"), 0.08, 80, folds=60)
    head = plate.at(320, 270, 1.5, -8)
    odo(head, shouting=True)
    for x, y in ((24, 2), (10, 34)):
        head.white(blob("0,0! 7,20 0,28 -7,20").moved(x, y), edge=2)
    _scroll(plate.at(350, 480, turn=-4))


def _scroll(plate: Plate) -> None:
    chance = random.Random(5)
    sheet = blob("-245,0! 245,0! 232,200 250,400 235,570! -245,570! -230,400 -250,200")
    plate.flat(sheet, across((-250, 1), (170, 1), (250, 0.6)), 90, edge=3, halo=2)
    for row in range(7):
        x, y = -190.0, 85 + row * 44
        while x < 160:
            steps = min(chance.randint(5, 11), int((205 - x) / 9))
            word = [(x + step * 9, y + (-1) ** step * chance.uniform(2, 10)) for step in range(steps)]
            plate.black(limb(word, 4.5))
            x += steps * 9 + 16
    plate.black(oval(-165, 450, 22).ragged(8, 10) | oval(-130, 480, 6))
    for y in (0, 570):
        plate.solid(limb([(-250, y), (250, y)], 68), 0.92, 0, halo=3)
        plate.white(oval(256, y, 22, 33), edge=3)
        plate.black(strokes("256,-20 268,0 256,20 246,2 258,-5", 5).moved(0, y))
    for side in (-1, 1):
        hands.hand(plate, side * 318, 275, 205, "grip", -90 - side * 42, flip=side > 0, arm=0.5, sleeve=0.3)
    ribbon = poly("0,0 60,-10 130,190 85,165 62,205").paired(0).moved(45, 500)
    plate.solid(ribbon, 0.75, 70, red=True, depth=8, halo=0)
    seal = plate.at(45, 470, turn=15)
    seal.solid(oval(0, 0, 150).ragged(10, 50), 0.9, red=True, depth=24, edge=4, halo=0)
    seal.black(ring(0, 0, 108, width=10) | ring(0, 0, 84, width=4))
    seal.black(union(oval(x, y, 16) for x in (-30, 30) for y in (-30, 30)))
    seal.white(strokes("-120,-40 -92,-90 -40,-122", 8))
