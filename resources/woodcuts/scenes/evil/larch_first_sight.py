"""A snapshot taken from a cradle: a bright light, and Len's face coming down."""

from woodcuts.fields import rays, spot
from woodcuts.parts import larch
from woodcuts.parts.snapshot import snapshot
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    p = snapshot(plate, 5)
    p.black(p.whole)
    p.lighten(p.whole, spot(0, -60, 380), rays(0, -60))
    larch.seated_len(p.at(0, -40, 3.7, -9))
