"""Odo strides by with his nose in the air, crusted with badges. His other cards borrow his kit."""

import random

from woodcuts.fields import down, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import bones, buildings, figures, ground, skies
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def badge(p: Plate, kind: int) -> None:
    """A shell, cross, medal, key or heart, about 40 across."""
    match kind % 5:
        case 0:
            p.white(
                union(limb([(0, 14), polar(0, 12, a, 27)], 5, 12) for a in range(-150, -20, 20))
                | rect(-10, 10, 10, 20),
                edge=1.4,
            )
            p.black(union(stroke([(0, 14), polar(0, 12, a, 30)], 2) for a in range(-140, -30, 20)))
        case 1:
            p.white(limb("0,-18 0,20", 9) | limb("-13,-5 13,-5", 9), edge=1.2)
            p.black(oval(0, -5, 2.4))
        case 2:
            p.white(oval(0, 0, 19), edge=1.2)
            p.black(ring(0, 0, 14, width=2) | oval(0, -4, 5) | blob("-8,10! 0,2 8,10!"))
        case 3:
            p.white(
                ring(0, -13, 8, width=5) | line("0,-6 0,22", 5) | line("0,19 11,19", 5) | line("0,11 9,11", 4)
            )
        case _:
            p.white(blob("0,-8! 10,-17 18,-6 0,20! -18,-6 -10,-17"), edge=1.2)
            p.black(strokes("0,-4 0,12; -7,2 7,2", 3))


def crust(plate: Plate, area: Shape, size: float = 1) -> None:
    rng = random.Random(2)
    left, top, right, bottom = area.bounds()
    pinned: list[tuple[float, float]] = []
    for x, y in area.scatter(min(14 * size, right - left, bottom - top)):
        if all((x - u) ** 2 + (y - v) ** 2 > (41 * size) ** 2 for u, v in pinned):
            pinned.append((x, y))
            badge(
                plate.at(x, y, size * rng.uniform(0.8, 1), rng.uniform(-25, 25)),
                rng.choice((0, 0, 1, 2, 2, 3, 4)),
            )


def sleeve(plate: Plate, course: str) -> None:
    """A black arm from shoulder to wrist, puffed and slashed at the top."""
    stations = along(course, 30)
    puffs = union(oval(x, y, 32, 46 - i * 4, a) for i, (x, y, a) in enumerate(stations[1:4:2]))
    plate.solid(limb(course, 70, 60, 40) | puffs, 0.1, 30, halo=3, contrast=0.7)
    slashes = union(stroke([(-22, k), (0, k * 1.4), (22, k)], 7) for k in (-21, -7, 7, 21))
    plate.white(union(slashes.at(x, y, 1, a) for x, y, a in stations[1:4:2]))
    x, y, a = stations[-1]
    plate.white(union(oval(6, k, 13, 7) for k in (-18, -6, 6, 18)).at(x, y, 1, a), edge=2)


def boot(p: Plate, red: bool = True) -> None:
    """Stands on its origin, toe to the right: 230 tall."""
    leather = blob(
        "-50,-200! 44,-200! 34,-130 32,-84 70,-52 126,-42 150,-52!"
        " 142,-20 100,-6 -42,-16! -48,-46 -38,-84 -50,-140"
    )
    creases = strokes(
        "34,-92 6,-84 -30,-94; 38,-76 12,-68 -14,-72; 32,-112 4,-104"
        " -24,-114; 76,-50 68,-36 72,-24; 90,-46 84,-34 86,-24",
        3.4,
    )
    p.solid(
        leather, 0.8 if red else 0.15, 10, red=red, pitch=5, edge=3.5, halo=0, relief=[(creases.grown(3), -1)]
    )
    (p.black if red else p.white)(creases | stroke("-44,-62 -14,-50 -6,-22", 2.4))
    p.black(blob("-46,-22! 20,-18 100,-12 144,-28! 140,-12 100,2 30,-4 -2,-8! -4,4! -44,4!"), halo=1.5)
    p.white(union(oval(x, y, 2, 1) for x, y, _ in along("-38,-15 20,-12 100,-6 134,-16", 8)))
    cuff = blob("-62,-226! 0,-220 58,-230! 60,-190 54,-156! 20,-168! -4,-150! -30,-168! -62,-156! -66,-190")
    p.black(cuff.moved(0, 7) & leather)
    p.solid(cuff, 0.85 if red else 0.7, 80, red=red, pitch=5, edge=3, halo=0, depth=30)
    p.black(union(oval(x, y, 1.3, 2.2) for x, y, _ in along("-54,-212 0,-207 52,-216", 8)))
    p.black(limb("-38,-76 0,-60 44,-66", 10))
    p.white(rect(-4, -72, 16, -50) - rect(1, -67, 11, -55), edge=0.8)


