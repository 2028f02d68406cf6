"""Hands, and the knife work that they share with every living thing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from woodcuts.fields import Field, Tone
from woodcuts.geometry import Array, curve, points
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, stroke, strokes, union

Gesture = Literal["open", "limp", "claw", "point", "grip", "cup", "pray", "fist"]


def fine(p: Plate, width: float, least: float = 1.5) -> float:
    """That width, or more if it would print thinner than the least number of pixels."""
    return max(width, least / p.scale)


def carve(
    p: Plate,
    shape: Shape,
    tone: Tone,
    angle: float | Field,
    pixels: float,
    relief: Sequence[tuple[Shape, float]] = (),
    *,
    halo: bool = True,
    red: bool = False,
    contrast: float = 0.8,
) -> None:
    """A solid whose hatching and outline suit a thing that prints that many pixels long."""
    edge = float(np.interp(pixels, (30, 120, 500), (1.2, 2, 3.4)))
    pitch = float(np.interp(pixels, (60, 500), (3.4, 5.2)))
    p.solid(
        shape,
        tone,
        angle,
        pitch=pitch,
        relief=relief,
        edge=edge,
        halo=edge * halo,
        red=red,
        contrast=contrast,
        cross=pixels > 250,
    )


@dataclass(frozen=True)
class _Hand:
    """The wrist is the origin and the middle finger, if straight, would end at 0,-100."""

    palm: str
    digits: str  # Four joints each, from back to front.
    thumb: int
    creases: str
    nails: bool = True


_BACK = "-5,-8 -9,-28 -14,-46; 0,-10 -1,-30 -3,-49; 4,-9 7,-28 8,-47"
_HANDS: dict[Gesture, _Hand] = {
    "open": _Hand(
        "-13,2 -18,-18 -20,-38 -19,-54 -4,-58 12,-55 21,-46 21,-22 13,2",
        "16,-45 24,-61 28,-70 30,-79; 7,-51 12,-72 14,-84 15,-94; -3,-53 -3,-76 -3,-89 -4,-100;"
        "-14,-51 -18,-72 -20,-83 -22,-93; -7,-12 -24,-28 -33,-41 -43,-50",
        4,
        "-19,-39 -6,-29 -2,-16 -3,-5; -18,-42 -2,-38 13,-26; -8,-48 4,-42 19,-39; -10,0 0,-2 10,0",
        False,
    ),
    "limp": _Hand(
        "-12,2 -16,-20 -18,-40 -16,-55 -2,-58 11,-54 18,-45 16,-22 11,2",
        "-6,-12 -19,-30 -25,-45 -27,-59; 13,-45 17,-63 16,-74 13,-82; 6,-51 8,-73 5,-86 0,-94;"
        "-3,-53 -2,-77 -6,-90 -12,-98; -12,-51 -13,-72 -17,-84 -22,-91",
        0,
        _BACK,
    ),
    "claw": _Hand(
        "-12,2 -17,-20 -19,-38 -16,-54 -2,-57 12,-52 20,-42 18,-22 12,2",
        "15,-42 32,-56 35,-68 31,-78; 7,-48 19,-71 17,-85 9,-93; -3,-51 0,-78 -8,-91 -19,-95;"
        "-12,-49 -19,-72 -31,-80 -41,-77; -6,-12 -25,-24 -39,-35 -43,-49",
        4,
        _BACK,
    ),
    "point": _Hand(
        "-12,2 -17,-20 -18,-40 -16,-55 -2,-57 11,-53 20,-44 18,-22 12,2",
        "-6,-12 -21,-28 -29,-40 -36,-50; 14,-42 17,-52 17,-57 15,-60; 7,-47 9,-58 8,-64 6,-66;"
        "-2,-50 -1,-62 -2,-69 -4,-71; -12,-50 -14,-74 -15,-88 -15,-100",
        0,
        _BACK,
    ),
    "grip": _Hand(
        "-12,2 -17,-16 -21,-32 -19,-46 -3,-49 11,-47 21,-39 18,-20 12,2",
        "-6,-10 -23,-24 -30,-39 -28,-54; 15,-38 19,-52 19,-60 17,-65; 6,-42 8,-58 8,-67 6,-72;"
        "-4,-43 -3,-60 -3,-70 -4,-75; -15,-41 -15,-57 -14,-66 -14,-72",
        0,
        "-5,-8 -10,-22 -14,-36; 0,-9 -2,-24 -4,-38; 4,-8 6,-22 6,-37",
    ),
    "cup": _Hand(
        "-11,2 -15,-18 -10,-38 -6,-54 8,-57 17,-46 17,-22 11,2",
        "-4,-48 -13,-68 -22,-77 -32,-81; 2,-51 -4,-74 -14,-85 -26,-90; 8,-51 4,-73 -4,-84 -15,-91;"
        "12,-45 11,-63 7,-73 0,-80; -3,-12 -18,-27 -25,-41 -33,-52",
        4,
        "-7,-38 1,-28 3,-12; -3,-45 5,-42 12,-36",
        False,
    ),
    "pray": _Hand(
        "-12,2 -16,-20 -15,-40 -13,-55 -2,-58 9,-54 16,-45 17,-22 12,2",
        "-10,-51 -10,-73 -9,-85 -8,-95; -2,-53 -2,-76 -2,-89 -2,-101; 6,-51 6,-73 5,-85 4,-95;"
        "12,-45 13,-62 12,-72 11,-81; -6,-12 -16,-30 -19,-45 -20,-59",
        4,
        "-3,-10 -6,-28 -9,-46; 1,-10 0,-30 -1,-48; 5,-9 7,-28 7,-46",
    ),
    "fist": _Hand(
        "-13,2 -19,-18 -21,-38 -19,-56 -3,-60 12,-57 22,-48 21,-22 13,2",
        "18,-52 17,-46 15,-39 14,-34; 8,-58 7,-50 6,-40 5,-32; -3,-61 -3,-52 -4,-42 -4,-33;"
        "-14,-59 -15,-52 -15,-44 -14,-38; -8,-12 -23,-29 -16,-41 0,-43",
        4,
        "-8,-28 -1,-18 -1,-5; -10,0 0,-2 10,0",
        False,
    ),
}


def _across(joints: Array, at: int, reach: float, shift: float) -> Array:
    """A short arc over a finger at one of its joints."""
    ahead = joints[at + 1] - joints[at - 1]
    ahead /= np.hypot(*ahead)
    side, centre = ahead[::-1] * (reach, -reach), joints[at] + ahead * shift
    return np.array([centre - side, centre + ahead * np.sign(shift) * 0.8, centre + side])


def _bones(p: Plate, digits: list[Array], arm: float, tone: float) -> None:
    pieces = [limb([(x, 2), (x, arm / 2), (x, arm)], 9, 6, 7) for x in (-5, 5) if arm]
    for joints in digits:
        chain = np.vstack([joints[0] * (0.45, 0.2), joints])
        for i, width in enumerate((8.5, 8.5, 7.5, 6)):
            pieces.append(limb(chain[i : i + 2], width, width * 0.55, width * 0.9 if i < 3 else 2))
    pieces += [oval(x, y, 4.6, 4) for x, y in points("-7,-9 0,-11 7,-9 -6,-2 1,-3 7,-2")]
    p.black(union(pieces).grown(fine(p, 0.6, 0.9)), halo=1)
    for piece in pieces if p.scale > 1.2 else [union(pieces)]:
        p.solid(piece, tone, 0, pitch=3.6, edge=1.1 * (p.scale > 1.2), halo=0, cross=False, contrast=0.6)


def hand(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    gesture: Gesture = "open",
    angle: float = -90,
    *,
    flip: bool = False,
    bony: bool = False,
    talons: bool = False,
    arm: float = 0.15,
    tone: float = 0.92,
    red: bool = False,
    sleeve: float | None = None,
) -> None:
    """A hand whose wrist is at x, y. It points at the angle, with `arm` hand-lengths of forearm."""
    p, model = plate.at(x, y, size / 100, angle + 90, flip), _HANDS[gesture]
    digits = [points(digit) for digit in model.digits.split(";")]
    if bony:
        _bones(p, digits, arm * 100, tone)
    else:
        _flesh(p, gesture, digits, arm, tone, red)
    for joints in digits if talons else []:
        tip = (joints[3] - joints[2]) / np.hypot(*(joints[3] - joints[2]))
        p.black(limb([joints[3] - tip, joints[3] + tip * 14], 6, 4, 0.4), halo=1)
    if sleeve is not None:
        end = max(arm, 0.4) * 100 + 22
        cloth = blob(f"-20,8! 0,13 22,8! 29,{end / 2} 33,{end}! -31,{end}! -27,{end / 2}")
        folds = strokes(
            f"-12,14 -10,{end / 2} -19,{end}; 12,14 4,{end / 2} -2,{end}; 20,20 19,{end / 2} 14,{end}", 7
        )
        carve(p, cloth, sleeve, 70, p.scale * 140, [(folds, -1.6)])
        p.black(folds.grown(-2.4))


def _flesh(p: Plate, gesture: Gesture, digits: list[Array], arm: float, tone: float, red: bool) -> None:
    model = _HANDS[gesture]
    if gesture == "pray":
        carve(p, limb("-7,0 -13,-50 -15,-76 -10,-98", 22, 16, 10, 7), tone - 0.3, 0, p.scale * 100)
    fingers = [
        limb(joints, *((19, 14, 11.5, 8.5) if i == model.thumb else (11.5, 10.6, 9, 7.2)))
        for i, joints in enumerate(digits)
    ]
    forearm = limb([(0, -4), (0, arm * 30), (0, arm * 100)], 26, 25, 25 + min(arm, 1.2) * 12)
    width = fine(p, 0.9, 1.1)
    seams = Shape()
    for i, (finger, joints) in enumerate(zip(fingers, digits, strict=True)):
        root = oval(joints[0][0], joints[0][1], 24 if i == model.thumb else 0 if gesture == "fist" else 9)
        seams = (seams - (finger - root)) | (finger.grown(width) - finger - root)
    whole = union([blob(model.palm), forearm, *fingers])
    relief = [(oval(joints[0][0], joints[0][1], 6, 7), 0.5) for joints in digits] + [
        (fingers[model.thumb], 0.4)
    ]
    if not model.nails:
        relief.append((oval(2, -33, 12, 15), -0.6))
    carve(p, whole, tone, 15, p.scale * 120, relief, red=red, contrast=0.7)
    mark = p.black if tone > 0.35 else p.white
    mark(seams & whole)
    if p.scale > 0.9:
        mark(strokes(model.creases, fine(p, 0.8)) - union(fingers if gesture == "fist" else []))
    if p.scale > 1.4:
        folds = ((1, 3.2, -1), (1, 2.8, 1), (2, 2.6, 0.3))
        mark(union(stroke(_across(joints, *fold), fine(p, 0.55)) for joints in digits for fold in folds))
    for joints in digits:
        path = curve(joints)
        tip = path[-1] - path[-4]
        tip /= np.hypot(*tip)
        if model.nails and p.scale > 1.4 and gesture != "grip" and np.ptp(joints[:, 1]) > 25:
            p.white(limb([path[-1] - tip * 2.2, path[-1] + tip * 0.4], 4.8, 4.8), edge=1)
