"""A plump, smiling man wears a red halo held up on a stick, above a heap of coins."""

from woodcuts.fields import rays, spot
from woodcuts.parts import figures, hands, highbench, props
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval, poly, rect, ring


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(350, 420, 440) * 0.7 + 0.35, rays(350, 200), pitch=10)
    plate.white(line("590,900 600,200 500,190", 18), edge=4)
    plate.red(ring(340, 190, 180, 56, width=36), edge=4)
    figures.bust(
        plate, 330, 510, 360, Face(mood="grin", age=0.5, gaunt=-1, hair="tonsure", gaze=(1, 0)), tone=0.1
    )
    hands.hand(plate, 560, 900, 190, "grip", -64, arm=0.6, sleeve=0.2)
    for x, y, turn in ((170, 830, 8), (300, 870, -6)):
        slip = plate.at(x, y, 1, turn)
        slip.white(rect(-50, -60, 50, 90), edge=3)
        slip.black(highbench.script(-38, 44, -30, 40, 26) | oval(0, 62, 15))
    props.coins(plate, poly("-20,1220 -20,1120 330,1020 720,1120 720,1220"), 36)
