"""Skulls, loose bones, and the skeleton, whose poses every figure shares."""

import math
from dataclasses import dataclass

import numpy as np

from woodcuts.fields import spot
from woodcuts.geometry import Array, Point, Points, placement, points
from woodcuts.parts.hands import Gesture, carve, fine, hand
from woodcuts.parts.headgear import View, symmetric, turned
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, stroke, strokes, union

# Head, neck; far shoulder, elbow, wrist; near ditto; far hip, knee, ankle; near ditto.
# A body is 100 high, stands on the origin and faces right.
POSES = {
    "stand": "2,-92.5 0,-84 7,-79 11,-64 13,-51 -8,-80 -14,-65 -7,-54 5,-50 9,-28 5,-4 -3,-51 -3,-27 -5,-3",
    "walk": "5,-92 3,-83 9,-79 15,-65 27,-67 -6,-79 -13,-65 -12,-51 3,-50 12,-29 15,-4 -4,-50 -6,-27 -18,-8",
    "stoop": "19,-76 11,-71 13,-66 20,-54 31,-57 1,-71 -1,-55 10,-47 -3,-48 7,-27 5,-4 -10,-48 -4,-26 -12,-3",
    "kneel": "6,-68 3,-60 8,-56 12,-42 19,-50 -5,-56 2,-41 16,-48 2,-28 10,-5 -13,-5 -5,-28 3,-3 -19,-7",
    "sit": "1,-72 -1,-63 6,-59 11,-44 21,-35 -9,-59 -10,-43 3,-35 2,-30 23,-30 22,-5 -6,-29 15,-27 12,-3",
    "hang": "5,-92 0,-85 8,-79 9,-63 8,-49 -8,-80 -10,-64 -8,-49 4,-52 4,-29 2,-7 -4,-52 -3,-28 -3,-5",
    "lie": "-44,-8 -35,-7 -31,-12 -17,-14 -6,-15 -31,-5 -17,-3 -3,-3 -2,-9 21,-13 43,-6 -2,-5 21,-6 45,-3",
    "dance": (
        "-4,-92 -2,-83 7,-81 20,-86 23,-100 -10,-78 -23,-69 -31,-79 6,-52 24,-50 17,-28 -2,-50 2,-27 -4,-4"
    ),
    "reach": "9,-90 6,-82 11,-79 25,-82 38,-88 -2,-78 10,-69 24,-70 3,-50 15,-30 13,-4 -4,-50 -9,-27 -21,-8",
    "hold": "2,-92.5 0,-84 7,-80 14,-65 25,-70 -8,-79 -13,-64 -2,-57 4,-51 7,-28 7,-4 -5,-51 -5,-27 -8,-3",
    "ride": "2,-93 0,-84 7,-80 14,-66 26,-64 -7,-80 -8,-64 6,-58 2,-52 14,-37 9,-14 -2,-51 13,-35 8,-11",
    "raise": "0,-93 0,-84 9,-81 22,-84 28,-98 -9,-81 -22,-84 -28,-98 5,-51 7,-28 7,-4 -5,-51 -6,-28 -7,-4",
}
HEAD, HAND = 14.5, 10.4


def heading(start: Array, end: Array) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


@dataclass(frozen=True)
class Anchors:
    """Where things can be hung on a body or put in its hands, in the caller's coordinates."""

    head: Point
    neck: Point
    far_hand: Point
    near_hand: Point


class Body:
    """The joints of a pose, given by name or as fourteen points."""

    def __init__(self, pose: str) -> None:
        joints = points(POSES.get(pose, pose))
        if len(joints) != 14:
            raise ValueError(f"A pose has 14 joints, not {len(joints)}.")
        self.head, self.neck = joints[:2]
        self.arms, self.legs = (joints[2:5], joints[5:8]), (joints[8:11], joints[11:])
        self.hips = (joints[8] + joints[11]) / 2
        self.lean = heading(self.neck, self.hips) - 90
        self.nod = heading(self.head, self.neck) - 90
        self.trunk = placement(
            self.neck[0], self.neck[1], 1, math.dist(self.neck, self.hips) / 33, turn=self.lean
        )

    def on_trunk(self, spots: Points) -> Array:
        """Points given from the neck, with the hips at 0,33."""
        placed: Array = points(spots) @ self.trunk[:2, :2].T + self.neck
        return placed

    def foot(self, leg: Array, shape: Shape) -> Shape:
        """A foot drawn from its ankle: flat if it bears weight, and pointed if not."""
        shin = heading(leg[1], leg[2]) - 90
        planted = leg[2][1] > -5.5 and abs(shin) < 45
        return shape.at(
            leg[2][0], leg[2][1], 1, 0 if planted else shin + (55 if abs(shin) < 12 or shin > 60 else 10)
        )

    def anchors(self, x: float, y: float, size: float, flip: bool) -> Anchors:
        grips = [
            wrist + (wrist - elbow) / math.dist(wrist, elbow) * HAND * 0.55 for _, elbow, wrist in self.arms
        ]
        across = -size if flip else size
        return Anchors(
            *((x + a * across / 100, y + b * size / 100) for a, b in (self.head, self.neck, *grips))
        )


