"""Dana leans back from the top stair, and a hand comes out of the dark."""

from woodcuts.fields import rings, spot
from woodcuts.parts import larch
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(520, 150, 230) * 0.7, rings(600, 100), pitch=7)
    steps = poly("620,500 400,500 400,540 330,540 330,580 260,580 260,620 620,620")
    plate.flat(steps, 0.75, 0, edge=3, halo=2)
    p = plate.at(440, 496, 1, -27)
    p.solid(limb("-20,-130 -14,-10", 40, 26) | limb("22,-130 18,-14", 40, 26) | oval(8, -8, 40, 12), 0.5, 80)
    body = blob("-24,-340! 24,-340! 66,-310 78,-220 70,-90! 0,-76 -70,-90! -78,-220 -66,-310")
    p.solid(body, 0.85, 80, folds=30, cross=False)
    p.black(strokes("-66,-250 -10,-226 50,-268; 66,-236 10,-206 -56,-222", 7))
    larch.twin(p.at(0, -398, 1.25), bride=False)
    plate.black(limb("-20,520 70,440 176,362", 80, 66, 50), halo=1.5)
    hand(plate, 180, 360, 130, "open", -52, arm=0.05, tone=0.62)
