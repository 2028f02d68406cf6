"""Maureen stands between her nets, in rollers, and takes down the time."""

from woodcuts.fields import noise
from woodcuts.geometry import polar
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate = plate.lit(0.7, -0.3)
    coat = blob("256,320! 344,320! 430,366 462,490 470,640! 130,640! 138,490 170,366")
    plate.solid(coat, 0.8, 80, cross=False)
    quilting = union(line([(x, 300), (x + 340, 640)], 1.8) for x in range(-200, 500, 44))
    plate.black(quilting.paired(300) & coat)
    p = plate.at(300, 204, 2.35, 4)
    neck(p.clipped(oval(0, 40, 24, 34)), 14)
    p.solid(oval(0, -20, 42, 38), 0.55, 90, pitch=4)
    face = Likeness(
        (30, 31, 31, 27, 22, 12),
        -14,
        0.85,
        0.8,
        lids=0.7,
        gaze=(0.9, 0),
        brows=(-6, -11),
        brow_width=0.9,
        nose=(20, 4.5, 15),
        mouth=(32, 7, 2),
        lips=0.1,
        ears=0.7,
    )
    head = Head(p, face)
    p.red(head.on(limb("5,-2 9,7 20,7 28,-8 16,-6 5,-2", 2.8).paired() | line("-5,-2 5,-2", 2)), edge=0.8)
    for angle in range(-165, 0, 30):
        roller = p.at(*polar(-2, -12, angle, 35), 1, angle + 90)
        roller.solid(rect(-9, -8, 9, 8), 0.8, 90, pitch=4, halo=0, edge=2, cross=False)
    book = plate.at(270, 506, 1, -10)
    book.white(rect(-84, -70, 84, 100), edge=3, halo=2)
    book.black(union(ring(x, -70, 4, 9) for x in range(-70, 80, 20)))
    book.black(union(stroke([(-68, y), (-30, y - 3), (10, y + 2), (56, y)], 3) for y in range(-40, 90, 18)))
    plate.black(limb("320,520 400,420", 5, 11, 11), halo=2)
    fingers(
        plate,
        "430,560! 452,516! 420,480 386,482 390,530",
        "396,484 366,470 348,486; 392,500 366,496 356,508; 394,518 372,518 366,528",
        17,
    )
    for view in (plate, plate.at(600, 0, flip=True)):
        net = blob("-20,-20! 220,-20! 150,150 84,340 110,640! -20,640!")
        view.flat(net, 0.75 + noise(12, 400) * 0.4, 96, pitch=5, halo=1)
        view.white(union(oval(x, y, 9) for x, y, _ in net.rim(17)), edge=2)
