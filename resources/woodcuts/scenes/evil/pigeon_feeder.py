"""An old woman sits under her flock, holding what is left of the latest one."""

from woodcuts.fields import down, noise
from woodcuts.parts import birds
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes


def _pigeon(plate: Plate, tone: float) -> None:
    plate.black(line("-4,-16 -4,0 6,0", 3.5) | line("8,-16 10,0 20,0", 3.5))
    body = blob(
        "30,-92 44,-82! 56,-76! 43,-72! 46,-46 26,-16 -10,-14 -76,-14! -72,-26! -30,-48 10,-62 16,-84"
    )
    plate.solid(body, tone, 20, pitch=4)
    plate.black(blob("15,-70 30,-66 44,-68! 46,-52! 28,-48 6,-58!"))
    plate.white(blob("16,-46 6,-26 -54,-24! -20,-48"), edge=2)
    plate.black(strokes("-8,-48 -4,-36 -12,-24; -22,-44 -18,-34 -26,-24", 6))
    plate.white(oval(33, -81, 5))
    plate.black(oval(33, -81, 3))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.7), (160, 1)), 0)
    plate.flat(rect(-40, 470, 640, 640), 0.95 + noise(60, 8) * 0.3, 0, edge=2)
    for y in (330, 374, 418):
        plate.flat(rect(50, y, 550, y + 32), 0.14 + noise(80, 5) * 0.2, 0, edge=3, halo=1)
    plate.black(limb("66,330 62,450 40,480 60,560", 14).paired(300), halo=2)
    plate.flat(poly("50,462 550,462 574,496 26,496"), 0.7, 0, edge=3)
    coat = blob("250,250! 340,250! 410,300 436,420 430,520 420,640! 170,640! 160,520 156,420 184,300")
    plate.solid(coat.furry(5, 10), 0.06, 80, contrast=0.6, texture="gouge", halo=4)
    plate.solid(limb("236,290 296,314 356,286", 44), 0.9, 70, bump=0.5)
    head(
        plate.clipped(rect(0, 0, 600, 262) | oval(292, 240, 62, 68)),
        292,
        226,
        160,
        Face("woman", "grief", 1, 0.3, hair="long", fair=True, nose=1.3, gaze=(0, -0.3)),
        "front",
        neck=False,
    )
    plate.solid(blob("212,204! 222,150 290,128 360,148 372,204! 292,182"), 0.15, 90, halo=2)
    plate.solid(limb("214,196 292,176 370,196", 24), 0.5, 90)
    plate.white(strokes("200,340 196,420 250,450; 392,340 400,420 350,452; 300,500 296,620", 4))
    dead = plate.at(300, 416)
    dead.red(line("0,-20 -4,-50 -14,-54", 5) | line("16,-20 20,-48 30,-54", 5))
    dead.solid(
        blob("-86,26! -72,6 -48,-2 -20,-26 30,-24 92,-14! 90,4! 30,26 -30,24 -60,32"),
        0.95,
        10,
        red=True,
        halo=0,
    )
    dead.black(strokes("-26,-4 10,12 60,0; 0,-6 44,-6; -68,12 -58,22; -68,22 -58,12", 4))
    hand(plate, 226, 458, 80, "cup", 4, arm=0.1)
    hand(plate, 374, 462, 80, "cup", 176, flip=True, arm=0.1)
    for x, y, size, flip, tone in (
        (296, 134, 0.95, False, 0.45),
        (178, 304, 1, False, 0.8),
        (414, 304, 1, True, 0.45),
        (84, 332, 0.8, True, 0.4),
        (516, 332, 0.8, False, 0.8),
        (130, 572, 1.15, False, 0.4),
        (480, 578, 1.2, True, 0.4),
    ):
        _pigeon(plate.at(x, y, size, flip=flip), tone)
    birds.flying_crow(plate, 104, 110, 110, turn=-20)
    birds.flying_crow(plate, 490, 120, 90, turn=16, flip=True, down=True)
