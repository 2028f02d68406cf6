"""Condemned flats lean over the visitor, and each lit window has its tenant."""

from woodcuts.fields import down, noise
from woodcuts.parts import birds, buildings, ground, skies
from woodcuts.parts.figures import silhouette
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly


def _face(left: tuple[float, float], right: tuple[float, float], u: float, v: float) -> tuple[float, float]:
    """A point on a wall, from its top corners: u runs across, and v down towards the viewer."""
    x, y = left[0] + (right[0] - left[0]) * u, left[1] + (right[1] - left[1]) * u
    reach = 1 / (1 - v * 0.4)
    return 320 + (x - 320) * reach, -560 + (y + 560) * reach


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.16 + noise(170, 34, 3) * 0.3 + down((200, 0), (520, 0.6)), -14)
    skies.moon(plate, 430, 150, 104)
    buildings.skyline(plate, 570, 120, modern=True, seed=8)
    plate.black(
        poly("270,100 272,50 330,44 372,66 374,110") | line("300,50 298,4", 4) | line("282,20 316,14", 3),
        halo=2,
    )
    walls = (((196, 116), (340, 78), 5, 0.95), ((340, 78), (420, 126), 3, 0.1))
    for left, right, columns, tone in walls:
        wall = poly([_face(left, right, u, v) for u, v in ((0, 0), (1, 0), (1, 1.2), (0, 1.2))])
        plate.flat(wall, tone + noise(9, 110) * 0.3 * tone, 92, edge=3, halo=2)
        for row in range(14):
            for column in range(columns):
                corners = ((0.16, 0), (0.84, 0), (0.84, 0.046), (0.16, 0.046))
                pane = poly(
                    [_face(left, right, (column + u) / columns, 0.035 + row * 0.075 + v) for u, v in corners]
                )
                x, y = _face(left, right, (column + 0.5) / columns, 0.062 + row * 0.075)
                if (row * row + column * 3 + columns) % 7 == 0:
                    plate.red(pane, edge=1.5)
                    plate.clipped(pane).black(
                        (oval(0, -3, 4, 5) | oval(0, 12, 9, 10)).at(x, y, 0.8 + row * 0.06)
                    )
                elif columns == 3:
                    plate.flat(pane, 0.45, 30, pitch=4)
                else:
                    plate.black(pane)
                    if (row + column * 2) % 4 == 0:
                        plate.clipped(pane).white(line([(x - 16, y + 8), (x + 16, y - 12)], 4))
    plate.black(ground.below("0,566 600,574"), halo=2)
    plate.black(poly("170,530 310,518 320,534 166,546"), halo=2)
    plate.red(poly("200,546 284,539 284,572 330,620 150,620 200,572"))
    silhouette(plate, 242, 590, 56, robed=False, halo=0)
    plate.black(limb("64,620 78,380 92,330 136,326", 12, 8, 6), halo=2.5)
    plate.white(oval(140, 334, 22, 9), edge=3, halo=1)
    for x, y, size in ((404, 84, 36), (476, 140, 50), (470, 200, 32)):
        birds.flying_crow(plate, x, y, size, turn=x % 30)
