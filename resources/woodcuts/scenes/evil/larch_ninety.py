"""A wedding photograph in which every guest is Len."""

from woodcuts.parts import larch
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    for y, size, count in ((70, 0.62, 6), (170, 0.85, 4), (300, 1.15, 3)):
        for place in range(count):
            larch.seated_len(plate.at((place + 0.5) * 600 / count, y, size))
    larch.seated_len(plate.at(190, 450, 1.5, -5))
    larch.seated_len(plate.at(420, 456, 1.5, 6))
