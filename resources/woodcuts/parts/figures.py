"""Clothed people. A figure is 100 high, stands on the origin and faces right; bones.py has the poses."""

import itertools
import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from woodcuts.fields import Field
from woodcuts.geometry import Array, Points, curve
from woodcuts.parts.bones import HAND, HEAD, Anchors, Body, heading
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import Gesture, carve, fine, hand
from woodcuts.parts.headgear import View
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, stroke, strokes, union

Garb = Literal["robe", "gown", "tunic", "rags", "armour", "bare"]

_SHOE = blob("-2.2,-1.5 1.8,-1.5 4,1 10,3.2! 3,3.6 -2.8,3.4! -2.8,1")
_FOOT = blob("-1.8,-1.5 1.6,-1.5 3.6,1 7.8,2.2 8,3.4 2,3.3 -2.6,3.3 -2.4,1")


@dataclass(frozen=True)
class _Cloth:
    shape: Shape
    folds: list[Array]


def _loft(p: Plate, left: Points, right: Points, torn: bool, seed: int) -> _Cloth:
    """Cloth that hangs between two edges: its outline with a rippled hem, and the line of each fold."""
    rng, t = random.Random(seed), np.linspace(0, 1, 16)
    one, other = (edge[(t * (len(edge) - 1)).astype(int)] for edge in (curve(left), curve(right)))
    span = float(np.hypot(*(one - other).T).max())
    count = int(np.clip((span * p.scale) ** 0.5 / 2.6, 2, 9))
    shares = [0, *((i + rng.uniform(-0.42, 0.42)) / count for i in range(1, count)), 1]
    fall = one[-1] - one[-3] + other[-1] - other[-3]
    fall *= span / count / np.hypot(*fall)
    hem: list[Array] = []
    folds, sway = [], rng.uniform(0.12, 0.28)
    for share, following in itertools.pairwise(shares):
        start, end = (one[-1] + (other[-1] - one[-1]) * at for at in (share, following))
        sag = fall * rng.uniform(0.15, 0.4)
        if torn:
            rips = (
                (0, -rng.uniform(0.5, 4)),
                (0.25, rng.uniform(0, 3.5)),
                (0.5, -0.3),
                (0.7, rng.uniform(0, 4)),
            )
            hem += [start + (end - start) * at + sag * depth for at, depth in rips]
        else:
            hem += [start, start * 0.94 + end * 0.06 + sag, (start + end) / 2 + sag * 0.85, end]
        if share:
            drift = share + (sway * math.sin(share * math.pi) + rng.uniform(-0.1, 0.1)) * (1 - t) ** 1.5
            drift += np.interp(
                t, (0, 0.5, 0.8, 1), (0, rng.uniform(-0.04, 0.04), rng.uniform(-0.03, 0.03), 0)
            )
            folds.append((one + (other - one) * drift[:, None])[rng.choice((0, 0, 1, 3, 5)) :])
        between = (share + following) / 2 + rng.uniform(-0.08, 0.08) * t
        folds.append((one + (other - one) * between[:, None])[: rng.randint(5, 9)])
    panels = [poly([one[i], one[i + 1], other[i + 1], other[i]]) for i in range(12)]
    return _Cloth(union([*panels, poly(np.vstack([one[11:], hem, other[:10:-1]]))]), folds)


def _cut(p: Plate, cloth: _Cloth, tone: float, red: bool, angle: float, width: float, under: Shape) -> None:
    """Shade cloth as one form, with a trough and a cut line for each fold and `under` showing through."""
    long = [fold for fold in cloth.folds if len(fold) > 9]
    troughs = union(
        limb(fold[::2].tolist() + fold[-1:].tolist() * (len(fold) % 2 == 0), 0.1, width * 0.6, width)
        for fold in long
    )
    relief = [(under, 0.55), (troughs, -1.5)]
    carve(p, cloth.shape, tone, angle, p.scale * width * 26, relief, red=red, contrast=0.8)
    inside, weight = cloth.shape.grown(-fine(p, 0, 1.5)), fine(p, width * 0.13, 1.6)
    if tone < 0.5:
        lights = union(stroke(fold + np.array([weight * 1.4, 0]), weight * 1.1) for fold in cloth.folds)
        p.lighten(lights & inside, 1)
    lines = [
        limb(fold, 0.05, weight, weight * 1.7) if len(fold) > 9 else stroke(fold, weight)
        for fold in cloth.folds
    ]
    if width * p.scale > 9:
        # A short fold ends in a hook, where the cloth breaks.
        for fold in (fold for fold in cloth.folds if 4 < len(fold) <= 9):
            hook = stroke("-2.4,0 -0.5,0.05 0,0.35 -0.2,0.9", 0.13)
            lines.append(hook.at(fold[-1][0], fold[-1][1], width * 0.8, heading(fold[-2], fold[-1])))
    p.black(union(lines) & cloth.shape)


