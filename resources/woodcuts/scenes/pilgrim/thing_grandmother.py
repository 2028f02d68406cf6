"""A skull in a red shawl."""

from woodcuts.geometry import along
from woodcuts.parts import bones, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.solid(
        blob("150,14 240,56 262,160 226,240 290,310! 10,310! 74,240 38,160 60,56"), 0.85, 70, red=True, halo=0
    )
    plate.black(oval(150, 150, 88, 112))
    bones.skull(plate, 150, 152, 196, "front")
    plate.white(union(oval(x, y, 9) for x, y, _ in along("66,190 70,96 150,40 230,96 234,190", 20)), edge=2)
