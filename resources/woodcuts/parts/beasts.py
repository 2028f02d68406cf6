"""Beasts in profile. Each stands on the origin, faces right, and is about 100 high at the shoulder."""

import random
from collections.abc import Sequence
from typing import Literal

import numpy as np

from woodcuts.fields import spot
from woodcuts.geometry import Point, Points, along, curve, polar
from woodcuts.parts.faces import tresses
from woodcuts.parts.hands import carve, fine
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, stroke, strokes, union

_PAW = blob("-5,-8 4,-8 10,-5 12,0! -5,0!")
_HOOF = poly("-3,-6 3,-6 6.5,0 -3.6,0")


def _leg(joints: str, widths: Sequence[float], foot: Shape) -> Shape:
    """Straight bones with a knob at each joint. The foot stands four units below the last."""
    path = [tuple(map(float, joint.split(","))) for joint in joints.split()]
    bones = [
        limb(
            path[i : i + 2], widths[i], (widths[i] + widths[i + 1]) * (0.42 if i > 1 else 0.5), widths[i + 1]
        )
        for i in range(len(path) - 1)
    ]
    return union([*bones, foot.moved(path[-1][0], path[-1][1] + 4)])


def pelt(p: Plate, shape: Shape, tone: float, length: float, sweep: float, seed: int = 0) -> None:
    """Tufts of hair over a shaded form, combed towards the sweep angle."""
    rng, length = random.Random(seed), fine(p, min(length, 44 / p.scale), 12)
    tufts = []
    for x, y in shape.scatter(length * 0.8, seed):
        lie = sweep + rng.uniform(-10, 10)
        for shift in (0, length * 0.17):
            root = polar(x, y, lie + 90, shift)
            hair = [root, polar(*root, lie + 10, length / 2), polar(*root, lie - 4, length - shift)]
            tufts.append(stroke(hair, fine(p, length * 0.055, 1.2)))
    hairs = union(tufts)
    p.black(hairs.moved(0, fine(p, length * 0.07)) & shape)
    if tone < 0.55:
        p.lighten(hairs & shape, 1)


def _hide(
    p: Plate, body: Shape, far: Shape, muscles: Shape, marks: str, tone: float, face: Point, lie: float = 115
) -> None:
    """The far legs in shadow, then all the rest as one form."""
    carve(p, far, tone * 0.55, 20, p.scale * 90, contrast=0.5)
    carve(p, body, tone + spot(*face, 24) * 0.2, lie, p.scale * 100, [(muscles, 0.55)], contrast=0.7)
    lines = strokes(marks, fine(p, 1.1))
    if tone < 0.5:
        p.lighten(lines.moved(fine(p, 0.9), -0.4), 1)
    p.black(lines)


def _eye(p: Plate, x: float, y: float, radius: float, red: bool, slant: float = 20) -> None:
    almond = blob("-1.5,0! 0,-0.85 1.5,0! 0,0.8").at(x, y, fine(p, radius, 2.2), slant)
    p.black(almond.grown(fine(p, radius * 0.3, 1)))
    (p.red if red else p.white)(almond)
    p.black(oval(x, y, radius * (0.25 if red else 0.55), radius * 0.7))