def drapery(
    p: Plate,
    left: Points,
    right: Points,
    tone: float = 0.4,
    *,
    red: bool = False,
    torn: bool = False,
    seed: int = 0,
) -> None:
    """A curtain, shroud or banner between two edges, each given from the top to the hem."""
    one, other = curve(left), curve(right)
    width = float(np.hypot(*(one[-1] - other[-1]))) / 10
    _cut(p, _loft(p, left, right, torn, seed), tone, red, heading(one[0], one[-1]) - 18, width, Shape())


def _skirt(p: Plate, body: Body, garb: Garb, seed: int) -> _Cloth:
    far, near = body.legs
    pairs = [body.on_trunk("0,21 0,21"), *(np.array(pair) for pair in zip(far, near, strict=True))]
    room = {"gown": [5.6, 5.2, 8, 13.5], "robe": [8.6, 7, 9, 10.5]}.get(garb, [7, 5.2, 6, 6])
    if garb not in ("robe", "gown"):
        share = {"rags": 1.0, "bare": 0.4}.get(garb, 0.68)
        pairs = [*pairs[:2], pairs[1] + (pairs[2] - pairs[1]) * share]
    if garb == "bare":
        pairs[0] = body.on_trunk("0,28 0,28")
    middles = np.array([pair.mean(0) for pair in pairs])
    sides = np.gradient(middles, axis=0)[:, ::-1] * (1, -1)
    sides /= np.hypot(*sides.T)[:, None] + 1e-9
    reach = np.array(
        [s * (abs((a - b) @ s) / 2 + r) for s, (a, b), r in zip(sides, pairs, room, strict=False)]
    )
    left, right = middles - reach, middles + reach
    for edge in (left, right):
        edge[:, 1] = np.minimum(edge[:, 1], -0.5)
    return _loft(p, left, right, garb == "rags", seed)


def _torso(body: Body, waist: float) -> Shape:
    a, b, c, d, e, f = body.on_trunk(
        [(3, -2.4), (8.4, 13), (waist, 22), (-waist, 22), (-9, 13), (-3.4, -2.6)]
    )
    lift = body.on_trunk("0,-2")[0] - body.neck
    trunk = blob([a, body.arms[0][0] + lift, b, c, body.hips, d, e, body.arms[1][0] + lift, f])
    return trunk | limb([body.on_trunk("0,22")[0], body.hips], waist * 2, 15)


def _leg(joints: Array, girth: float = 1) -> Shape:
    hip, knee, ankle = joints
    calf = knee + (ankle - knee) * 0.33
    calf += (ankle - knee)[::-1] * (-0.03, 0.03)
    thigh = limb([hip, knee], 10 * girth, 8.6 * girth, 5.6 * girth)
    return thigh | limb([knee, calf, (calf + ankle) / 2, ankle], *(w * girth for w in (5.4, 6.5, 4.6, 3.3)))


