"""An aged bride keeps a spark in her mouth and an unlit lamp in her hands; four more wait behind."""

from woodcuts.fields import down
from woodcuts.geometry import along, polar
from woodcuts.parts import hands, skies
from woodcuts.parts.faces import Face, head, tresses
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, ring, stroke, strokes, union


def _lamp(p: Plate) -> None:
    body = blob("-130,-30! -40,-50 60,-34 140,-40 206,-86! 232,-76! 170,0 90,56 0,74 -96,44")
    foot = blob("-24,60! 24,60! 26,92 70,116! -70,116! -26,92")
    lid = blob("-74,-40! -44,-72 -14,-82 16,-70 44,-36!") | oval(-14, -94, 14)
    handle = limb("-120,-20 -164,-66 -206,-44 -190,14 -100,40", 17)
    p.black(union([body, foot, lid, handle, limb("218,-80 222,-106 236,-114", 9, 4)]), halo=4)
    p.white(strokes("-110,-24 -20,-22 70,-22 150,-28; -54,-52 -36,-68 -14,-72; -40,106 0,102 40,106", 6))
    p.white(union(stroke([(x, -6), (x * 0.9, 26), (x * 0.6, 54)], 7 - x / 26) for x in range(-90, 110, 24)))


def _bride(p: Plate, face: Face, turn: float) -> None:
    veil = blob("0,-70 44,-54 62,0 78,90 104,200 116,330! -116,330! -104,200 -78,90 -62,0 -44,-54")
    p.solid(veil, 1.05, 80, contrast=0.4, halo=0)
    p.black(veil.grown(2.5) - veil)
    p.black(strokes("50,0 62,90 82,200 90,320; 56,70 60,130 66,200", 1.8).paired())
    p.black(union(ring(x, y, 3, width=0.8) for x, y, _ in along("60,20 72,90 98,200 110,330", 8)).paired())
    p.black(blob("0,-56 40,-36 48,20 46,76! 0,60 -46,76! -48,20 -40,-36"))
    head(p, 0, 0, 100, face, "front", turn=turn)
    for side in (p, p.at(0, 0, flip=True)):
        tresses(side, "2,-46 28,-28 35,10 32,70", "4,-54 40,-34 48,10 48,76", fair=True, width=3)
    bodice = blob("-20,62! 0,72 20,62! 50,76! 70,330! -70,330! -50,76!")
    p.solid(bodice, 0.98, 70, folds=16, depth=14, contrast=0.5, halo=0, cross=False)
    p.black(union(oval(x, y, 2) for x, y, _ in along("-24,68 0,90 24,68", 6)))
    wreath = along("-46,-24 -32,-44 0,-53 32,-44 48,-22", 17)
    p.black(union(oval(x, y, 11.5) | stroke([(x, y), (x * 1.42, y * 1.42)], 7) for x, y, _ in wreath))
    p.white(union(oval(*polar(x, y, a + x, 5.4), 3.2) for x, y, _ in wreath for a in range(0, 360, 72)))


def cut(plate: Plate) -> None:
    skies.night(plate)
    for x, y, scale, face in (
        (262, 110, 0.8, Face("woman", "asleep", 0.8, 0.7, "bald")),
        (440, 104, 0.8, Face("woman", "grief", 0.8, 0.7, "bald")),
        (92, 200, 1, Face("woman", "stern", 0.8, 0.7, "bald")),
        (610, 196, 1, Face("woman", "stare", 0.8, 0.7, "bald")),
    ):
        sister = plate.at(x, y, scale)
        _bride(sister, face, 0)
        _lamp(sister.at(0, 126, 0.22, flip=x > 350))
        sister.shade(rect(-130, 150, 130, 345), down((150, 0.9), (250, 0)), 0)
    plate.black(blob("350,250 510,320 580,520 640,800 740,1240! 0,1240! 70,800 110,540 180,330"))
    p = plate.at(350, 500, 3.3, -3)
    _bride(p, Face("woman", "scream", 0.95, 0.9, "bald", nose=1.2), 0)
    p.black(oval(0, 34, 13, 13))
    p.red(blob("1,22! 3,30 8,32! 8,41 0,46 -8,41 -7,30! -4,33"))
    p.white(blob("0,34! 3,41 0,44 -3,41"))
    _lamp(plate.at(336, 960, 1.14, -4))
    hands.hand(plate, 190, 1150, 170, "limp", -28, arm=0.9, sleeve=0.9)
    hands.hand(plate, 510, 1140, 170, "limp", -156, flip=True, arm=0.9, sleeve=0.9)