def odo(p: Plate, shouting: bool = False) -> None:
    """His hatted head in profile, facing right, with a face 170 tall."""
    p.solid(blob("-66,30! 30,50! 30,130! -90,124!"), 0.85, 10, pitch=4.5, halo=0)
    face = blob(
        "-30,-80 44,-76 56,-34 58,-20! 90,-2 122,4 116,22 70,32! 74,46!"
        " 62,52! 68,60! 58,68! 70,88 48,102 20,106 -20,80 -60,30"
    )
    p.solid(
        face,
        1 - spot(6, 44, 24, 30) * 0.5 - spot(20, -44, 60, 24) * 0.6 - spot(10, 98, 40, 14) * 0.5,
        50,
        depth=22,
        contrast=0.6,
        pitch=4,
        halo=0,
        edge=3.2,
    )
    p.black(
        strokes("14,-36 32,-52 54,-42; 66,10 58,22 70,30; 54,18 38,34 32,54; 50,98 26,92 8,78", 4)
        | oval(82, 22, 9, 3.5, -10)
    )
    if shouting:
        p.black(blob("74,46! 52,48 34,40! 44,64 64,70!"))
        p.white(poly("70,48 44,46 46,53 68,55") | oval(36, -16, 14, 13), edge=1.4)
        p.black(oval(39, -17, 4))
    else:
        p.black(
            strokes("66,52 50,53 36,44; 18,-16 34,-8 52,-16", 5.5)
            | strokes("20,-22 36,-28 52,-22; 22,-2 36,2 48,-2", 2.4)
        )
    hair = blob("10,-70! -6,-20 -12,40 -30,74 -74,80 -96,56! -80,20 -76,-60!")
    p.black(hair, halo=1.5)
    p.white(
        strokes(
            "-8,-50 -22,10 -36,62; -26,-50 -38,10 -52,66; -44,-50 -54,14 -70,62; -62,-50 -68,14 -84,52", 3
        )
    )
    p.solid(blob("-74,-70! -64,-140 -10,-160 40,-136 54,-70!"), 0.15, 0, halo=2.5)
    p.solid(blob("-170,-26! -90,-76 20,-90 70,-130 120,-150! 128,-104 70,-66 -50,-50"), 0.12, 0, halo=2.5)
    badge(p.at(88, -106, 1.15, 20), 0)
    for kind, x, y in ((1, -36, -118), (2, 8, -120)):
        badge(p.at(x, y, 0.8), kind)


def _country(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.55), (330, 0.9)), 0, pitch=7)
    skies.cloud(plate, 600, 250, 260, seed=3)
    skies.cloud(plate, 40, 330, 220, seed=5)
    buildings.church(plate.at(630, 960, 0.22), lit=False)
    ground.hill(plate, "0,900 200,950 480,975 700,950", 0.7, 0.3, 140)
    for i in range(4):
        figures.silhouette(plate, 280 + i * 38, 968 + i * 3, 78 - i * 9, "walk" if i % 2 else "stoop", halo=0)
    ground.cobbles(plate, ground.below("0,1050 350,1040 700,1056"), 74, 0.92)
    plate.shade(oval(330, 1110, 260, 26), 0.2, 0)
    bones.skull(plate, 606, 1122, 88, turn=30, jaw=False, flip=True)


def cut(plate: Plate) -> None:
    _country(plate)
    cloak = blob("290,330! 200,400 110,520 20,600! 50,680! 30,740! 100,760! 120,820! 260,780 360,500")
    plate.solid(cloak.ragged(5, 24), 0.25, 60, folds=50, hang=125, depth=40, halo=3)
    for leg in ("290,720 250,850 196,930", "370,720 452,806 480,900"):
        plate.solid(limb(leg, 110, 78, 64), 0.5, 90, pitch=11, cross=False, contrast=0.5)
    boot(plate.at(104, 1040, 0.95, 40))
    boot(plate.at(520, 1092, 0.95, -10))
    plate.solid(limb("590,200 626,700 676,1120", 15), 0.3, 80, halo=2)
    plate.solid(oval(590, 196, 20) | oval(594, 250, 15), 0.6, 0, pitch=4)
    plate.black(line("596,262 634,296", 3))
    plate.solid(oval(640, 314, 17) | oval(648, 356, 31), 0.85, 0, pitch=4)
    hand(plate, 562, 468, 92, "grip", -10)
    sleeve(plate, "400,400 480,490 550,470")
    coat = blob("270,340! 370,336! 440,420 476,540 456,650 480,770! 350,806 210,780! 250,640 256,520 236,420")
    plate.solid(coat, 0.08, 80, halo=3, contrast=0.6)
    crust(plate, coat.grown(-20) - line("240,640 470,660", 50))
    plate.solid(limb("250,632 360,660 458,652", 20), 0.8, 90, pitch=4, halo=0)
    hand(plate, 232, 584, 92, "limp", 36)
    sleeve(plate, "272,400 160,500! 226,580")
    odo(plate.at(312, 226, 1.05, -30))
    plate.white(union(oval(x, y, 13, 21, a) for x, y, a in along("280,366 340,362 392,326", 20)), edge=2.5)