def wolf(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    pose: Literal["stand", "snarl", "sit", "howl"] = "stand",
    *,
    flip: bool = False,
    tone: float = 0.32,
    hound: bool = False,
    red_eyes: bool = False,
) -> None:
    """A wolf, or a smooth and starving hound."""
    p, fore, hind = plate.at(x, y, size / 100, 0, flip), (28, 17, 9.5, 8), (38, 21, 9.5, 8)
    if pose in ("sit", "howl"):
        at = (30.0, -128.0, 1.0, -52.0 if pose == "howl" else 0.0)
        trunk = blob("14,-132 2,-104 -20,-76 -44,-42 -50,-12 -36,-1 -6,-8 8,-42 32,-58 44,-88 44,-118")
        near = (
            _leg("18,-80 17,-52 22,-22 23,-4", fore, _PAW) | limb("-36,-5 -6,-4", 10, 8) | _PAW.moved(-4, 0)
        )
        far, muscles = (
            _leg("26,-76 30,-52 36,-22 38,-4", fore, _PAW),
            oval(-23, -26, 25, 20, -35) | oval(17, -76, 13, 24),
        )
        tail, marks = "-42,-10 -62,-6 -80,-9 -94,-20", "-30,-48 -10,-46 -1,-30 -14,-10; 6,-84 5,-64 9,-48"
        ruff, ribs = oval(24, -104, 23, 30), (-12, -70)
    else:
        low = pose == "snarl"
        at = (76.0, -84.0, 1.0, 12.0) if low else (68.0, -112.0, 1.0, 6.0)
        neck = "50,-56 72,-64 72,-98 46,-106" if low else "54,-72 70,-96 58,-126 44,-114"
        trunk = blob(f"26,-105 -4,-98 -36,-100 -60,-91 -66,-72 -38,-68 -14,-62 16,-51 38,-55 {neck}")
        near = _leg("30,-80 27,-53 41,-24 50,-4" if low else "31,-80 26,-53 29,-22 31,-4", fore, _PAW)
        near |= _leg("-48,-79 -43,-53 -68,-29 -70,-4", hind, _PAW)
        far = _leg("28,-76 16,-52 12,-22 13,-4" if low else "36,-76 38,-52 45,-23 49,-4", fore, _PAW)
        far |= _leg("-44,-78 -28,-54 -46,-28 -40,-4", hind, _PAW)
        muscles = oval(-48, -73, 17, 24) | oval(30, -76, 14, 25, 10)
        tail, marks = "-58,-89 -78,-78 -90,-56 -100,-36", "-34,-88 -29,-72 -33,-56; 18,-88 15,-70 18,-54"
        ruff, ribs = oval(48, -84, 22, 24) if low else oval(48, -96, 20, 27, 25), (-14, -86)
    gape = pose in ("snarl", "howl")
    ear = "-16,-6! -21,-17 -24,-32! -10,-25 0,-16!" if gape else "-16,-10! -15,-24 -9,-36! -2,-26 1,-14!"
    skull = blob("-18,-6 -10,-17 6,-17 16,-10 28,-6 41,-3! 42,3 37,7! 14,9 4,19 -12,20") | blob(ear)
    hinge = 30 if pose == "snarl" else 17 if gape else 0
    jaw = blob("2,6! 36,7! 35,12 18,15 0,19").rotated(hinge, (6, 9))
    brush = limb(tail, *((7, 5, 3.5, 1.5) if hound else (9, 15, 16, 3)))
    coat = (
        Shape()
        if hound
        else union([ruff.furry(12, 4, 130), brush.furry(9, 3.5, 130), trunk.furry(5, 3.5, 155)])
    )
    if gape:
        p.red(poly([(6, 6), (30, 6), polar(6, 9, hinge, 24)]).at(*at), edge=1)
    ribbed = ";".join(
        f"{ribs[0] + i * 7},{ribs[1]} {ribs[0] + i * 7 - 3},{ribs[1] + 11}"
        f" {ribs[0] + i * 7 - 1},{ribs[1] + 22}"
        for i in range(4)
    )
    _hide(
        p,
        union([trunk, near, brush, coat, (skull | jaw).at(*at)]),
        far | blob(ear).moved(8, 0).at(*at),
        muscles,
        marks + f";{ribbed}" * hound,
        tone,
        at[:2],
        115 if hound else 140,
    )
    if not hound:
        pelt(p, (trunk | ruff | brush) - oval(18, 0, 24).at(*at) - muscles.grown(-8), tone, 11, 138)
    q = p.at(*at)
    q.lighten(skull.grown(-1), spot(24, 4, 20, 5) * 0.95 + spot(2, 11, 10, 7) * 0.6, -8, pitch=4)
    q.black(
        oval(40, -0.5, 3.8, 3.4)
        | strokes("38,7 22,8 8,10; 4,-12 12,-10 19,-5; -10,-14 -9,-22 -8,-28", fine(p, 1.5)) & skull.grown(1)
    )
    _eye(q, 11, -6.5, 2.6, red_eyes)
    if gape:
        upper = union(
            poly([(a - 1.7, 6.5), (a + 1.7, 6.5), (a - 0.4, 7 + b)])
            for a, b in ((33, 9), (28, 4), (23.5, 4), (19, 4.5))
        )
        lower = union(poly([(a - 1.7, 8), (a + 1.7, 8), (a, 7 - b)]) for a, b in ((32, 7), (26, 3), (21, 3)))
        fangs = upper | lower.rotated(hinge, (6, 9))
        q.black(fangs.grown(fine(p, 0.4, 1)))
        q.white(fangs)
        q.white(strokes("21,-6 23,-3 22,0; 26,-5 28,-2 27,1", fine(p, 0.8)))


