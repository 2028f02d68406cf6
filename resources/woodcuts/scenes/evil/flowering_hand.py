"""A raised hand, with thorn in flower growing out of it."""

from woodcuts.parts import hands, trees
from woodcuts.parts.blackthorn import blossom, thorn
from woodcuts.parts.fire import glow
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 300, 300, 330, ringed=True)
    hands.hand(plate, 300, 500, 370, "open", -90, arm=0.5)
    plate.red(trees.branch(300, 620, -90, 90, 12, 5))
    thorn(
        plate, "300,400 380,330 470,300 540,200; 296,400 220,340 120,240 100,130; 300,400 320,250 400,90", 12
    )
    for x, y in (
        (540, 196),
        (470, 296),
        (100, 126),
        (126, 250),
        (400, 86),
        (350, 170),
        (300, 400),
        (510, 260),
    ):
        blossom(plate, x, y, 30)