def _teeth(p: Plate, spots: list[Point], view: View) -> None:
    p.black(turned(limb(spots, 6, 7.6, 6), view))
    width = 3.5 if p.scale > 1 else 2.9
    p.white(
        turned(
            union(
                limb([(x, y - 1.5), (x + x * 7 % 0.9 - 0.4, y + 1 + x * 3 % 1.1)], width * 0.8, width * 0.95)
                for x, y in spots
            ),
            view,
        )
    )


def skull(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    view: View = "quarter",
    *,
    turn: float = 0,
    flip: bool = False,
    jaw: bool = True,
    gape: float = 0,
    red_eyes: bool = False,
    tone: float = 0.98,
) -> None:
    """A skull of that height, with x, y at its middle."""
    p, drop = plate.at(x, y, size / 100, turn, flip), gape * 13
    if view == "side":
        lower = blob("-6,12! 2,14 8,28 18,36! 38,37! 38,46 35,52! 16,49 -2,40").rotated(gape * 18, (-4, 14))
        vault = blob(
            "0,-50 24,-43 36,-24 39,-9 36,-3 43,8! 37,12 38,20! 40,28!"
            " 16,29! 12,20 -2,16 -10,23! -16,18 -32,16"
            " -47,-4 -44,-30 -26,-46"
        )
        socket, nose = blob("20,-6 30,-8 34,-1 31,9 22,10 17,2"), blob("40,8! 39,21! 33,19 35,12")
        cracks = "20,14 8,10 -8,11; 24,19 12,18 2,14; 14,-8 12,0 12,8; 12,-14 -4,-26 -28,-16"
        suture, dents = "2,-50 5,-43 1,-38 5,-32 2,-26", oval(2, -2, 13, 10)
        gap, xs, eyes = blob("0,14! 36,28! 33,40 8,36"), np.arange(16, 37, 4.0), oval(27, 1, 2.6)
        upper = [(at, 30.5) for at in xs]
        under = [(at - gape * 6, 37.6 + (at + 4) * gape * 0.29) for at in xs]
    else:
        lower = symmetric(
            f"0,{36 + drop} 16,{34 + drop} 23,18! 30,14! 28,{36 + drop} 15,{48 + drop} 0,{51 + drop}"
        )
        vault = symmetric("0,-50 22,-45 35,-29 37,-12 33,-1 36,10 31,18 22,21 18,30! 0,32")
        socket = blob("5.5,0! 9,-5 22,-9 28.5,-5 28,6 22,11.5 12,8").paired()
        nose = symmetric("0,6! 3,11 6,19 3.5,22.5 0,20.5!")
        cracks = "4,-9 15,-13 29,-10; 31,-8 30,-20 25,-31; 13,15 21,15 30,12; 12,19 13,23 13,27"
        suture, dents = (
            "9,-49 12,-41 8,-36 13,-30 11,-24",
            (oval(34, -8, 6, 13) | oval(19, 22, 7, 6)).paired(),
        )
        gap, xs, eyes = (
            oval(0, 29 + drop / 2, 25, 12 + drop / 2),
            np.arange(-14, 15, 4.0),
            oval(17, 1, 3).paired(),
        )
        upper = [(at, 32 - at * at * 0.012) for at in xs]
        under = [(at, height + 7 + drop) for at, height in upper]
    if jaw:
        p.black(turned(gap, view))
        carve(p, turned(lower, view), tone - 0.05, -30, p.scale * 100)
        _teeth(p, under, view)
    relief = [(turned(dents, view), -0.8), (turned(socket.grown(4), view), 0.25)]
    carve(p, turned(vault, view), tone + spot(0, 22, 30, 10) * 0.15, -30, p.scale * 100, relief, halo=not jaw)
    _teeth(p, upper, view)
    p.black(turned(socket | nose, view))
    if p.scale > 0.7:
        marks = strokes(cracks, fine(p, 1.2))
        p.black(turned((marks if view == "side" else marks.paired()) | line(suture, fine(p, 0.6, 1)), view))
    if red_eyes:
        p.red(turned(eyes, view))


