"""Morning, with a bird on the dark mast."""

from woodcuts.parts import birds, ground, skies
from woodcuts.parts.night_road import (
    lattice,
)
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    skies.dawn(plate, 380, 420, 70, True)
    ground.hill(plate, "0,400 160,390 380,440 600,420", 0.9, 0.3)
    plate.black(lattice(150, 420, 110, 44, 4), halo=2)
    birds.crow(plate, 150, 112, 62, cry=True)
    ground.road(plate, "330,620 400,520 300,470 190,420", 220, 10)