def _sleeve(joints: Array, garb: Garb) -> _Cloth:
    shoulder, elbow, wrist = joints
    shoulder = shoulder + (elbow - shoulder) * 0.08
    top, bend, cuff = {"robe": (7.4, 9, 7), "gown": (5.6, 5, 3.8), "bare": (5.8, 4, 2.8)}.get(
        garb, (7, 6.6, 4.2)
    )
    end = wrist + (elbow - wrist) * (cuff / 2 - 0.4) / math.dist(wrist, elbow)
    shape = limb([shoulder, elbow], top * 0.85, top * 1.06, bend) | limb(
        [elbow, end], bend, (bend + cuff) * 0.56, cuff
    )
    folds = []
    if garb != "bare":
        for at, slant in ((0.2, 0.7), (0.6, 0.9), (0.9, 1), (1.2, 1.04), (1.7, 1.25)):
            a, b = (
                np.array([np.interp(k, (0, 1, 2), joints[:, axis]) for axis in (0, 1)]) for k in (at, slant)
            )
            side = (joints[int(at) + 1] - joints[int(at)])[::-1] * (1, -1)
            side *= bend * 0.4 / np.hypot(*side)
            folds.append(np.array([a - side, (a + b) / 2 - side * 0.45 + (0, 0.8), b + side]))
    level = abs(wrist[0] - elbow[0]) / math.dist(wrist, elbow)
    if garb in ("robe", "gown") and level > 0.35:
        tip = np.array(
            [wrist[0] * 0.75 + elbow[0] * 0.25, min(-0.5, max(wrist[1], elbow[1] - 5) + 17 * level)]
        )
        back = curve(np.array([elbow, (elbow + tip) / 2, tip]) + np.array([(0, 2), (0, 2), (0, 0)]))
        shape |= poly(np.vstack([back, wrist]))
        folds += [np.linspace(elbow + (end - elbow) * at, tip, 3) for at in (0.25, 0.6, 0.9)]
    return _Cloth(shape, folds)


def _cloak(p: Plate, body: Body, torn: bool, seed: int) -> _Cloth:
    (far, *_), (near, *_) = body.arms
    hem = min(-2.0, max(body.hips[1] + 42, body.neck[1] + 30))
    back, middle = min(near[0], body.hips[0] - 6), (near[1] + hem) / 2
    left = [np.add(body.neck, (-2, -1)), np.add(near, (-4, -1)), (back - 10, middle), (back - 19, hem - 2)]
    return _loft(
        p,
        left,
        [np.add(body.neck, (2, -1)), np.add(far, (3, 1)), (far[0] + 5, middle), (far[0] + 6, hem)],
        torn,
        seed,
    )


def _plates(p: Plate, joints: Array, shape: Shape, width: float) -> None:
    """A limb in steel: a bright tube, crossed by lames, with a cop on the joint."""
    carve(p, shape, 0.62, heading(joints[0], joints[2]), p.scale * 45, contrast=1.4)
    for start, end in (joints[:2], joints[1:]):
        lames = union(stroke([(at, -6), (at + 1.2, 0), (at, 6)], fine(p, 0.4)) for at in (1.5, 3.5, 5.5))
        p.black(lames.at(start[0], start[1], 1, heading(start, end)) & shape)
    carve(p, oval(joints[1][0], joints[1][1], width), 0.8, 0, p.scale * 30, halo=False, contrast=1.3)