def _long_bone(start: Array, end: Array, width: float) -> Shape:
    length = math.dist(start, end)
    knobs = [
        oval(at, side * width * 0.42, width * 0.6, width * 0.56)
        for at in (width * 0.5, length - width * 0.5)
        for side in (-1, 1)
    ]
    shaft = limb(
        [(width, 0), (length / 2, width * 0.2), (length - width, 0)],
        *(width * k for k in (1.5, 1, 0.9, 1, 1.5)),
    )
    return union([shaft, *knobs]).at(start[0], start[1], 1, heading(start, end))


def bone(p: Plate, ends: Points, tone: float = 0.95) -> None:
    """A loose long bone between two points."""
    start, end = points(ends)
    length = math.dist(start, end)
    carve(p, _long_bone(start, end, length * 0.1), tone, heading(start, end) + 70, length * p.scale)


def _ivory(p: Plate, shape: Shape) -> None:
    p.black(shape.grown(fine(p, 0.34, 1.4)), halo=1.2)
    p.solid(shape, 1, 20, pitch=3.6, edge=0, halo=0, cross=False, contrast=0.75)


def ribcage(plate: Plate, x: float, y: float, size: float, turn: float = 0) -> None:
    """Ribs and breastbone of that height, hanging from x, y."""
    p = plate.at(x, y, size / 20, turn)
    p.black(symmetric("0,1 5,2 8,9 8.4,17 6,19.5 0,14!"))
    spans = (4.6, 6.6, 7.8, 8.4, 8.6, 8.4, 7.6)
    ribs = [
        limb(
            [(0.6 + max(0, i - 3) * 1.1, 3 + i * 2), (span * 0.65, 3.6 + i * 2.6), (span, 1.6 + i * 2.6)],
            1,
            1.35,
            1,
        )
        for i, span in enumerate(spans)
    ]
    _ivory(p, union(ribs).paired() | limb("0,2 0,7 0,12.5", 2.4, 1.9, 1.2))


def skeleton(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    pose: str = "stand",
    *,
    flip: bool = False,
    view: View = "quarter",
    hands: tuple[Gesture, Gesture] = ("limp", "limp"),
    gape: float = 0.2,
    red_eyes: bool = False,
) -> Anchors:
    """A skeleton that would stand that high on x, y."""
    p, body = plate.at(x, y, size / 100, 0, flip), Body(pose)
    toes = union(
        limb([(0, 0.5), (3.5, 1 + i * 0.6), (8.5 - i, 1.2 + i * 0.9)], 1.2, 0.8, 0.6) for i in range(3)
    )

    def member(joints: Array, width: float) -> None:
        twin = stroke(
            np.linspace(joints[1], joints[2], 3) + np.array([[-0.6], [-1.4], [-0.6]]) * (1, -0.4),
            width * 0.55,
        )
        _ivory(p, _long_bone(joints[1], joints[2], width * 0.8) | twin)
        _ivory(p, _long_bone(joints[0], joints[1], width))

    def arm(i: int) -> None:
        _, elbow, wrist = body.arms[i]
        member(body.arms[i], 1.7)
        hand(p, wrist[0], wrist[1], HAND, hands[i], heading(elbow, wrist), bony=True, arm=0)

    arm(0)
    for leg in body.legs:
        _ivory(p, body.foot(leg, toes | oval(-0.6, 1.4, 1.9, 1.4)))
        member(leg, 2.2)
    spine = body.on_trunk([(0, at) for at in np.arange(-4, 29, 1.9)])
    _ivory(p, union(oval(a, b, 1.6, 0.75, body.lean) for a, b in spine))
    pelvis = symmetric("0,28 3,26.6 6.5,24.6 8.4,27 6.4,31.4 5,35.4 2.4,36.4 0,34.6!")
    _ivory(p, (pelvis - oval(0, 31.2, 2.6, 1.8) - oval(3.3, 34.2, 1.1).paired()).transformed(body.trunk))
    ribcage(p, body.neck[0], body.neck[1], math.dist(body.neck, body.hips) * 0.62, body.lean)
    _ivory(p, union(limb([body.on_trunk("0,2.4")[0], joints[0]], 1.2, 1.4) for joints in body.arms))
    skull(p, body.head[0], body.head[1], HEAD, view, turn=body.nod, gape=gape, red_eyes=red_eyes)
    arm(1)
    return body.anchors(x, y, size, flip)