def horse(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    *,
    flip: bool = False,
    tone: float = 0.75,
    gaunt: bool = False,
    red_eyes: bool = False,
) -> None:
    """A walking horse. A rider's hips belong at 0,-102."""
    p, fore, hind = plate.at(x, y, size / 100, 0, flip), (22, 14, 7.4, 6.4, 5), (32, 19, 8.4, 6.4, 5)
    tresses(p, "-50,-97 -62,-92 -62,-60 -62,-28", "-50,-99 -70,-94 -76,-62 -82,-32", tone > 0.8, 1.4, 5)
    trunk = blob(
        "20,-103 0,-95 -20,-96 -42,-101 -58,-90 -58,-68 -30,-62 -6,-54"
        " 24,-55 42,-63 49,-82 57,-102 64,-112! 70,-106"
        " 80,-98 85,-92 92,-93 95,-100 88,-114 77,-133 69,-138! 69,-149! 62,-139! 46,-132 32,-116"
    )
    near = _leg("32,-76 28,-56 28,-31 28,-10 30,-4", fore, _HOOF) | _leg(
        "-42,-80 -39,-58 -59,-35 -60,-11 -58,-4", hind, _HOOF
    )
    far = _leg("34,-74 40,-60 58,-46 55,-25 51,-20", fore, _HOOF) | _leg(
        "-38,-78 -28,-58 -40,-34 -32,-10 -29,-4", hind, _HOOF
    )
    marks = (
        "-28,-88 -25,-74 -30,-60; 22,-94 18,-76 21,-58; 52,-116 44,-98"
        " 38,-86; 63,-124 64,-113 74,-108; 93,-95 88,-97 83,-101"
    )
    if gaunt:
        marks += "".join(f";{at},-86 {at - 4},-74 {at - 2},-61" for at in range(-14, 16, 6))
    _hide(
        p,
        trunk | near,
        far,
        oval(-42, -78, 16, 21) | oval(32, -78, 12, 21) | oval(70, -118, 8, 10),
        marks,
        tone,
        (80, -112),
    )
    for a, b, _ in along("64,-139 46,-132 32,-117 22,-104", 5):
        tresses(
            p,
            f"{a},{b} {a - 5},{b + 3} {a - 6},{b + 16}",
            f"{a - 3},{b} {a - 9},{b + 3} {a - 11},{b + 14}",
            tone > 0.8,
            0.7,
            4,
        )
    p.black(oval(90.5, -101, 1.3, 2.2, -20) | _HOOF.moved(30, 0) | _HOOF.moved(-58, 0))
    _eye(p, 76, -123, 1.9, red_eyes, 40)


def boar(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    *,
    flip: bool = False,
    tone: float = 0.3,
    pig: bool = False,
    red_eyes: bool = False,
) -> None:
    """A bristling boar, or a bare pig."""
    p, fore, hind = plate.at(x, y, size / 100, 0, flip), (32, 20, 11, 8), (40, 22, 10, 8)
    back = "20,-90 -20,-93 -56,-85" if pig else "20,-102 -16,-92 -54,-81"
    trunk = blob(
        f"{back} -72,-60 -56,-38 -16,-30 24,-32 54,-33 80,-29 100,-29! 106,-42! 88,-52 70,-74 50,-88"
    )
    ear = blob("48,-80! 66,-86 80,-70! 60,-68" if pig else "46,-80! 44,-96 48,-108! 58,-96 61,-78!")
    foot = _HOOF.scaled(1.4)
    near = _leg("26,-56 22,-34 26,-16 28,-4", fore, foot) | _leg("-50,-58 -47,-36 -62,-20 -60,-4", hind, foot)
    far = _leg("34,-54 40,-34 47,-17 51,-4", fore, foot) | _leg("-42,-56 -32,-36 -41,-19 -35,-4", hind, foot)
    crest = (
        Shape()
        if pig
        else limb("50,-86 20,-98 -16,-88 -50,-78", 8).furry(16, 2.6, -135) | trunk.furry(5, 4, 150)
    )
    tail = limb("-68,-68 -80,-72 -82,-62 -76,-64 -86,-54" if pig else "-68,-66 -79,-58 -81,-36", 4, 2.5, 2)
    marks = (
        "-34,-70 -28,-54 -36,-36; 12,-74 8,-54 12,-36; 46,-72 42,-54"
        " 52,-37; 98,-33 84,-36 70,-43; 100,-44 97,-38 96,-31"
    )
    _hide(
        p,
        union([trunk, ear, near, crest, tail]),
        far,
        oval(-50, -56, 18, 22) | oval(26, -60, 16, 26) | ear,
        marks,
        tone,
        (80, -46),
        145,
    )
    if pig:
        carve(p, ear, tone - 0.1, 30, p.scale * 60, halo=False)
    else:
        pelt(p, trunk - oval(84, -46, 30), tone, 10, 150)
        p.white(limb("82,-35 90,-42 91,-52 86,-61", 6.5, 5.5, 4, 1), edge=1.3)
    _eye(p, 70, -62, 2.4, red_eyes, 30)


