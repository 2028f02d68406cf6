"""A saint blesses with six hands, no two of which came from the same person."""

import math

from woodcuts.fields import down, rays, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, faces, figures, fire, hands, interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

# Elbow, wrist, size, gesture and skin tone; a tone of 0 is bare bone.
_ARMS: tuple[tuple[tuple[int, int], tuple[int, int], int, hands.Gesture, float], ...] = (
    ((196, 390), (128, 270), 138, "pray", 0.95),
    ((506, 396), (578, 290), 150, "open", 0),
    ((200, 520), (118, 478), 122, "open", 0.62),
    ((510, 530), (602, 500), 88, "open", 1),
    ((226, 610), (146, 680), 132, "cup", 0),
    ((480, 624), (556, 690), 156, "open", 0.88),
)


def _church(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0, 44, 3)
    plate.solid(buildings.arch(350, 900, 470, 890, True), 0.3, 90, depth=14)
    light = buildings.arch(350, 880, 410, 830, True)
    plate.white(light, edge=5)
    leads = union(
        line([(x, 0), (x + side * 560, 900)], 1.6) for x in range(-500, 1200, 38) for side in (-1, 1)
    )
    plate.black((leads | line("280,200 280,880", 8) | line("420,200 420,880", 8)) & light)
    interiors.flagstones(plate, rect(-40, 990, 740, 1240), (350, 700), 0.8, 170)
    plate.shade(
        rect(-40, 990, 740, 1240), 1 - spot(370, 1150, 260, 60) * 1.3 - down((990, 0.7), (1080, 0)), 0
    )


def _arm(
    plate: Plate,
    elbow: tuple[int, int],
    wrist: tuple[int, int],
    size: int,
    gesture: hands.Gesture,
    skin: float,
) -> None:
    side = 1 if wrist[0] > 350 else -1
    angle = math.degrees(math.atan2(wrist[1] - elbow[1], wrist[0] - elbow[0]))
    shoulder, cuff = (350 + side * 50, 440 + (elbow[1] - 400) * 0.25), polar(*wrist, angle, -34)
    hands.hand(
        plate,
        *wrist,
        size,
        gesture,
        angle if abs(wrist[1] - 490) > 30 else -90 + side * 52,
        flip=side < 0,
        bony=not skin,
        tone=skin or 0.95,
        arm=0.4,
    )
    sleeve = limb([shoulder, elbow], 62, 54) | limb([elbow, polar(*cuff, angle, -16)], 54, 46)
    sleeve |= blob([elbow, cuff, (cuff[0] - side * 6, cuff[1] + 62), (elbow[0] - side * 10, elbow[1] + 30)])
    plate.solid(sleeve, 0.12, angle, halo=3, contrast=0.8)
    plate.white(
        union(
            stroke([shoulder, (elbow[0], elbow[1] + drop), (cuff[0] - side * 10, cuff[1] + drop * 3)], 3)
            for drop in (2, 13)
        )
        & sleeve
    )
    plate.white(limb("0,-22 4,0 0,22", 12).at(*cuff, 1, angle), edge=2)
    # Each relic still wears its tag.
    tag = wrist[0] + side * 6, wrist[1] + 56
    plate.white(line([wrist, tag], 4), edge=1)
    plate.white(poly("0,0 9,8 9,32 -9,32 -9,8").at(*tag, 1, -side * 10), edge=1.5)


def cut(plate: Plate) -> None:
    _church(plate)
    plate.black(oval(350, 262, 134), halo=3)
    plate.flat(oval(350, 262, 128), 0.68 + spot(350, 262, 90) * 0.4, rays(350, 262, 100), red=True, pitch=7)
    plate.black(
        ring(350, 262, 112, width=3) | union(oval(*polar(350, 262, a, 120), 3.5) for a in range(0, 360, 10))
    )
    for arm in reversed(_ARMS):
        _arm(plate, *arm)
    figures.drapery(
        plate,
        "300,380 256,480 250,700 214,920 150,1130",
        "400,380 446,480 470,700 486,920 560,1124",
        0.14,
        seed=3,
    )
    for x, turn in ((280, 116), (352, 96), (424, 66)):
        foot = plate.at(x, 1124, 1, turn - 90)
        foot.solid(
            blob("-13,-10 13,-10 19,26 22,48 0,52 -20,44 -17,20")
            | union(oval(16 - i * 8.5, 54 - i * i * 0.7, 6 - i * 0.5, 9) for i in range(5)),
            0.98,
            0,
            pitch=4,
            contrast=0.5,
        )
        foot.black(strokes("10,42 11,52 11,62; 2,44 3,52 3,61; -6,42 -5,50 -5,58; -13,40 -13,46 -13,53", 2.2))
    figures.drapery(
        plate,
        "316,400 312,560 322,760 280,960 256,1132",
        "388,400 398,560 424,760 424,960 452,1130",
        0.95,
        seed=8,
    )
    plate.solid(limb("270,630 356,660 452,626", 12), 0.85, 60, pitch=4)
    plate.white(
        union(oval(x, y, 6, 8) for x, y, _ in along("286,644 270,740 278,820 300,760 298,650", 17)), edge=1.6
    )
    face = faces.Face("woman", "asleep", age=0.2, gaunt=0.3, hat="wimple", hat_tone=0.9)
    faces.head(plate, 348, 282, 142, face, turn=-9, flip=True)
    for x, y, scale in ((60, 1090, 1), (100, 1110, 0.7), (640, 1110, 0.9)):
        candle = plate.at(x, y, scale)
        fire.candle(candle, 130, lit=False)
        candle.white(blob("0,-134 -12,-154 -4,-176 4,-200! 7,-174 12,-152"), edge=2)
