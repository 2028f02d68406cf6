"""A hand opens, and a receiver falls from it."""

from woodcuts.parts import hands
from woodcuts.parts.night_road import (
    flex,
    glow,
    receiver,
)
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 300, 330, 240, 0.65)
    hands.hand(plate, 200, 90, 210, "open", 62, arm=0.7)
    flex(plate, [(470, 420), (520, 470), (540, 540), (590, 600)])
    receiver(plate.at(330, 440, 1.3, -18))
