"""An iron hat with a wide brim."""

from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, stroke


def cut(plate: Plate) -> None:
    skies.blank(plate, red=True)
    plate.solid(oval(150, 196, 132, 44), 0.95, 0, edge=8, halo=0, depth=12)
    plate.solid(blob("72,188! 84,104 150,60 216,104 228,188! 150,206"), 0.95, 80, edge=8, halo=0)
    plate.black(stroke("150,62 156,120 152,176", 10) | limb("76,168 150,186 224,168", 14))