def goat(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    *,
    flip: bool = False,
    tone: float = 0.3,
    red_eyes: bool = False,
) -> None:
    p, fore, hind = plate.at(x, y, size / 100, 0, flip), (22, 13, 8, 6), (30, 17, 8, 6)
    horn = "58,-134 50,-156 30,-164 12,-152 8,-138"
    carve(p, limb(horn, 9, 8, 6, 4, 1).moved(8, -2), 0.4, 60, p.scale * 60)
    trunk = blob("20,-102 -8,-96 -40,-101 -56,-90 -54,-66 -26,-54 8,-50 36,-58 48,-82 56,-106")
    skull = blob("24,-98 40,-122 54,-137 66,-134 76,-120 86,-108 83,-101 70,-104 56,-108 42,-84")
    near = _leg("28,-76 25,-54 27,-29 27,-4", fore, _HOOF) | _leg(
        "-42,-78 -38,-56 -55,-34 -53,-4", hind, _HOOF
    )
    far = _leg("32,-74 36,-54 42,-30 43,-4", fore, _HOOF) | _leg(
        "-36,-76 -26,-56 -38,-33 -32,-4", hind, _HOOF
    )
    body = union(
        [
            trunk.furry(13, 3.4, 100),
            skull,
            near,
            stroke("-48,-92 -62,-102 -64,-116", 8),
            stroke("56,-128 42,-127 27,-119", 9),
        ]
    )
    tresses(p, "68,-106 68,-94 68,-80", "79,-104 77,-92 71,-78", tone > 0.5, 0.8, 4)
    _hide(
        p,
        body,
        far,
        oval(-42, -76, 14, 20) | oval(28, -76, 12, 20),
        "84,-104 78,-106 72,-110; 56,-122 57,-112 66,-107",
        tone,
        (70, -116),
        100,
    )
    pelt(p, trunk, tone, 14, 100)
    carve(p, limb(horn, 10, 9, 7, 4, 1), 0.85, 60, p.scale * 60)
    ridges = union(
        stroke([polar(a, b, way + 90, 5), polar(a, b, way, 1), polar(a, b, way - 90, 5)], fine(p, 0.8))
        for a, b, way in along(horn, 5)
    )
    p.black(ridges & limb(horn, 10, 9, 7, 4, 1))
    _eye(p, 66, -123, 2.4, red_eyes)


def stag(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    *,
    flip: bool = False,
    tone: float = 0.55,
    red_eyes: bool = False,
) -> None:
    p, fore, hind = plate.at(x, y, size / 100, 0, flip), (20, 11, 6, 4.6), (29, 16, 6.6, 4.6)
    tines = (
        "52,-148 62,-154 70,-165",
        "46,-158 56,-167 59,-179",
        "35,-174 45,-184 47,-198",
        "29,-188 18,-196 14,-208",
        "30,-194 37,-203 39,-214",
    )
    antler = union(
        [
            limb("54,-140 44,-160 31,-180 27,-214", 5, 4.4, 3.6, 1),
            *(limb(tine, 3.4, 2.6, 0.7) for tine in tines),
        ]
    )
    carve(p, antler.rotated(24, (56, -140)), 0.5, 20, p.scale * 40)
    trunk = blob(
        "18,-103 -8,-97 -38,-101 -54,-92 -53,-70 -28,-66 0,-58 28,-58"
        " 44,-72 55,-96 60,-120! 72,-121 84,-122 87,-128"
        " 74,-135 62,-144 50,-142 42,-128 32,-111"
    )
    ruff, foot = oval(46, -100, 11, 24, 20), _HOOF.scaled(0.8)
    near = _leg("28,-78 24,-58 25,-32 25,-4", fore, foot) | _leg("-40,-81 -36,-60 -56,-39 -56,-4", hind, foot)
    far = _leg("32,-76 35,-58 42,-33 45,-4", fore, foot) | _leg("-36,-78 -25,-60 -39,-37 -31,-4", hind, foot)
    body = union(
        [
            trunk,
            ruff.furry(11, 4, 100),
            near,
            stroke("-48,-98 -58,-92 -60,-80", 7),
            stroke("54,-137 42,-142 31,-149", 9),
        ]
    )
    _hide(
        p,
        body,
        far,
        oval(-40, -79, 14, 19) | oval(27, -78, 11, 20),
        "-27,-90 -23,-76 -28,-63; 18,-92 15,-76 18,-60; 85,-124 79,-124 73,-126",
        tone,
        (66, -128),
    )
    pelt(p, ruff, tone, 9, 105)
    carve(p, antler, 0.9, 20, p.scale * 40)
    p.black(oval(85, -127, 2.4))
    _eye(p, 66, -134, 2, red_eyes)


