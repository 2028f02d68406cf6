"""A brush of correction fluid whites out the eyes of a portrait."""

from woodcuts.fields import spot
from woodcuts.parts import figures
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(220, 380, 380) * 0.55, 90, pitch=7)
    p = plate.at(372, 290, 1, 8)
    p.white(rect(-150, -190, 160, 200), edge=4)
    photo = p.clipped(rect(-134, -174, 144, 170))
    photo.black(rect(-150, -190, 160, 200))
    figures.bust(photo, 6, -20, 230, Face("woman", "stare", 0.3, 0.2, hair="long"), "front", tone=0.2)
    photo.tint(rect(-150, -190, 160, 200))
    p.white(
        line("-110,-30 100,-42 -96,-4 104,-12", 36).ragged(3, 9)
        | limb("-60,0 -60,62", 12, 8, 15)
        | limb("56,0 56,40", 12, 8, 14),
        edge=3,
    )
    brush = plate.at(452, 268, 1, 22)
    brush.white(blob("0,14! -18,-20 -9,-58! 9,-58! 16,-20") | rect(-6, -120, 6, -56), edge=4)
    brush.white(poly("-40,-116 40,-116 32,-210 -32,-210"), edge=5)
    brush.black(union(line([(x, -124), (x * 0.8, -202)], 5) for x in range(-28, 30, 14)))
    plate.black(oval(190, 520, 120, 24))
    bottle = blob("84,516! 80,350 96,306 134,282! 134,232! 204,232! 204,282! 242,306 258,350 254,516!")
    plate.solid(bottle, 1, 90, depth=30, edge=6, halo=3)
    plate.black(oval(169, 234, 28, 8) | strokes("132,256 170,262 206,252; 132,272 170,278 206,268", 6))
    plate.black(blob("82,356! 170,366 256,356! 255,486! 170,496 83,486!"))
    plate.white(union(line([(102, y), (236, y)], 7) for y in (388, 426, 466)))
    plate.white(line("112,440 160,408 168,444 224,412", 24), edge=4)
