"""A boy in a white suit raises a healing hand at the mouth of a tent."""

from woodcuts.fields import noise
from woodcuts.parts import (
    faces,
    hands,
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    skies.night(plate)
    for side in (plate.at(300, 0), plate.at(300, 0, flip=True)):
        for i in range(6):
            reach = i * 62
            stripe = blob(
                f"{i * 22},-40! {110 + reach},130 {235 + reach},380! {250 + reach},640! 700,640! 700,-40!"
            )
            side.flat(stripe, 0.8 + noise(40, 200, seed=i) * 0.25, 65, edge=3, red=i % 2 == 0)
        side.black(limb("225,385 320,370", 12), halo=2)
    boy = plate.at(305, 250)
    boy.white(ring(0, -112, 74, 19, width=9))
    boy.solid(limb("-62,130 -128,178 -142,92", 60, 54, 44), 0.92, 20, edge=3)
    hands.hand(boy, -143, 76, 104, "open", -96, flip=True)
    boy.white(poly("-168,70 -118,66 -116,90 -166,94"), edge=3)
    boy.solid(blob("-30,92! 30,92! 92,114 116,190 122,400! -92,400! -86,200 -84,116"), 0.95, 70, edge=3)
    boy.black(poly("-30,92 30,92 2,215"))
    boy.black(
        line("-38,98 -56,142 -38,148 -46,164 2,225 48,164 40,148 58,142 38,98", 4) | line("2,225 4,400", 4)
    )
    boy.black(
        oval(-10, 250, 6) | oval(-10, 295, 6) | strokes("-128,150 -112,160 -104,178; 84,150 80,200 86,250", 5)
    )
    faces.head(
        boy,
        0,
        -4,
        188,
        faces.Face("child", "stare", 0, 0.1, "short", eyes="blank"),
        "front",
        turn=-4,
        neck=False,
    )
    boy.red(poly("0,100 30,90 30,124 0,114").paired() | oval(0, 107, 9), edge=2)
    book = boy.at(62, 228, 1, 14)
    book.white(rect(-40, -56, 52, 64), edge=3)
    book.black(rect(-46, -62, 44, 58), halo=1)
    book.white(line("0,-44 0,24", 9) | line("-22,-22 22,-22", 9))
    hands.hand(boy, 108, 310, 82, "grip", -140, flip=True, sleeve=0.92)
    for x, y, angle, flip in ((90, 590, -62, False), (195, 640, -78, False), (520, 600, -120, True)):
        hands.hand(plate, x, y, 130, "claw", angle, flip=flip, tone=0.1, arm=0.8)