def rat(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    *,
    flip: bool = False,
    tone: float = 0.3,
    red_eyes: bool = False,
) -> None:
    p = plate.at(x, y, size / 100, 0, flip)
    carve(p, limb("-74,-30 -120,-10 -170,-12 -196,-40 -180,-68", 16, 11, 8, 5, 2), 0.8, 90, p.scale * 100)
    toes = union(limb([(0, -6), (14, -5 - i * 2), (26 - i * 3, -1 - i * 4)], 8, 5, 3) for i in range(3))
    carve(
        p,
        toes.moved(-34, 0) | toes.moved(52, 0) | limb("-46,-24 -34,-7", 18, 10) | limb("40,-30 52,-8", 16, 8),
        0.6,
        0,
        p.scale * 120,
    )
    trunk = blob(
        "-20,-100 -62,-82 -84,-40 -62,-12 -10,-14 40,-22 76,-30 112,-28 134,-35! 116,-54 86,-74 56,-78 24,-92"
    )
    carve(
        p,
        trunk.furry(7, 5, 170),
        tone + spot(104, -46, 36) * 0.2,
        160,
        p.scale * 150,
        [(oval(-40, -42, 32, 30), 0.5)],
    )
    pelt(p, trunk - oval(116, -44, 30), tone, 17, 160)
    carve(p, oval(68, -80, 12, 16, -15), 0.8, 60, p.scale * 100, [(oval(70, -78, 7, 11), -1.6)])
    p.white(poly("116,-30 122,-31 118,-17"), edge=1)
    p.black(
        strokes("122,-38 140,-56 156,-62; 122,-38 142,-24 156,-22; 122,-38 112,-20 98,-10", fine(p, 1.3, 1))
        | oval(133, -36, 4.4)
    )
    _eye(p, 98, -54, 5, red_eyes)


def toad(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    *,
    flip: bool = False,
    tone: float = 0.55,
    red_eyes: bool = False,
) -> None:
    p = plate.at(x, y, size / 100, 0, flip)
    toes = union(
        limb([(0, -8), (dx * 0.6, -7), (dx, dy)], 10, 6, 5) for dx, dy in ((28, -7), (22, 1), (-14, -1))
    )
    trunk = blob("-68,-22 -56,-60 -18,-84 22,-90 40,-101 56,-94 78,-78 82,-66 62,-46 36,-20 -20,-6")
    thigh = oval(-36, -32, 34, 22, -25)
    near = union(
        [
            limb("18,-54 8,-30! 28,-8", 24, 17, 12),
            toes.moved(28, 0),
            thigh,
            limb("-58,-10 -22,-7", 16, 11),
            toes.moved(-20, 0),
        ]
    )
    marks = (
        "81,-69 56,-66 30,-64 24,-58; -54,-48 -24,-56 -4,-42 -24,-20"
        " -52,-15; 6,-58 -2,-34 14,-14; 30,-50 20,-32 32,-16"
    )
    _hide(
        p,
        trunk | near,
        limb("44,-44 54,-26 60,-8", 18, 14, 11) | toes.moved(60, 0),
        near,
        marks,
        tone,
        (56, -66),
    )
    for a, b in (blob("-60,-24 -48,-60 -14,-80 24,-84 14,-64 -14,-40")).scatter(fine(p, 11, 9)):
        p.white(oval(a, b, 2.2 + a * b % 1.6), edge=1.3)
    p.black(oval(44, -86, 11) | oval(73, -77, 1.6))
    (p.red if red_eyes else p.white)(oval(44, -85, 8.4, 7.4))
    p.black(oval(44, -85, 7, 2.6))


