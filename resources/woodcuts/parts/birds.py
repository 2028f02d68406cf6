"""Birds. Each faces right; those that perch or stand have their feet on the origin."""

import numpy as np

from woodcuts.fields import rays
from woodcuts.geometry import curve
from woodcuts.parts.beasts import pelt
from woodcuts.parts.hands import carve, fine
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, stroke, strokes, union


def wing(p: Plate, roots: str, tips: str, count: int = 11, tone: float = 0.1, width: float = 9) -> None:
    """Rows of feathers, which run from points along one curve to points along another."""
    t = np.linspace(0, 1, count)
    starts, ends = (guide[(t * (len(guide) - 1)).astype(int)] for guide in (curve(roots), curve(tips)))
    rows = (1, 0.58, 0.3) if width * p.scale > 9 else (1,)
    for reach in rows:
        feathers = [
            limb(
                [a, a + (b - a) * reach * 0.7, a + (b - a) * reach],
                width * 0.9,
                width,
                width * (0.25 if reach == 1 else 0.5),
            )
            for a, b in zip(starts, ends, strict=True)
        ]
        if tone < 0.3:
            p.black(union(feathers), halo=1.5 * (reach == 1))
        seams = Shape()
        for feather in feathers:
            if tone >= 0.3:
                p.solid(feather, tone, 40, pitch=4, edge=1.3, halo=0, contrast=0.5, cross=False)
            seams = (seams - feather) | (feather - feather.moved(0, -fine(p, 0.7, 1.2)).grown(0.1))
        if tone < 0.3 and width * p.scale > 5:
            p.white((seams & union(feathers).grown(-fine(p, 0.6, 1))) - limb(roots, width * 1.5))


def _beak_and_eye(p: Plate, cry: bool, red: bool) -> None:
    lower = blob("5,0! 25,2! 6,6").rotated(24 * cry, (5, 2))
    p.black(blob("5,-6! 18,-4 28,2! 5,1.5!") | lower)
    p.white(stroke("9,-3.4 17,-2.4 24,0.4", fine(p, 0.8, 0.9)))
    (p.red if red else p.white)(oval(1, -3, fine(p, 2.2)))
    p.black(oval(1.3, -3, 1.1))


def crow(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    *,
    flip: bool = False,
    cry: bool = False,
    red_eyes: bool = False,
) -> None:
    """A perched crow of that height."""
    p = plate.at(x, y, size / 100, 0, flip)
    p.black(
        union(
            limb(f"{at - 3},-30 {at - 6},-17! {at},-2", 7, 3, 2.4)
            | strokes("-9,2 0,-2 13,2; -2,-2 5,0 8,5", 2.8).moved(at, 0)
            for at in (0, 11)
        ),
        halo=1,
    )
    wing(p, "-22,-38 -20,-34 -16,-30", "-64,-10 -61,-4 -54,-1", 4, width=7)
    body = blob("24,-99 35,-94 36,-80 32,-62 22,-40 2,-26 -26,-26 -24,-48 -2,-72 10,-84 14,-94")
    carve(p, body | oval(28, -74, 6, 9).furry(7, 3, 100), 0.08, 130, p.scale * 100, contrast=0.55)
    wing(p, "14,-54 13,-64 4,-68", "-16,-30 -46,-20 -30,-44", 7, width=8)
    _beak_and_eye(p.at(28, -89), cry, red_eyes)


def flying_crow(
    plate: Plate,
    x: float,
    y: float,
    span: float,
    *,
    turn: float = 0,
    flip: bool = False,
    down: bool = False,
    red_eyes: bool = False,
) -> None:
    """A crow on the wing, about that wide, with x, y at its middle. `down` is the other half of the beat."""
    p = plate.at(x, y, span / 130, turn, flip)
    wing(p, "2,-2 16,-18 18,-34", "-18,-12 -8,-52 36,-76", 9, width=8)
    wing(p, "-18,0 -18,3 -16,5", "-56,-2 -56,10 -48,20", 5, width=8)
    body = blob("36,-9 41,-2 33,6 16,14 -8,13 -26,4 -8,-6 14,-8 26,-8")
    carve(p, body, 0.06, 10, p.scale * 80, contrast=0.5)
    if down:
        wing(p, "-4,4 10,20 12,40", "-26,18 -22,52 4,80", 11, width=8)
    else:
        wing(p, "-2,0 8,-20 -2,-42", "-30,-8 -46,-44 -26,-84", 11, width=8)
    _beak_and_eye(p.at(33, -2, 0.85), False, red_eyes)


def owl(plate: Plate, x: float, y: float, size: float, *, tone: float = 0.6, red_eyes: bool = False) -> None:
    """An eared owl of that height, seen from the front."""
    p = plate.at(x, y, size / 100)
    wing(p, "-6,-16 0,-16 6,-16", "-9,12 0,15 9,12", 4, tone * 0.7, 7)
    body = oval(0, -38, 24, 35) | oval(0, -74, 23, 19) | blob("6,-90! 16,-95 25,-105! 22,-82!").paired()
    carve(p, body, tone, 80, p.scale * 90)
    pelt(p, oval(0, -36, 17, 26), tone, 7, 90)
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        wing(q, "18,-52 21,-54 23,-50", "13,-10 20,-2 28,-20", 4, tone * 0.75, 7)
        q.flat(oval(10.5, -73, 11.5, 12), 0.68, rays(10, -74, 9), pitch=4, edge=1.6)
        q.black(oval(10, -74, 6.6))
        (q.red if red_eyes else q.white)(oval(10, -74, 5.2))
        q.black(oval(10, -74, 3) | stroke("0,-72 9,-80 24,-90", 4))
        q.white(union(limb([(8, -6), (at, -1), (at, 3)], 4, 3.4, 1) for at in (4, 8, 12)), edge=1.1)
    p.black(poly("0,-75 3.2,-68 0,-59 -3.2,-68"), halo=1)


def heron(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    *,
    flip: bool = False,
    tone: float = 0.85,
    red_eyes: bool = False,
) -> None:
    """A standing heron of that height."""
    p = plate.at(x, y, size / 100, 0, flip)
    legs = limb("-3,-42 -6,-23! -4,0", 3, 1.7, 1.4) | limb("1,-42 3,-24! 7,0", 3, 1.7, 1.4)
    p.black(legs | strokes("-10,0 -4,-1 5,0; 2,0 8,-1 16,0", 1.6), halo=1)
    p.black(strokes("14,-98 4,-98 -6,-92; 14,-97 5,-95 -2,-88", 1.6))
    neck = limb("6,-58 15,-66 14,-76 9,-85 11,-94 17,-96", 14, 8, 5.4, 5, 6, 6.6)
    body = blob("12,-62 0,-66 -14,-56 -27,-35! -8,-39 8,-47") | neck | oval(13, -59, 3.6, 6).furry(10, 2, 95)
    carve(p, body, tone, 130, p.scale * 60)
    wing(p, "4,-53 3,-59 -2,-62", "-14,-39 -29,-32 -22,-47", 7, tone * 0.7, 4.6)
    p.black(poly("19,-98.4 40,-92 19,-93.6"), halo=1)
    p.black(stroke("20,-98 14,-98.6 9,-96", 2))
    (p.red if red_eyes else p.black)(oval(17, -96, fine(p, 0.9)))
