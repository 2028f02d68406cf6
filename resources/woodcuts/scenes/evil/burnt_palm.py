"""A raw palm bears the print of the iron that stands behind it."""

from woodcuts.fields import across, spot
from woodcuts.geometry import along
from woodcuts.parts import fire, hands, props
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, union


def _sole() -> Shape:
    return blob("0,-100! 44,-46 62,30 60,90! -60,90! -62,30 -44,-46")


def _vents() -> Shape:
    return union(oval(x, y, 5.5) for x, y, _ in along("10,-58 30,-20 41,30 41,70", 25)).paired()


def _mark() -> Shape:
    return poly("-20,52 -24,14 -10,30 0,4 10,30 24,14 20,52")


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.05 + spot(490, 250, 170, 260) * 1.3, 90, pitch=8)
    plate.flat(poly("-40,440 640,410 640,640 -40,640"), 0.2, -3, edge=3)
    plate.black(limb("520,390 572,330 566,200 520,150", 30), halo=3)
    props.rope(plate, "540,420 580,470 500,520 560,620", 12)
    iron = plate.at(466, 288, 1.5, 6)
    iron.solid(_sole().moved(14, 2), 0.6, 0, halo=3)
    iron.flat(_sole(), across((-60, 0.36), (-20, 0.05)), 80, edge=4, halo=3)
    iron.white(_vents() | _mark())
    p = plate.at(262, 490, 4.3, -8)
    hands.hand(p.lit(0.7, -0.5), 0, 0, 100, "open", arm=0.5, sleeve=0.15)
    burn = p.at(0, -33, 0.23, 4)
    burn.red(_sole().grown(7).ragged(7, 14))
    burn.black(_mark())
    burn.shade(_sole() - _sole().grown(-14), 0.4, 30, pitch=4)
    burn.white(_vents().grown(3), edge=1.5)
    fire.wisp(plate, 490, 124, 100, white=False)
    fire.wisp(plate, 70, 250, 150)
