"""A deaf man, bleached on one side and scorched on the other, lifts an ear trumpet."""

from woodcuts.fields import across, down
from woodcuts.parts import beasts, buildings, faces, fire, hands
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, strokes, union


def cut(plate: Plate) -> None:
    bleached = poly("-40,-40 500,-40 420,1240 -40,1240")
    scorched = plate.whole - bleached
    buildings.masonry(plate, bleached, 0.05, 70, seed=3)
    plate.flat(scorched, down((0, 0.72), (200, 1)), 0)
    fire.smoke(plate, "560,470 610,330 570,200 640,60", 24, 130, 0.4, seed=2)

    coat = blob("340,770! 560,770! 680,890 750,1000! 750,1250! 130,1250! 160,980 240,880")
    plate.clipped(bleached).solid(coat, 0.85, 80, folds=60)
    plate.clipped(scorched).solid(coat.ragged(7, 22), 0.1, 80, folds=60)
    face = Face(mood="grief", age=0.9, gaunt=0.1, hair="tonsure", nose=1.3, gaze=(-1, -0.5))
    faces.head(plate, 460, 610, 440, face, "front", turn=3.5, neck=False)
    burnt = (
        blob(
            "440,390! 490,392 565,420 612,480 622,560! 632,600 610,675! 598,700 "
            "580,755 535,808! 450,840! 400,700"
        )
        & scorched
    )
    plate.tint(burnt)
    plate.shade(burnt, across((470, 1), (630, 0.6)), 70)
    plate.black(union(oval(440 - step * 5, 900 + step * 75, 15) for step in range(4)), halo=3)
    _trumpet(plate)
    beasts.serpent(plate, "600,1130 615,1060 650,1000 620,950 570,965", 38, tone=0.9, eel=True)
    plate.black(blob("545,1075! 670,1065! 665,1160 555,1168"), halo=3)


def _trumpet(plate: Plate) -> None:
    horn = blob(
        "305,612! 230,625 185,560 205,430 280,320 375,260! 35,150! 75,270 88,420 105,580 190,675 305,642!"
    )
    plate.solid(horn, 0.9, 15, halo=3)
    plate.black(strokes("85,410 145,440 208,430; 88,432 145,462 200,452; 115,600 160,592 188,565", 7))
    plate.solid(oval(205, 200, 188, 80, turn=18), 0.97, 18, depth=10, halo=3)
    plate.flat(oval(205, 200, 165, 60, turn=18), across((60, 0.05), (220, 0.15), (370, 0.75)), 108, edge=3)
    plate.solid(blob("68,775! 160,790! 185,940 215,1100 130,1180 30,1120 35,930"), 0.85, 80, folds=40, halo=3)
    plate.solid(limb("72,785 158,800", 34), 0.9, 90)
    hands.hand(plate, 118, 770, 215, "grip", -68)