def figure(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    pose: str = "stand",
    garb: Garb = "robe",
    face: Face | None = None,
    *,
    view: View = "quarter",
    flip: bool = False,
    tone: float = 0.4,
    red: bool = False,
    cloak: float | None = None,
    red_cloak: bool = False,
    hands: tuple[Gesture | None, Gesture | None] = ("limp", "limp"),
    look_back: bool = False,
    holding: Callable[[Anchors], None] | None = None,
    seed: int = 0,
) -> Anchors:
    """A person who would stand that high on x, y. `holding` draws between the clothes and the hands."""
    p, body, face = plate.at(x, y, size / 100, 0, flip), Body(pose), face or Face()
    anchors, long, pixels = body.anchors(x, y, size, flip), garb in ("robe", "gown"), p.scale * 50
    if cloak is not None:
        _cut(p, _cloak(p, body, garb == "rags", seed + 1), cloak, red_cloak, 75, 3.4, Shape())
    barefoot = garb in ("rags", "bare")
    for joints in body.legs:
        foot = body.foot(joints, _FOOT if barefoot else _SHOE)
        if garb == "armour":
            _plates(p, joints, _leg(joints, 1.08) | foot, 3.3)
        else:
            leg = foot if long else _leg(joints, 0.86 if garb == "rags" else 1) | foot
            shade = face.tone - 0.1 if barefoot else 0.25 if tone > 0.45 or long else 0.6
            carve(p, leg, shade, body.lean + 15, pixels, [(oval(joints[1][0], joints[1][1], 2, 2.6), 0.6)])
    skirt, torso = _skirt(p, body, garb, seed), _torso(body, {"gown": 5.6, "robe": 8.4}.get(garb, 7.2))
    far, near = (_sleeve(joints, garb) for joints in body.arms)
    root = oval(body.arms[1][0][0], body.arms[1][0][1], 5.5)
    if garb == "armour":
        _plates(p, body.arms[0], far.shape, 3)
        _cut(p, skirt, tone, red, body.lean + 70, 2.4, Shape())
        carve(p, torso - skirt.shape, 0.66, body.lean + 80, pixels, contrast=1.3)
        p.black(
            strokes("2,3 3.4,12 2,21; -7,17 1,19 7,17; -5,2 1,5 6,2", fine(p, 0.5)).transformed(body.trunk)
        )
        _plates(p, body.arms[1], near.shape, 3)
        for shoulder, elbow, _ in body.arms:
            for drop in (5, 2.6, 0):
                lame = oval(drop, 0, 3.4, 4.6 - drop * 0.14).at(
                    shoulder[0], shoulder[1], 1, heading(shoulder, elbow)
                )
                carve(p, lame, 0.68, 20, p.scale * 30, halo=False, contrast=1.2)
        mail = blob("-5,-5! 5,-5! 7,2 1,7 -7,2").transformed(body.trunk)
        p.flat(mail, 0.42, 30, pitch=4, cross=True, edge=1.6)
    elif garb == "bare":
        chest = (oval(-2.5, 9, 4.6, 3.8) | oval(5, 9, 3.2, 3.6)).transformed(body.trunk)
        carve(
            p,
            torso | far.shape | near.shape,
            face.tone - 0.08,
            20,
            pixels,
            [(chest, 0.4), (near.shape, 0.6)],
            red=red,
        )
        ribs = "-6,11 -2,12.6 2,11; 2.5,11 5,12.4 7.5,11; -6,2.6 -2,3.4 1,3; 1,25 1.6,25.6 2,25;" + ";".join(
            f"-6,{at + 2} -3,{at + 2} 0,{at}; 3,{at} 5,{at + 1.8} 7,{at + 2}" for at in (14, 16.4, 18.8)
        )
        p.black(strokes(ribs, fine(p, 0.3, 1.2)).transformed(body.trunk) - near.shape)
        p.black((near.shape.grown(fine(p, 0.25)) - near.shape - root) & torso)
        _cut(p, skirt, tone, False, body.lean + 70, 2, Shape())
    else:
        gathers = [
            body.on_trunk([(at * 1.2, 7 + abs(at) % 3), (at * 1.15, 15), (at * 0.85, 21)])
            for at in (-4.5, -2, 0.6, 3, 5)
        ]
        thighs = union(limb(joints[:2], 10, 9) for joints in body.legs if long)
        whole = union([skirt.shape, torso, far.shape, near.shape, thighs])
        _cut(
            p, _Cloth(whole, [*skirt.folds, *gathers, *far.folds]), tone, red, body.lean + 68, 2.8, near.shape
        )
        belt = limb(body.on_trunk("-8.4,21 1,22.8 8.4,21"), 1.3) | limb(
            body.on_trunk("3,22 4,30 3.4,41")[: 2 + long], 0.8
        )
        p.solid(belt & whole, 0.95 if tone < 0.5 else 0.1, pitch=3.5, edge=1.1, halo=0)
        # The near sleeve is cut again over the body, fading in below the shoulder so that no seam shows.
        _cut(
            p.clipped(near.shape.grown(fine(p, 0, 3)) - root),
            near,
            tone + 0.04,
            red,
            body.lean + 68,
            2.4,
            Shape(),
        )
    if cloak is not None:
        cape = _loft(
            p,
            body.on_trunk("-3,-2.5 -10.5,2.5 -15,13"),
            body.on_trunk("3,-1.5 9.5,2.5 12.5,11"),
            garb == "rags",
            seed,
        )
        _cut(p, cape, cloak, red_cloak, body.lean + 70, 2.2, Shape())
    tall = HEAD * (1.3 if face.kind == "child" else 1)
    head(
        p,
        body.head[0],
        body.head[1],
        tall,
        face,
        view,
        turn=body.nod * 0.7,
        flip=look_back,
        neck=garb != "armour",
    )
    if holding:
        holding(anchors)
    for i, ((_, elbow, wrist), gesture) in enumerate(zip(body.arms, hands, strict=True)):
        if gesture:
            angle = heading(elbow, wrist)
            cuff = poly("-0.4,-20 30,-20 30,20 -0.4,20").at(wrist[0], wrist[1], 1, angle)
            hand(
                p.clipped(cuff),
                wrist[0],
                wrist[1],
                HAND,
                gesture,
                angle,
                arm=0.2,
                flip=bool(i and wrist[0] < elbow[0] - 4),
                bony=face.kind == "skull",
                tone=0.6 if garb == "armour" else face.tone - 0.04,
            )
    return anchors


