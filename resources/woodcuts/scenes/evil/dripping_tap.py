"""A tap drips red, though its pipe has been sawn through."""

from woodcuts.fields import noise, rings, spot
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    wall = plate.at(300, 300, 1, -4)
    for row in range(-4, 4):
        for column in range(-3, 4):
            x, y = column * 150 - row % 2 * 75, row * 84
            if (row, column) not in ((1, -2), (-3, 2)):
                wall.flat(
                    rect(x + 6, y + 6, x + 144, y + 78).grown(4),
                    0.52 + spot(40, 0, 300) * 0.8 + noise(40, 160) * 0.15,
                    90,
                )
    plate.black(line("470,60 490,130 476,170 520,230", 3))
    tap = union(
        [
            limb("130,262 250,256", 62),
            oval(262, 254, 60, 54),
            limb("270,250 356,236 410,264 418,326", 66, 58, 54, 56) & rect(0, 0, 600, 326),
            rect(234, 150, 290, 230),
            rect(250, 110, 274, 160),
        ]
    )
    plate.shade(tap.moved(16, 26), 0.5, 45)
    plate.solid(limb("-40,300 40,290", 50) & rect(-50, 0, 44, 600), 0.3, 0, halo=3)
    plate.flat(oval(44, 290, 11, 26), 0.05, edge=2, halo=3)
    plate.solid(tap, 0.22, 0, contrast=1.5, halo=4, edge=4)
    plate.white(oval(106, 263, 15, 33), edge=3)
    plate.black(oval(105, 263, 8, 22))
    for left, top, right, bottom in ((150, 216, 190, 304), (220, 172, 304, 202), (384, 308, 452, 334)):
        plate.solid(rect(left, top, right, bottom), 0.55, 90, depth=8, edge=4, contrast=1.4)
    plate.solid(
        limb("180,126 262,116 344,104", 36, 16, 36) | limb("240,146 262,116 284,88", 34, 18, 28),
        0.25,
        0,
        contrast=1.5,
        halo=3,
        edge=4,
    )
    plate.white(oval(262, 110, 20, 14), edge=4)
    plate.white(strokes("226,244 240,222 270,214; 320,226 364,220 402,242; 398,270 402,286 402,304", 8))
    plate.solid(blob("-40,530! 150,506 400,500 640,520! 640,640! -40,640!"), 1, 0, depth=20, edge=5)
    plate.flat(oval(340, 600, 330, 66), 0.6, rings(418, 566, 0.25), red=True, edge=5, pitch=11)
    plate.solid(
        blob("396,334! 440,334! 426,356 428,384 458,432 450,468 418,482 386,468 378,432 408,384 410,356"),
        0.95,
        40,
        red=True,
        edge=4,
        halo=3,
    )
    plate.white(stroke("402,414 392,438 402,462", 8))
