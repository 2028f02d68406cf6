"""A rope ladder hangs in a shaft, and its lowest rungs are bones."""

from woodcuts.fields import down, noise, rings
from woodcuts.parts import buildings, hands, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, strokes


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.12, 52, seed=7)
    pit = blob("130,-40! 470,-40! 500,200 540,400 620,640! -20,640! 70,400 110,200").ragged(14, 40)
    plate.black(pit)
    plate.flat(
        pit,
        down((300, 0.05), (440, 0.25), (600, 0.95)) + noise(90, 40) * 0.1,
        rings(320, 720, 0.6),
        red=True,
        pitch=9,
    )
    for x, y, angle, flip in ((96, 560, -62, True), (512, 540, -118, False)):
        hands.hand(plate, x, y, 130, "claw", angle, flip=flip, tone=0.02, arm=1, talons=True)
    left = "240,-30 214,110 188,230 180,350 200,480 240,640"
    right = "396,-30 396,110 392,230 398,350 416,480 440,640"
    for course in (left, right):
        plate.black(limb(course, 30))
        props.rope(plate, course, 22)
    for x, y, end in ((228, 44, 396), (208, 138, 395), (188, 232, 392)):
        rung = plate.at(x, y, 1, 5)
        rung.black(rect(-34, -20, end - x + 34, 22))
        rung.solid(rect(-30, -16, end - x + 30, 16), 0.95, 0, depth=12, halo=0)
        rung.black(strokes("20,-4 70,-7 120,-2; 60,5 110,3 160,6", 3))
    for y, x, end in ((328, 180, 398), (426, 190, 410), (524, 210, 424)):
        femur = limb([(x - 20, y), ((x + end) / 2, y + 6), (end + 20, y + 18)], 36, 22, 34)
        femur |= (
            oval(x - 30, y - 13, 18)
            | oval(x - 32, y + 12, 17)
            | oval(end + 32, y + 6, 17)
            | oval(end + 28, y + 31, 18)
        )
        plate.black(femur.grown(4))
        plate.solid(femur, 1, 80, halo=0, contrast=0.8)
    for x, y in (
        (228, 44),
        (208, 138),
        (188, 232),
        (182, 329),
        (192, 427),
        (212, 525),
        (396, 58),
        (395, 154),
        (392, 250),
        (396, 344),
        (408, 442),
        (422, 540),
    ):
        for dx in (-9, 0, 9):
            plate.white(limb([(x + dx + 4, y - 19), (x + dx - 4, y + 19)], 12), edge=2.4)
