"""A microphone stands with its face to a loudspeaker."""

from woodcuts.fields import rings, spot
from woodcuts.parts.night_road import (
    microphone,
)
from woodcuts.plate import Plate
from woodcuts.shapes import oval, rect, ring, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.red(union(ring(300, 260, r, width=9).ragged(7, 12, r) for r in range(70, 420, 44)))
    plate.solid(rect(320, 110, 570, 540), 0.85, 90, depth=10, edge=5, cross=False)
    plate.flat(oval(444, 270, 104), spot(444, 270, 90) * 0.7, rings(444, 270), pitch=9, edge=7)
    plate.black(oval(444, 270, 28) | oval(444, 460, 42), halo=3)
    microphone(plate.at(150, 550, 1.2, 14))
