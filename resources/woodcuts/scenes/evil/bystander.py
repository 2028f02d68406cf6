"""Someone under a red umbrella has stopped in the rain, and seen."""

from woodcuts.fields import down, noise, rays
from woodcuts.parts import buildings, faces, hands, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0), (200, 0.14), (420, 0.5)) + noise(14, 200, 2) * 0.1, 104, pitch=10)
    plate.black(
        poly("-10,620 -10,330 40,290 96,330 96,300 112,300 112,620")
        | poly("480,620 480,380 540,336 610,380 610,620"),
        halo=2,
    )
    for x, y in ((30, 360), (30, 450), (526, 410)):
        buildings.window(plate, rect(x, y, x + 34, y + 50))
    u = plate.at(318, 196, 1, -13)
    u.black(oval(0, 22, 206, 50), halo=2)
    coat = blob("130,640! 146,480 176,420 250,388 340,388 410,420 444,490 460,640!")
    plate.black(oval(292, 310, 100, 110))
    plate.solid(coat, 0.9, 40, pitch=7, edge=4, halo=3)
    face = faces.Face("woman", "grief", age=0.6, gaunt=0.4, fair=True, hair="long", gaze=(-1, 0), tone=1.08)
    faces.head(plate, 286, 304, 186, face, "front", turn=3)
    plate.solid(
        blob("226,376! 290,408 354,374! 362,412 296,446 220,414"), 0.15, 10, folds=20, hang=5, edge=3, halo=2
    )
    plate.white(
        poly("218,388 292,480 244,490 190,430") | poly("362,386 286,480 280,520 340,486 392,428"), edge=4
    )
    plate.black(
        strokes(
            "284,510 280,560 284,620; 186,470 200,540 196,620; 150,540 170,556 190,552; 146,570 166,584"
            " 190,578; 216,510 228,560 222,610",
            5,
        )
        | oval(262, 530, 8)
        | oval(262, 580, 8)
    )
    plate.black(limb("372,220 392,540", 9) | limb("392,540 388,572 366,574 358,556", 14), halo=2.5)
    hands.hand(plate, 452, 500, 126, "grip", -160, tone=1.05)
    plate.solid(
        blob("436,524! 456,470! 494,498 512,560 500,640! 430,640! 446,570"),
        0.82,
        20,
        folds=30,
        hang=20,
        pitch=6,
        edge=4,
        halo=0,
    )
    hem = (-212, -140, -50, 50, 140, 212)
    dome = blob(
        "-212,22! -170,-56 -90,-104 0,-118 90,-104 170,-56 212,22! 176,10 140,26! 96,6 50,22! 0,2 -50,22!"
        " -96,6 -140,26! -176,10"
    )
    u.black(limb("0,-110 0,-146", 12, 6), halo=2)
    u.solid(dome, 1.0, rays(0, -150, 170), pitch=8, red=True, edge=4, halo=3, contrast=0.8)
    u.black(union(stroke([(0, -118), (x * 0.68, -66), (x, 28)], 5) for x in hem[1:-1]))
    u.white(strokes("-160,-50 -120,-80 -76,-98; -84,-34 -64,-66 -38,-92", 6))
    skies.rain(plate.clipped(plate.whole - (dome.at(318, 196, 1, -13) | rect(120, 200, 470, 640))), 104, 48)
