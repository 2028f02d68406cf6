"""A neighbour parts the slats of her blind, with her notebook on the sill."""

from woodcuts.fields import contours
from woodcuts.parts import buildings
from woodcuts.parts.faces import Face, head
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.14, 34, seed=4)
    view = plate.at(300, 290, 1, -4)
    pane = rect(-215, -235, 215, 205)
    view.white(pane.grown(17), edge=3, halo=2)
    view.black(pane)
    room = view.clipped(pane)
    face = Face("woman", "stern", 0.95, 0.5, fair=True, gaze=(-0.8, 0), nose=1.2)
    head(room, 15, -42, 330, face, "front")
    room.red(ring(-37, -38, 44, 35, width=9).paired(15) | stroke("2,-44 15,-52 28,-44", 9), edge=1.5)
    room.red(poly("-72,-66 -102,-80 -82,-38").paired(15), edge=1.5)
    slats = [(-222, 0), (-190, -3), (-158, -8), (-126, -14), (-94, -26), (-62, -48)]
    slats += [(-30, 74), (2, 60), (34, 48), (66, 38), (98, 28), (130, 18), (162, 10), (194, 3)]
    for y, bend in slats:
        crown = [(-240, y), (-120, y + bend * 0.85), (10, y + bend), (130, y + bend * 0.7), (240, y)]
        slat = limb(crown, 22)
        room.black(slat.grown(2))
        room.flat(slat, contours(crown).through((-2, 1), (12, 0.5)), contours(crown), pitch=4)
    room.black(line("-172,-240 -172,210", 4) | line("178,-240 178,210", 4), halo=1.5)
    for x, y, turn in ((-118, 14, -14), (-84, 22, -6), (-50, 25, 4)):
        finger = view.at(x, y, 1, turn)
        finger.solid(limb("0,0 -3,34 2,72", 29, 32, 23), 0.95, 80, halo=0, edge=3.5)
        finger.red(blob("-7,58 2,52 11,58 10,78 3,92! -6,78"), edge=2)
        finger.black(strokes("-11,22 -2,26 8,22; -11,31 -2,35 8,31", 2.5))
    view.black(line("198,-235 198,90", 3), halo=2)
    view.solid(limb("198,90 198,122", 8, 20), 0.2)
    view.flat(poly("-238,205 238,205 270,246 -270,246"), 0.9, 0, edge=3)
    view.flat(rect(-270, 246, 270, 270), 0.4, 90, edge=3)
    book = view.at(95, 180, 1, 7)
    book.black(rect(-66, -62, 78, 50))
    book.white(rect(-70, -68, 66, 44), edge=3, halo=2)
    book.black(union(ring(x, -68, 5, 10, width=3) for x in range(-56, 60, 16)))
    tally = strokes("0,0 1,26; 8,0 8,27; 16,-1 17,26; 24,0 23,26; -6,20 30,5", 4)
    book.black(union(tally.moved(x, y) for x, y in ((-50, -44), (2, -45), (-50, -2))))
    book.red(tally.moved(4, -2).grown(0.6))