def bust(
    p: Plate,
    x: float,
    y: float,
    size: float,
    face: Face | None = None,
    view: View = "quarter",
    *,
    flip: bool = False,
    tone: float = 0.35,
    red: bool = False,
    turn: float = 0,
    seed: int = 0,
) -> None:
    """A head of that height at x, y, on draped shoulders that run down for three heads more."""
    q = p.at(x, y, size / 100, 0, flip)
    cloth = _loft(q, "-20,46 -68,82 -94,170 -110,340", "20,46 62,84 86,170 100,340", False, seed)
    _cut(q, cloth, tone, red, 70, 15, Shape())
    head(q, 0, 0, 100, face, view, turn=turn)


def silhouette(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    pose: str = "stand",
    *,
    flip: bool = False,
    robed: bool = True,
    tone: float | Field = 0,
    halo: float = 1.5,
) -> Anchors:
    """A flat figure for crowds and distance: hooded and robed, or else bareheaded in a tunic."""
    p, body = plate.at(x, y, size / 100, 0, flip), Body(pose)
    garb: Garb = "robe" if robed else "tunic"
    crown = blob(
        "6,-4 0,-8 -11,-6! -7,0 -8,10 5,10 4.6,5 6,2"
        if robed
        else "0,-7 5,-4 5.2,-1 6.6,2! 5,3 4,7 2,10 -3,10 -3,5 -6,-2"
    )
    parts = [
        _skirt(p, body, garb, int(x)).shape,
        _torso(body, 7),
        crown.at(body.head[0], body.head[1], 1, body.nod),
    ]
    parts += [_leg(joints) | body.foot(joints, _SHOE) for joints in body.legs]
    for joints in body.arms:
        mitten = limb("0,0 4,0 8,0.6", 2.8, 4, 1.6) | limb("1,0 5,-3", 2, 1.2)
        parts += [
            _sleeve(joints, garb).shape,
            mitten.at(joints[2][0], joints[2][1], 1, heading(joints[1], joints[2])),
        ]
    p.flat(union(parts), tone, 80, pitch=4, edge=1.2, halo=halo)
    return body.anchors(x, y, size, flip)


def pilgrim(
    plate: Plate, x: float, y: float, size: float, *, flip: bool = False, tone: float = 0.2, red: bool = False
) -> None:
    """The wanderer seen from behind, with hat, scrip and staff, standing that high on x, y."""
    p = plate.at(x, y, size / 100, 0, flip)
    legs = (
        limb("-5,-26 -6,-14 -6,-2", 7, 6, 4)
        | limb("5,-28 6,-17 5,-7", 7, 6, 4)
        | oval(-7, -1.5, 4, 2)
        | oval(6, -6, 3.6, 2.6)
    )
    p.black(
        legs
        | limb("27,0 25,-60 24,-108", fine(p, 1.8, 2))
        | oval(24, -108, 2.2)
        | limb("8,-74 17,-63 25,-68", 9, 8, 4),
        halo=1.5,
    )
    _cut(
        p,
        _loft(p, "-4,-85 -12,-76 -16,-48 -22,-22", "4,-85 11,-76 13,-48 15,-22", True, 2),
        tone,
        red,
        75,
        3.4,
        Shape(),
    )
    p.white(stroke("9,-80 0,-64 -12,-52", fine(p, 1.4)))
    carve(p, blob("-18,-54! -7,-53! -7,-42 -13,-40 -19,-43"), 0.75, 0, p.scale * 30)
    carve(p, oval(0, -88, 15, 4.4, -6) | blob("-7,-89! -6,-97 0,-100 5,-97 6,-90!"), 0.25, 0, p.scale * 40)
