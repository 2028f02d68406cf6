"""A cockerel's head."""

from woodcuts.parts import highbench, skies
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.peters_cock import cockerel_head
from woodcuts.shapes import blob


def cut(plate: Plate) -> None:
    skies.blank(plate)
    highbench.hackles(plate, blob("70,150 150,150 170,300 40,300"), 100)
    cockerel_head(plate.at(142, 152, 0.9))