def serpent(
    p: Plate,
    path: Points,
    width: float,
    *,
    tone: float = 0.45,
    eel: bool = False,
    gape: bool = True,
    red: bool = False,
    red_eyes: bool = False,
) -> None:
    """A snake or eel along a path from tail to head. Where it crosses itself, the head end lies on top."""
    stations = np.array(along(path, width * 0.42))
    girth = np.interp(np.linspace(0, 1, len(stations)), (0, 0.3, 0.7, 1), (0.08, 0.85, 1, 0.7)) * width
    for start in range(0, len(stations) - 1, 12):
        # Each length is cut too long and shown only in its middle, which hides the joins.
        wide, own = slice(max(0, start - 5), start + 18), slice(start, start + 14)
        tube = limb(stations[wide, :2], *girth[wide])
        q = p.clipped(limb(stations[own, :2], *(girth[own] + fine(p, 0, 7))))
        if eel:
            fin = [
                polar(a, b, way - 90, g * 0.45)
                for (a, b, way), g in zip(stations[wide], girth[wide], strict=True)
            ]
            p.flat(
                limb(fin[5 * (start > 0) :], *(girth[wide][5 * (start > 0) :] * 0.6)) - tube,
                0.5,
                70,
                pitch=4,
                edge=1.2,
            )
        carve(q, tube, tone, 30, width * p.scale * 4, red=red, contrast=1)
        if not eel:
            scales = union(
                stroke("0.1,-0.15 -0.12,0 0.1,0.15", 0.06).moved(row % 2 * 0.21, row * 0.19).at(a, b, g, way)
                for (a, b, way), g in zip(stations[wide], girth[wide], strict=True)
                for row in range(-2, 3)
            )
            q.lighten(scales.moved(-1 / p.scale, -1 / p.scale) & tube.grown(-2 / p.scale), 1)
            q.black(scales & tube)
    a, b, way = stations[-1]
    leftward = abs(way) > 90
    q = p.at(a, b, width / 20, way + 180 * leftward, leftward)
    skull = blob("-8,-6 4,-10.5 16,-9 29,-4 30,0! 8,2 -8,7")
    jaw = blob("-6,0 8,1 27,0! 24,4 6,9 -6,7").rotated(32 * gape, (4, 2))
    if gape:
        q.red(
            poly("4,0 22,-1 18,11")
            | (
                Shape()
                if eel
                else limb("12,4 28,8 37,6 44,2", 2, 1.6, 1.2, 0.4) | limb("36,6 45,10", 1.2, 0.4)
            ),
            edge=1,
        )
        q.white(poly("22,-1 26,-1 22.5,8") | poly("15,0 18,0 15.5,5"), edge=1)
    carve(q.clipped(oval(22, 0, 26, 30)), skull | jaw, tone + 0.1, 30, width * p.scale * 4, red=red)
    _eye(q, 15, -4.6, 2.3, red_eyes)


def fish(
    plate: Plate,
    x: float,
    y: float,
    length: float,
    *,
    turn: float = 0,
    flip: bool = False,
    tone: float = 0.7,
    red_eyes: bool = False,
) -> None:
    """A fish of that length, with x, y at its middle."""
    p = plate.at(x, y, length / 100, turn, flip)
    fins = (
        ("-32,0! -52,-15! -46,0 -52,14!", 0),
        ("12,-12! 0,-25! -20,-17! -22,-6!", 55),
        ("-10,8! -22,19! -26,5!", -50),
        ("16,10! 6,22! 4,10!", -55),
    )
    for outline, angle in fins:
        p.flat(blob(outline), 0.55, angle, pitch=4, edge=1.3, halo=1.5)
    trunk = blob("50,-3! 34,-11 8,-15 -18,-10 -38,-3! -38,3! -16,10 12,14 36,10 49,5! 39,2!")
    carve(p, trunk, tone, 10, p.scale * 80)
    step = fine(p, 4.4, 7)
    scales = union(
        stroke("0.3,-0.5 -0.3,0 0.3,0.5", 0.17).at(a + row % 2 * step / 2, row * step * 0.6, step)
        for a in np.arange(-32, 21, step)
        for row in range(-5, 5)
    )
    p.black((scales & trunk) | stroke(curve("28,-11 23,0 28,11", steps=2), fine(p, 1.3)))
    p.flat(blob("23,3! 10,3 11,11"), 0.6, -20, pitch=3.5, edge=1.2)
    (p.red if red_eyes else p.white)(oval(37, -3.6, 3.4), edge=1.2)
    p.black(oval(37, -3.6, 1.6))
