"""A hand brings down a great stamp, and has left a red ear of wheat on the paper."""

from woodcuts.fields import rays, spot
from woodcuts.parts import buildings, hands, highbench
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(350, 330, 330) * 0.8, rays(350, 330), pitch=9)
    buildings.planks(plate, rect(-20, 600, 720, 1220), 0.12, 70, 0)
    plate.white(poly("110,630 600,620 680,1170 30,1180").ragged(2, 30), edge=3)
    plate.black(highbench.script(130, 590, 680, 760))
    plate.red(ring(350, 960, 210, 176, width=20).ragged(2, 14) | highbench.ear().at(330, 1100, 0.92, 10))
    plate.solid(
        limb("350,210 350,470", 130, 60, 80) | blob("190,490! 350,450 510,490! 510,560! 350,600 190,560!"),
        0.75,
        90,
        halo=4,
        edge=4,
    )
    plate.black(strokes("190,496 350,534 510,496; 300,420 350,434 400,420", 9))
    hands.hand(plate, 500, 190, 300, "grip", 160, arm=0.9, sleeve=0.15, flip=True)
