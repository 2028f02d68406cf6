"""Uncle Len carves, and is very glad to see you."""

from woodcuts.fields import spot
from woodcuts.parts import larch
from woodcuts.parts.likeness import fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring


def cut(plate: Plate) -> None:
    larch.wallpaper(plate)
    plate.shade(plate.whole, 0.1 + spot(300, 220, 300), 45, pitch=5)
    plate.black(
        blob("120,600! 90,330 150,200 130,90 220,10 380,10 470,90 450,200 510,330 480,600!").ragged(7, 16)
    )
    larch.seated_len(plate.at(300, 172, 2.3))
    plate.white(rect(0, 530, 600, 600), edge=3)
    plate.white(oval(300, 552, 170, 36), edge=4)
    plate.white(limb("240,496 196,456", 15) | oval(186, 456, 11) | oval(198, 444, 11), edge=2.5, halo=1.5)
    plate.solid(blob("220,492 290,468 352,476 366,546 290,564 232,540"), 0.3, 60, bump=0.7)
    for x, y, turn in ((350, 516, 0), (376, 530, 30), (396, 546, 60)):
        plate.white(oval(x, y, 24, 40, turn), edge=3)
        plate.black(ring(x, y, 12, 25, 1.5).rotated(turn, (x, y)))
    for x, y in ((176, 546), (208, 558), (246, 566)):
        plate.solid(oval(x, y, 19, 14), 0.8, bump=0.5, halo=0)
    plate.white(blob("104,420! 92,300 112,210! 132,300 128,420!"), edge=3, halo=2)
    plate.white(
        line("484,430 484,310", 10) | limb("470,232 470,296 484,314 498,296 498,232", 4, 10, 10, 10, 4),
        edge=2.5,
        halo=2,
    )
    for view in (plate, plate.at(600, 0, flip=True)):
        view.black(limb("116,416 116,516", 20), halo=1.5)
        fingers(
            view,
            "74,500! 100,520! 116,490 112,446 86,442 72,466",
            "100,450 128,446 140,456; 100,468 130,465 142,474; 100,486 128,484 140,492;"
            " 100,503 124,502 134,508",
            18,
            bony=False,
        )
