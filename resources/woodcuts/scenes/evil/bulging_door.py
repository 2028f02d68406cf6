"""A bathroom door bows outward, and water jets from its keyhole and edges."""

from itertools import pairwise

from woodcuts.fields import noise, rays, rings, spot
from woodcuts.parts import seepage
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, union


def _bowed(left: float, top: float, right: float, bottom: float) -> Shape:
    """A rectangle on the door, which runs from -1 to 1 each way and swells in the middle."""
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    outline = []
    for start, end in pairwise(corners):
        for k in range(12):
            u, v = (a + (b - a) * k / 12 for a, b in zip(start, end, strict=True))
            swell = 1 - v * v
            outline.append(
                (
                    290 + u * 104 * (1 + swell * (0.44 - 0.27 * u * u)) + swell * 12,
                    282 + v * 222 * (1 + 0.2 * swell * (1 - u * u * 0.7)) + v * (1 - u * u) * 8,
                )
            )
    return poly(outline)


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.05 + spot(290, 260, 240, 300) * 0.22, 90, pitch=6)
    plate.white(line("-40,340 150,340", 4) | line("430,340 640,340", 2) | line("-40,474 640,474", 3))
    plate.flat(
        rect(-40, 500, 640, 640),
        0.14 + spot(280, 540, 220, 60) * 0.36 + noise(60, 6) * 0.2,
        rings(290, 490, 0.25),
        pitch=7,
    )
    plate.flat(rect(152, 26, 428, 502), 0.6, 90, edge=3, halo=1, pitch=7)
    plate.flat(rect(146, 22, 434, 46), 0.7, 0, edge=3)
    plate.black(rect(174, 48, 406, 506))
    door = _bowed(-1, -1, 1, 1)
    plate.black(door.moved(14, 4).grown(5))
    tone = 0.2 + spot(266, 250, 130, 220) * 0.95
    plate.flat(door, tone, rings(262, 262, 1.7), edge=3, pitch=5)
    for left, right in ((-0.72, -0.13), (0.13, 0.68)):
        for top, bottom in ((-0.86, -0.06), (0.2, 0.84)):
            plate.black(_bowed(left, top, right, bottom))
            plate.white(_bowed(left + 0.06, top + 0.03, right - 0.015, bottom - 0.01))
            plate.flat(
                _bowed(left + 0.11, top + 0.05, right - 0.08, bottom - 0.04),
                tone - 0.14,
                rings(262, 262, 1.7),
                edge=1.6,
                pitch=5,
            )
    plate.black(
        line("300,196 304,230 298,252 306,286 299,312 304,350 300,384", 3.5) | stroke("302,240 302,330", 8)
    )
    plate.white(oval(296, 124, 40, 27), edge=3.5, halo=1)
    plate.black(
        blob("270,120! 322,120! 316,134 296,137 276,134")
        | line("280,134 277,141", 3)
        | line("312,134 315,141", 3)
        | limb("276,120 277,109 286,110", 2.6)
    )
    plate.black(rect(170, 110, 186, 146) | rect(168, 410, 184, 446), halo=1.5)
    plate.red(limb("402,256 402,320", 42), edge=3, halo=1)
    plate.solid(oval(405, 256, 16), 0.95, pitch=4, halo=0)
    for k, (x, y, angle) in enumerate(
        ((182, 90, 205), (168, 220, 190), (172, 370, 185), (402, 76, -30), (422, 176, -14))
    ):
        plate.white(seepage.spray(x, y, angle, 140, k))
    plate.black(seepage.drips("196,62 290,54 388,62", 36, 16, 3))
    plate.flat(
        blob("186,506! 290,514 396,506! 440,544! 290,562 140,544!").ragged(5, 9),
        0.75 + noise(8, 40) * 0.3,
        rays(290, 400, 140),
        pitch=7,
    )
    plate.black(oval(402, 298, 8) | poly("402,298 394,324 410,324"))
    plate.white(union(ring(506, 556, r, r * 0.24, 3) for r in (30, 56, 84)))
    seepage.jet(plate, "404,300 456,316 494,410 506,550", 6, 36)
    plate.white(seepage.splash(506, 556, 56))
