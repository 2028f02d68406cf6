"""A window model admires the one real hand it has been given so far."""

from woodcuts.geometry import along
from woodcuts.parts import buildings
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.solid(plate.whole, 0.1, 88, folds=60, depth=4)
    plate.flat(buildings.arch(300, 640, 430, 600), 0, edge=3, halo=5)
    for x, y, turn in ((62, 330, -8), (545, 360, 9)):
        spare = plate.at(x, y, 0.7, turn)
        spare.solid(limb("0,150 0,420", 14), 0.8)
        form = blob(
            "-16,-110! 16,-110! 22,-76 74,-54! 64,20 44,80 70,170! -70,170! -44,80 -64,20 -74,-54! -22,-76"
        )
        spare.solid(form, 0.6, 10)
    body = plate.at(262, 310, 1, -4)
    body.solid(limb("-88,-6 -116,80 -122,140", 46, 38, 30), 0.95, 70)
    body.solid(limb("-122,150 -108,210 -88,250", 32, 30, 20), 0.95, 70)
    body.solid(limb("-88,254 -78,282", 9) | oval(-122, 144, 16), 0.45)
    torso = blob(
        "-20,-70! 22,-70! 30,-36 84,-18! 78,50 62,110 48,170! -46,170! -60,110 -76,50 -84,-18! -28,-36"
    )
    body.solid(torso, 0.92, 20, relief=[(oval(34, 58, 34).paired(), 0.5)])
    body.solid(blob("-48,176! 50,176! 86,250 110,340! -80,340! -66,240"), 0.25, 85, folds=26)
    body.black(
        strokes(
            "-24,-50 0,-42 26,-50; -66,-22 -62,6 -76,34; 66,-22 62,6 76,34; -50,-14 -12,-8; 12,-8 50,-14", 4.5
        )
    )
    body.black(
        union(
            stroke("-5,0 5,0", 4).at(x, y, 1, a)
            for x, y, a in along("-10,10 -44,30 -40,80 0,110 20,60 -4,16", 15)
        )
    )
    body.solid(limb("92,-2 128,70 158,118", 46, 38, 30), 0.95, 20)
    body.solid(limb("166,112 176,60 178,0", 33, 32, 25), 0.95, 70)
    body.solid(oval(162, 122, 18), 0.5)
    hand(body, 178, -18, 142, "open", -96, red=True, arm=0.1, tone=0.95)
    body.black(union(stroke([(x, -12), (x + 2, 14)], 4.5) for x in (165, 174, 183, 191)))
    face = plate.at(268, 178, 1, 14)
    egg = blob("0,-86 48,-68 62,-16 56,30 30,74 10,80 -26,58 -54,14 -56,-48")
    face.solid(
        egg,
        0.97,
        30,
        relief=[(oval(-8, -6, 20, 13) | oval(42, -6, 13, 12), -0.6), (limb("20,-14 26,24", 10, 20), 0.9)],
        halo=3,
    )
    face.black(
        strokes("24,-10 34,26 20,30; 2,50 20,52 36,46; -20,-82 -12,-58 -24,-44 -16,-28; -12,-58 4,-50", 3.5)
    )
    plate.white(stroke("252,258 226,300 206,372", 4), edge=1)
    tag = plate.at(204, 372, 1, 16)
    tag.white(poly("0,-6 20,12 20,62 -20,62 -20,12"), edge=3, halo=1)
    tag.black(
        oval(0, 9, 4)
        | union(rect(x, 24, x + w, 52) for x, w in ((-13, 3), (-7, 1.5), (-2, 4), (5, 2), (10, 3)))
    )
    plate.lighten(poly("400,-20 450,-20 -20,420 -20,372") - oval(262, 300, 110, 220), 0.3, -43)
