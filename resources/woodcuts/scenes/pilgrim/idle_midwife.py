"""A short-sighted midwife cradles a bawling, bearded man in red swaddling."""

from woodcuts.geometry import along
from woodcuts.parts import buildings, faces, hands
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, ring, strokes, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.07, 85, seed=4)
    for x, y, size in ((75, 250, 1), (165, 170, 0.7)):
        tongs = ring(-20, 90, 20, 62, width=8) | limb("-12,30 16,-60 26,-130", 10)
        plate.white(tongs.paired(0).at(x, y, size))
    dress = blob("300,370! 520,370! 650,460 720,700 720,1250! 40,1250! 60,800 110,560 190,450")
    plate.solid(dress, 0.16, 80, folds=60, halo=5)
    plate.solid(blob("200,960! 580,960! 640,1250! 150,1250!"), 0.93, 85, folds=55)
    plate.solid(blob("290,390! 540,390! 590,450! 430,560! 250,450!"), 0.95, 40, depth=14)
    head = plate.at(410, 250, turn=-13)
    frill = oval(0, -25, 165, 165)
    head.solid(frill | union(oval(x, y, 26) for x, y, _ in frill.rim(42)), 0.95, 60, depth=14, edge=4, halo=3)
    head.black(oval(0, -12, 138, 148))
    faces.head(
        head, 0, 10, 310, Face("woman", "grin", 0.9, -0.7, hair="bald", gaze=(-1, 1)), "front", neck=False
    )
    head.solid(blob("-150,-30! -135,-140 0,-190 135,-140 150,-30! 90,-75 0,-92 -90,-75"), 0.85, 90, folds=26)
    for left, top, heading in along("-145,-25 -90,-75 0,-92 90,-75 145,-25", 26):
        head.white(oval(left, top, 16, 21, turn=heading), edge=3)
    head.black(ring(-48, 12, 40, width=8).paired(0) | strokes("-12,4 0,-4 12,4", 9))

    plate.solid(limb("130,620 75,850 150,950", 130, 130, 110), 0.14, 30, folds=35, halo=3)
    bundle = limb("215,740 370,820 530,850", 230, 235, 130)
    for x, y, turn in ((605, 810, -18), (615, 872, 10)):
        foot = blob("-50,-22! 0,-24! 14,-60 18,-100 42,-108 54,-80 48,-30 50,15 20,26 -50,22!")
        leg = plate.at(x, y, 1, turn)
        leg.solid(foot, 0.95, halo=3)
        leg.black(strokes("28,-106 29,-84; 38,-106 38,-84; 47,-98 45,-80", 3))
    plate.solid(bundle, 0.88, 110, red=True, halo=3)
    bands = ("370,690 330,950", "370,690 460,960", "480,740 420,960", "480,740 550,950")
    for band in bands:
        plate.clipped(bundle).white(limb(band, 15), edge=2)
    baby = plate.at(205, 670, turn=-32)
    bonnet = oval(0, -15, 122, 132)
    baby.solid(bonnet | union(oval(x, y, 20) for x, y, _ in bonnet.rim(34)), 0.85, red=True, depth=12, halo=3)
    faces.head(baby, 0, 0, 250, Face(mood="scream", age=0.7, hair="bald", beard=1.1), "front", neck=False)
    plate.solid(limb("670,1020 570,1045 470,1005", 120, 105, 66), 0.93, 80, halo=4)
    plate.solid(limb("660,940 690,1050", 60), 0.3, 10, halo=3)
    hands.hand(plate, 470, 1005, 185, "limp", -150, flip=True, arm=0.05)
    plate.solid(limb("70,930 140,950 180,925", 100, 80, 60), 0.93, 80, halo=3)
    hands.hand(plate, 170, 932, 150, "grip", -30)
    plate.black(
        ring(290, 1095, 17, width=6)
        | ring(332, 1095, 17, width=6)
        | strokes("295,1110 330,1190; 327,1110 292,1190", 10),
        halo=2,
    )
