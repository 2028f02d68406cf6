"""Hoods, hats and helms. A head is 100 high about the origin, and in profile looks to the right."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from woodcuts.parts.hands import carve, fine
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, oval, strokes, union

View = Literal["front", "quarter", "side"]
Hat = Literal["hood", "wimple", "coif", "crown", "mitre", "helm", "kettle", "wide", "fool", "beak"]


def turned(shape: Shape, view: View, nose: float = 0) -> Shape:
    """A shape drawn on the front of a head, carried round with it into the three-quarter view."""
    if view != "quarter":
        return shape
    polygons = []
    for polygon in shape.polygons:
        x, y = polygon.T
        cheek = np.maximum(0, 1 - (x / 37) ** 2) * np.interp(y, (-60, -15, 50, 80), (3, 12, 13, 4))
        ridge = np.interp(y, (-8, 15, 21, 24), (0, nose, nose * 0.6, 0)) * np.maximum(0, 1 - (x / 9) ** 2)
        polygons.append(np.column_stack([x + cheek + ridge, y]))
    steps = tuple((verb, turned(by, view, nose) if isinstance(by, Shape) else by) for verb, by in shape.steps)
    return Shape(tuple(polygons), steps)


def symmetric(half: str) -> Shape:
    """A smooth outline from its right half, which starts and ends on the middle line."""
    right = half.split()
    return blob(" ".join(right + [f"-{word}".replace("--", "") for word in right[-2:0:-1]]))


@dataclass(frozen=True)
class _Piece:
    shape: Shape
    tone: float
    angle: float
    marks: Shape
    trim: bool = False  # Trimmings keep their own tone and colour.


def _front(
    half: str, tone: float, angle: float, marks: str = "", hole: str = "", trim: bool = False
) -> _Piece:
    shape = symmetric(half) - symmetric(hole) if hole else symmetric(half)
    return _Piece(shape, tone, angle, strokes(marks, 2).paired(), trim)


def _side(outline: str, tone: float, angle: float, marks: str = "", trim: bool = False) -> _Piece:
    return _Piece(blob(outline), tone, angle, strokes(marks, 2), trim)


def _studs(spots: str, radius: float, tone: float) -> _Piece:
    centres = [spot.split(",") for spot in spots.split()]
    return _Piece(union(oval(float(x), float(y), radius) for x, y in centres), tone, 0, Shape(), True)


_CROWN = [
    _front(
        "0,-82! 7,-70! 4,-62 11,-52 18,-60 17,-68! 25,-77! 29,-66! 27,-58 32,-52 38,-60 46,-72! 42,-48"
        " 37,-24! 20,-27 0,-28",
        0.9,
        90,
        "0,-42 20,-41 40,-37; 0,-31 20,-30 38,-27",
    ),
    _studs("0,-36 16,-35 -16,-35 30,-33 -30,-33", 2.8, 0),
]
_MITRE = [
    _front("0,-122! 24,-98 41,-66 36,-23! 20,-27 0,-28", 0.9, 80, "0,-41 20,-40 38,-36"),
    _front("0,-90! 3,-90! 3,-77! 20,-77! 20,-70! 3,-70! 3,-48! 0,-48!", 0, 0, trim=True),
    _studs("0,-34 14,-34 -14,-34 28,-31 -28,-31", 2.4, 0),
]
_KETTLE = [
    _front("0,-68! 24,-60 37,-42 40,-26! 0,-24", 0.65, 10, "1,-67 2,-50 2,-32"),
    _front("0,-34 22,-33 40,-29! 66,-8! 38,-12 0,-16", 0.55, 80),
    _studs("0,-38 14,-37 -14,-37 28,-35 -28,-35", 1.8, 0),
]
_WIDE = [
    _front("0,-72 22,-68 33,-52 38,-30! 0,-26", 0.35, 80, "0,-44 18,-43 36,-39"),
    _front("0,-38 36,-35 64,-24 80,-8! 60,-9 34,-17 0,-21", 0.3, 5),
]
_FRONT: dict[Hat, list[_Piece]] = {
    "hood": [
        _front(
            "0,-76! 22,-63 43,-36 52,0 54,34 47,56! 68,72 78,92! 44,106 0,118!",
            0.36,
            75,
            "6,-66 30,-42 44,-4 45,30; 48,54 28,74 2,82; 56,70 34,88 6,97; 4,-50 28,-32 40,4 34,44 4,70",
            "0,-43! 20,-33 34,-8 37,20 25,50 0,66!",
        )
    ],
    "wimple": [
        _front(
            "0,-54 32,-42 41,0 39,44 50,80! 28,96 0,102",
            0.95,
            20,
            "34,34 20,57 0,63; 36,50 22,70 0,76; 42,66 24,84 2,89",
            "0,-23 27,-21! 31,4 25,32 12,47 0,51",
        ),
        _front(
            "0,-60 28,-52 45,-24 52,30 70,96! 54,102 42,92! 37,30 34,-10 27,-31! 0,-35",
            0.26,
            85,
            "30,-42 42,-4 46,46 56,96",
        ),
    ],
    "coif": [
        _front(
            "0,-56 26,-49 40,-24 42,10 36,34 30,72! 28,34! 32,8 30,-16 19,-29 0,-33",
            0.92,
            60,
            "0,-39 22,-35 35,-16 37,14; 1,-55 1,-48 1,-40",
        )
    ],
    "crown": _CROWN,
    "mitre": _MITRE,
    "kettle": _KETTLE,
    "wide": _WIDE,
    "helm": [
        _front("0,-60 32,-55! 42,-14! 41,52! 22,60 0,68!", 0.68, 90, "0,-18 22,-19 42,-22; 5,6 5,36 4,64"),
        _Piece(blob("4,-7! 35,-10! 35,-3! 4,1!").paired(), 0, 0, Shape(), True),
        _studs(" ".join(f"{x},{y}" for x in (-29, -21, -13, 13, 21, 29) for y in (20, 29, 38)), 1.8, 0),
    ],
    "fool": [
        _front(
            "0,-104! 11,-76 14,-56! 38,-76 68,-72 86,-40! 62,-52 42,-36! 44,10 40,50! 66,68 74,92! 52,84!"
            " 44,106! 24,92! 0,116!",
            0.5,
            70,
            "14,-54 12,-44 8,-34; 40,50 22,66 0,70; 30,-50 50,-64 72,-58",
            "0,-31 24,-25 33,4 27,34 12,50 0,54",
        ),
        _studs("0,-108 87,-34 -87,-34", 7, 0.95),
    ],
    "beak": [
        _front("0,-54 30,-44 41,-10 40,40 60,76! 30,90 0,96", 0.25, 80),
        _Piece(oval(19, -2, 12.5).paired(), 1.2, 0, oval(19, -2, 8).paired(), True),
        _front("0,-2 10,8 17,24 11,58 0,100!", 0.9, 10, "0,2 1,50 0,96; 5,24 6,29 6,34", trim=True),
        *_WIDE,
    ],
}
_SIDE: dict[Hat, list[_Piece]] = {
    "hood": [
        _side(
            "46,-30! 30,-54 -4,-64 -40,-58 -74,-34! -56,-22 -54,14 -44,48! -60,70 -66,96! -10,110 44,100!"
            " 36,76 24,60! 10,36 12,0 26,-22",
            0.36,
            60,
            "36,-36 10,-18 0,16 16,58; -44,48 -14,64 22,64; -48,68 -10,84 32,80; 0,-52 -28,-24 -30,36",
        )
    ],
    "wimple": [
        _side(
            "37,-22! 26,-46 -20,-50 -30,20 -30,90! 8,100 40,88! 32,66 34,51! 16,40 8,10 12,-20!",
            0.95,
            20,
            "4,36 14,54 32,60; 0,54 14,70 34,74",
        ),
        _side(
            "38,-31! 22,-53 -14,-58 -45,-38 -53,10 -66,98! -36,104 -8,94! -2,30 4,-12 16,-28",
            0.26,
            95,
            "4,-44 -14,0 -22,92; -24,-40 -38,10 -46,94",
        ),
    ],
    "coif": [
        _side(
            "33,-35! 12,-54 -24,-51 -47,-24 -44,14 -28,32! -4,32 10,70! 8,30! 8,0 16,-22",
            0.92,
            60,
            "26,-41 8,-24 0,2 1,28",
        )
    ],
    "helm": [
        _side(
            "-36,-56! 32,-57! 48,-14! 53,20 46,66! 0,58 -45,50! -46,-14!", 0.68, 90, "-46,-20 0,-18 47,-19"
        ),
        _side("12,-7! 49,-9! 50,-1! 12,-1!", 0, 0, trim=True),
        _studs(" ".join(f"{x},{y}" for x in (22, 31, 40) for y in (20, 29, 38)), 1.8, 0),
    ],
    "fool": [
        _side(
            "35,-30! 32,-50! 46,-68 68,-66! 46,-86 14,-76 2,-60! -28,-80 -64,-74 -86,-36! -62,-50 -46,-34!"
            " -48,10 -38,48! -62,92! -38,84! -26,106! -4,90! 16,106! 24,86! 46,92! 26,54! 10,34 10,-6",
            0.5,
            70,
            "-38,48 -8,62 24,58",
        ),
        _studs("73,-63 -87,-30", 7, 0.95),
    ],
    "beak": [
        _side("0,-54 34,-40 42,0 36,46 44,86! -10,96 -56,84! -40,44 -48,-10 -34,-44", 0.25, 80),
        _side(
            "38,-6! 72,6 102,30 120,62! 84,44 32,42! 26,18",
            0.9,
            110,
            "30,27 74,30 116,58; 56,10 62,12 68,16",
            True,
        ),
        _Piece(oval(21, -3, 12), 1.2, 0, oval(22, -3, 7.5), True),
        *_WIDE,
    ],
}


def wear(p: Plate, hat: Hat, view: View, tone: float | None = None, red: bool = False) -> None:
    """Put a hat on a head that has been cut in these coordinates."""
    for piece in _SIDE.get(hat, _FRONT[hat]) if view == "side" else _FRONT[hat]:
        shape, marks = piece.shape, piece.marks
        if view == "side" and hat not in _SIDE:
            shape, marks = (part.scaled(1.12, 1).moved(-3, 0) for part in (shape, marks))
        shape, marks = turned(shape, view), turned(marks, view)
        shade = piece.tone if tone is None or piece.trim else tone
        if shade == 0:
            p.black(shape)
            continue
        carve(p, shape, shade, piece.angle, p.scale * 100, halo=not piece.trim, red=red and not piece.trim)
        if shade < 0.55:
            p.lighten(marks.moved(-1, -fine(p, 1.8)).grown(0.3) & shape, 1)
        p.black(marks.grown(fine(p, 0, 0.3)) & shape)
