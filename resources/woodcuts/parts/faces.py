"""Heads. Each is 100 high from crown to chin, with the origin at its middle, level with the eyes."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from woodcuts.fields import Field, down, spot
from woodcuts.geometry import curve
from woodcuts.parts.bones import skull
from woodcuts.parts.hands import carve, fine
from woodcuts.parts.headgear import Hat, View, symmetric, turned, wear
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, stroke, strokes, union

Mood = Literal["calm", "stern", "grin", "scream", "grief", "stare", "asleep", "dead"]


@dataclass(frozen=True)
class Face:
    """Age runs from 0 to 1, the beard from 0 to 2, and gaze and gauntness from -1 (stout) to 1."""

    kind: Literal["man", "woman", "child", "skull", "void"] = "man"
    mood: Mood = "calm"
    age: float = 0.4
    gaunt: float = 0.3
    hair: Literal["bald", "tonsure", "short", "long"] = "short"
    beard: float = 0
    fair: bool = False
    hat: Hat | None = None
    hat_tone: float | None = None
    red_hat: bool = False
    gaze: tuple[float, float] = (0, 0)
    eyes: Literal["plain", "blank", "hollow", "red", "blindfold"] = "plain"
    tone: float = 0.97
    nose: float = 1


# The height of the brow's inner and outer ends, how wide the eyes open, and how far the jaw drops.
_MOODS: dict[Mood, tuple[float, float, float, float]] = {
    "calm": (-7.5, -7, 0.85, 0),
    "stern": (-4, -9, 0.7, 0),
    "grin": (-5, -10, 0.7, 1),
    "scream": (-12, -6, 1.4, 10),
    "grief": (-12, -4.5, 0.55, 0),
    "stare": (-10, -9, 1.45, 1),
    "asleep": (-8, -7, 0, 0),
    "dead": (-9, -6, 0, 4),
}
_MOUTHS: dict[Mood, str] = {
    "grin": "0,29.5 9,28.5 17,24.5! 11,34 0,37.5",
    "scream": "0,27 7,28 11.5,35 11,45 0,48",
    "stare": "0,30 5,30 9,32! 5,33.5 0,34",
    "dead": "0,30 6,30.5 10,34! 6,37 0,37.5",
}


def tresses(p: Plate, first: str, last: str, fair: bool = False, wave: float = 1.5, width: float = 7) -> None:
    """Locks of hair that fill the space between two guides, each drawn from root to tip."""
    one, other = curve(first), curve(last)
    t = np.linspace(0, 1, 14)
    one, other = (guide[(t * (len(guide) - 1)).astype(int)] for guide in (one, other))
    width = fine(p, width, 7)
    count = max(2, round(float(np.hypot(*(one - other).T).max()) / width * 1.7))
    rng = random.Random(count)
    p.black(poly(np.vstack([one[:-3], (one[-3] + other[-3]) / 2, other[-4::-1]])).grown(-width * 0.2))
    for share in sorted(np.linspace(0, 1, count), key=lambda _: rng.random()):
        path = (one + (other - one) * share)[: rng.choice((12, 13, 14, 14))]
        side = np.gradient(path, axis=0)[:, ::-1] * (1, -1)
        side /= np.hypot(*side.T)[:, None] + 1e-9
        path += side * (np.sin(t * 11 + share * 4 + rng.random()) * wave * t**0.5)[: len(path), None]
        lock = limb(path, width * 0.4, width, width, width * 0.7, 0.3)
        strands = union(
            stroke(path + side * width * at, fine(p, 0.6, 1.1)) for at in (-0.14, 0.16)[: 1 + (p.scale > 2)]
        )
        if fair:
            p.white(lock, edge=min(1.8, 0.9 + p.scale * 0.3))
            p.black(strands if p.scale > 0.9 else Shape())
        else:
            p.black(lock)
            p.white(strands)


def _eye(p: Plate, face: Face, place: Callable[[Shape], Shape], look: float) -> None:
    """One eye and its brow, drawn as the one to the right of the nose."""
    inner, outer, wide, _ = _MOODS[face.mood]
    man, weight = face.kind == "man", fine(p, 1.5, 2)
    arch = (inner + outer) / 2 - 2.4
    brow = limb(
        f"5.5,{inner} 12,{(inner + arch) / 2 - 0.6} 20,{arch} 28,{outer + 1}",
        *(fine(p, w * (1 + 0.9 * man), 1.4) for w in (1.1, 1.6, 1.2)),
        0.3,
    )
    p.black(place(brow))
    if face.eyes == "hollow":
        p.black(place(blob("6,1 10,-5 20,-5.5 25,1 20,7 16,15! 13,7")))
        return
    if not wide:
        p.black(
            place(stroke("7,1 12,3.6 18,3.8 24,1", weight * 1.2) | stroke("7,-1 15,-4 24,-1", weight / 2))
        )
        return
    lid = f"7.5,1.4! 11,{0.3 - 2.8 * wide} 16,{0.2 - 3.6 * wide} 20.5,{0.4 - 2.4 * wide} 23.5,1.2!"
    low = 2 + wide * 1.3
    opening = place(blob(f"{lid} 17,{low} 11.5,{low - 0.5}"))
    (p.red if face.eyes == "red" else p.white)(opening)
    x, y = 15.4 + look * 3.4, face.gaze[1] * 1.8 - 0.3
    if face.eyes != "blank":
        p.black(place(oval(x, y, 1.3 if face.eyes == "red" else 2.7 if wide > 1 else 3.4, 3)) & opening)
        if p.scale > 1.6 and face.eyes == "plain":
            p.white(place(oval(x, y, 0.75)).moved(-1, -0.5) & opening)
    p.black(place(limb(lid, weight * 0.5, weight, weight, weight * 0.6)))
    if p.scale > 0.85:
        lines = (
            f"7,1.4 12,{low - 0.3} 18,{low} 24,1; 7,-1.4"
            f" 12,{-2.6 - 2.8 * wide} 19,{-2.6 - 2.8 * wide} 25,-0.6"
        )
        bags = ";8,4.5 14,7.4 23,5.5" * (face.age > 0.3) + ";9,8 17,11.5 26,7; 25,1 28,2 31,5" * (
            face.age > 0.65
        )
        p.black(place(strokes(lines + bags, fine(p, 0.75, 1.2))))


def _mouth(p: Plate, face: Face, place: Callable[[Shape], Shape]) -> None:
    drop, weight = _MOODS[face.mood][3], fine(p, 1.5, 2)
    if face.mood in _MOUTHS:
        gape = symmetric(_MOUTHS[face.mood])
        p.black(place(gape))
        top = 28.2 if face.mood == "scream" else 30.4
        rise, gaps = (0.017, 0) if face.mood == "grin" else (-0.012, 1)
        teeth = union(
            limb([(x, top - x * x * rise), (x, top + 1.8 - x * x * rise)], 2.6, 2.5)
            for i, x in enumerate(np.arange(-10.85, 11, 3.1))
            if not (face.age > 0.7 and i in (1, 5)) and abs(x) < 12 - gaps * 4
        )
        p.white(place(teeth & gape.grown(-0.6)))
        under = 40.5 + drop * 1.1 - 3 * (face.mood == "stare")
        p.black(place(stroke(f"-6,{under} 0,{under + 0.3} 6,{under}", weight)))
        return
    corner = {"grief": 34.5, "stern": 33}.get(face.mood, 32)
    half, full = (12, 1.6) if face.kind == "man" else (9.5, 2.6)
    full *= 1.2 - face.age * 0.7
    seam = f"{-half},{corner} -4,30.5 0,31.2 4,30.5 {half},{corner}"
    lip = blob(f"{half},{corner}! 3,{30 - full} 0,{31 - full}! -3,{30 - full} {-half},{corner}! 0,31.2")
    p.black(place(lip.scaled(1, 0.6, (0, 31))))
    p.black(place(stroke(seam, weight) | stroke(f"-6,{33.6 + full} 0,{34.4 + full} 6,{33.6 + full}", weight)))


def _front(p: Plate, face: Face, view: View) -> None:
    man, child, gaunt = face.kind == "man", face.kind == "child", face.gaunt
    drop = _MOODS[face.mood][3]

    def place(shape: Shape, nose: float = 0) -> Shape:
        return turned(shape.scaled(1, 0.82, (0, 38)) if child else shape, view, nose)

    def shadows(x: float, y: float, rx: float, ry: float) -> Field:
        left, _, right, _ = place(oval(x, y, 1)).bounds()
        other, _, _, low = place(oval(-x, y, 1)).bounds()
        return spot((left + right) / 2, low - 1, rx, ry) + spot(other + 1, low - 1, rx, ry)

    jaw = f"{33 - gaunt * 6},22 {28 - gaunt * (2 if gaunt > 0 else 7)},{35 + drop / 2} 13,{48 + drop}"
    if not man:
        jaw = f"{32 - gaunt * 6 + child * 4},22 {24 - gaunt * 2 + child * 5},{37 + drop / 2} 10,{48 + drop}"
    shape = turned(symmetric(f"0,-50 21,-45 33,-30 35,-12 34,-2 35,8 {jaw} 0,{50.5 + drop}"), view)
    for side in (-1,) if view == "quarter" else (-1, 1):
        ear = blob("33,-2 38,-6 41,0 39,11 36,19 32,17").scaled(side, 1)
        carve(p, ear, face.tone - 0.15, 60, p.scale * 80)
        p.black(stroke("36,0 38.5,-1 37.5,6 35.5,12", 1.4).scaled(side, 1))
    hollow = blob("33,14 22,19 17,30 21,40 30,32").paired()
    relief = [
        (place(limb("0,-6 0,6 0,16", 7, 9, 15), 7), 1.25 - 0.5 * (not man)),
        (place(oval(15, -1, 12, 8).paired()), -0.45 - gaunt * 0.4),
        (place(oval(15, 0.5, 8, 5).paired()), 0.6),
        (place(oval(24, 12, 10, 7).paired()), 0.2 + gaunt * 0.4),
        (place(hollow), -max(gaunt, -0.3) * 0.9),
        (place(oval(0, 44 + drop, 10, 6)), 0.5),
    ]
    tone = face.tone - shadows(8, -2, 5, 5) * (0.16 + gaunt * 0.35) - shadows(25, 24, 6, 10) * gaunt * 0.4
    tone = tone - shadows(16, 3, 10, 7) * gaunt * 0.22 - shadows(0, 38 + drop, 7, 2.5) * 0.16
    # Small faces keep little shading, and a turned one is kept light where its features crowd.
    tone = tone + spot(26, 8, 14, 40) * (0.16 * (view == "quarter"))
    carve(
        p, shape, tone, -35, p.scale * 100, relief, contrast=min(0.7, 0.3 + p.scale * 0.16) - 0.1 * (not man)
    )
    for side in (-1, 1):
        _eye(p, face, place if side > 0 else lambda part: place(part.mirrored()), face.gaze[0] * side)
    weight = fine(p, 1.3, 1.8)
    nose = strokes("5,13 8,17 7.6,20 5,21.2", weight * 0.8).paired() | oval(4, 20.4, 2.2, 1, -15).paired()
    nose |= stroke("-4,20.4 0,22.4 4,20.4", weight * 1.1)
    nose |= stroke("6,-7 3.2,-1 3.4,8 5,16 3,21" if view == "quarter" else "6,-7 3.6,-1 3.6,7 5,14", weight)
    p.black(
        place(nose.scaled((1 if man else 0.82) * face.nose, face.nose**0.3), (7 if man else 5) * face.nose)
    )
    _mouth(p, face, place)
    lines = []
    if face.mood == "grin":
        lines.append("8,15 16,19 20,25 19,32")
    elif face.age > (0.35 if p.scale > 1.2 else 0.6) or face.mood == "scream":
        lines.append(f"8.5,16 14,23 16.5,{32 + drop}")
    if gaunt > 0.55:
        lines.append("33,12 25,18 22,28 22,38")
    if p.scale > 1:
        if face.age > 0.5 or face.mood in ("grief", "scream", "stern"):
            lines.append("3.5,-7 2.2,-11 2.8,-17; -2,-20 10,-21.5 23,-18")
        if face.age > 0.65:
            lines.append(f"-2,-25 11,-26.5 25,-23; 8,-16 16,-16.5 24,-14; 13,34 14.5,39 13,{45 + drop}")
        lines.append("1.2,24 1.4,25.5 1.2,27" * man)
    p.black(place(strokes(";".join(lines), fine(p, 0.9, 1.2)).paired()))


def _side(p: Plate, face: Face) -> None:
    man, gaunt, drop = face.kind == "man", face.gaunt, _MOODS[face.mood][3]
    tip = 44 if face.kind == "child" else 46 + man * 2.5 + face.age * 2
    tip += (face.nose - 1) * 12
    hook = face.age * 2.5
    lips = "38.5,31.5!" if face.mood not in _MOUTHS else f"38,30! 27,{30 + drop * 0.6}! 37,{33.5 + drop}!"
    shape = blob(
        f"0,-50 24,-43 35,-26 {37.5 + man * 1.5},-9 36.5,-2 {tip - 7 + hook},7"
        f" {tip},{15 + hook} {tip - 3},{19.5 + hook / 2}"
        f" 39.5,22! 40,26 41.5,29 {lips} {40.5 - drop / 4},{34.5 + drop} {37 - drop / 4},{39 + drop}"
        f" {37.5 + hook - drop / 3},{46 + drop} {31 - drop / 3},{51 + drop}"
        f" 16,{47 + drop * 0.7} 0,37 -8,30! -28,28 -41,6 -43,-20 -28,-43"
    )
    relief = [
        (oval(27, -1, 10, 8), -0.5),
        (oval(19, 12, 13, 7), 0.3 + gaunt * 0.4),
        (oval(15, 27, 11, 10), -gaunt * 0.7),
    ]
    tone = face.tone + 0.1 + spot(42, 15, 12, 40) * 0.35 - spot(29, -2, 7, 5) * (0.3 + gaunt * 0.35)
    carve(
        p,
        shape,
        tone - spot(13, 26, 10, 9) * gaunt * 0.45,
        -50,
        p.scale * 100,
        relief,
        contrast=min(0.6, 0.3 + p.scale * 0.12),
    )
    _eye(p, face, lambda part: part.scaled(-0.62, 1).moved(38, 0), -0.9)
    corner = {"grief": 35, "stern": 34, "grin": 26}.get(face.mood, 32)
    marks = "39,13 35,16 35,20 38,21"
    if face.mood in _MOUTHS:
        p.black(blob(f"39,29.5! 30,29 {27 - drop / 3},{31 + drop * 0.6} 29,{33 + drop} 37,{34 + drop}!"))
        p.white(union(oval(x, 31, 1.2, 1.8) for x in (31, 33.8, 36.6)))
    if face.mood not in ("scream", "dead"):
        marks += f"; 40,31.4 34,31.4 27,{corner}"
    p.black(strokes(marks, fine(p, 1.4, 1.8)) | oval(41, 19.4, 2.8, 1, -10))
    lines = f"34,16 27,23 24,{34 + drop};" * (face.age > 0.35) + "4,12 16,19 19,36;" * (gaunt > 0.55)
    lines += "35,-19 27,-20 18,-17; 33,-25 25,-26 16,-23;" * (face.age > 0.55 and p.scale > 1)
    p.black(strokes(lines, fine(p, 0.9, 1.2)))
    carve(p, blob("0,2 -4,-4 -11,-2 -12,8 -7,17 -2,19 0,13"), face.tone, 60, p.scale * 70, halo=False)
    p.black(strokes("-3,1 -8,0 -9,7 -5,13; -2,5 -5,8 -2,12", fine(p, 1.3)))


def _beard(p: Plate, face: Face, view: View) -> None:
    drop = _MOODS[face.mood][3]
    end = 54 + face.beard * 38 + drop
    if view == "side":
        tresses(p, f"8,14 8,38 16,{end - 10}", f"37,{39 + drop} 41,{50 + drop} 36,{end}", face.fair, 1.2, 6)
        tresses(p, "40,24 34,27 25,38", "41,26 37,29 30,38", face.fair, 0, 3.5)
        return
    for side in (1, -1):
        q, x = p.at(0, 0, flip=side < 0), 12 * side * (view == "quarter")
        middle = f"{x},{40 + drop} {x},{(42 + drop + end) / 2} {x},{end}"
        tresses(q, middle, f"31,18 {28 + x / 3},44 {13 + x},{end - 10}", face.fair, 1.4, 6)
        upper = f"{x + 1},24.5 {x + 11},26 {x * 0.8 + 20},40"
        tresses(q, upper, f"{x + 1},26.5 {x + 9},29 {x * 0.8 + 15},42", face.fair, 0, 3.6)


def _hair(p: Plate, face: Face, view: View) -> None:
    shift = 9 * (view == "quarter")
    long = face.hair == "long"
    if face.hair == "bald" or face.hat in ("wimple", "coif", "fool", "hood"):
        return
    if view == "side":
        if face.hair == "tonsure":
            tresses(p, "14,-32 12,-20 6,-8", "-38,-28 -44,-8 -36,18", face.fair)
            return
        if long:
            tresses(
                p, "31,-33 12,-16 -1,14 -6,50 -12,92", "28,-41 -8,-54 -45,-26 -48,36 -54,88", face.fair, 2
            )
            return
        tresses(p, "29,-33 8,-22 -12,-6 -14,38", "28,-40 -6,-53 -45,-24 -40,36", face.fair)
        tresses(p, "20,-44 30,-37 35,-24", "2,-40 6,-16 3,6", face.fair, 1)
        return
    for side in (1, -1):
        q = p.at(0, 0, flip=side < 0)
        if face.hair == "tonsure":
            tresses(q, "28,-32 32,-20 33,-4", "31,-33 39,-20 40,-2", face.fair, 1, 5)
            continue
        low, part = (92 if long else 30), shift * side * 0.8
        if not long:
            tresses(q, f"0,-52 {part},-40 {part * 1.4},-21", "4,-52 26,-42 33,-16", face.fair, 1, 6)
        hairline = (
            f"{part},-34 {part / 2 + 22},-26 35,-4 33,{low}" if long else f"6,-50 28,-34 34,-6 34,{low - 8}"
        )
        tresses(
            q, hairline, f"{part},-52 27,-47 43,-14 {52 if long else 45},{low}", face.fair, 2 if long else 1.6
        )


def head(
    plate: Plate,
    x: float,
    y: float,
    size: float,
    face: Face | None = None,
    view: View = "quarter",
    *,
    turn: float = 0,
    flip: bool = False,
    neck: bool = True,
) -> None:
    """A head of that height, with x, y at its middle. Unless flipped, it turns to the right."""
    p, face = plate.at(x, y, size / 100, turn, flip), face or Face()
    if face.hat == "hood":
        p.black(blob("-30,-30 42,-30! 36,20 28,66! -20,60") if view == "side" else oval(0, 12, 44, 60))
    elif face.hair == "long" and face.kind != "skull" and view != "side" and not face.hat:
        tresses(p, "-34,0 -40,40 -42,84", "34,0 40,40 42,84")
    if neck and face.hat != "hood" and face.kind != "skull":
        throat = symmetric("0,10 22,14 19,42 24,60! 14,71 0,75").moved(-8 * (view == "side"), 0)
        carve(p, throat, face.tone - spot(6, 50, 26, 12) * 0.7, 20, p.scale * 100, halo=False, contrast=0.35)
    if face.kind == "skull":
        skull(p, 0, 2, 98, view, gape=_MOODS[face.mood][3] / 10, red_eyes=face.eyes == "red")
    elif face.kind == "void":
        p.black(oval(0, 2, 37, 52))
        if face.eyes != "plain":
            sparks = (
                oval(28, 0, 4, 2.4) if view == "side" else turned(oval(14, 0, 5.5, 2.6, -12).paired(), view)
            )
            (p.red if face.eyes == "red" else p.white)(sparks)
    elif face.hat not in ("helm", "beak"):
        if view == "side":
            _side(p, face)
        else:
            _front(p, face, view)
        _hair(p, face, view)
    if face.hat == "hood" and face.kind != "void":
        p.shade(oval(4, -16, 36, 30), down((-38, 0), (-26, 0.35), (-10, 0.9)), -8, pitch=3.8)
    if face.eyes == "blindfold":
        band = blob("-37,-13! 0,-12 38,-12! 39,6! 16,9 2,5 -16,9 -37,4!")
        carve(p, band, 0.85, 0, p.scale * 100, halo=False)
        p.black(strokes("-36,-7 -4,-3 34,-8; -34,0 -16,3 4,-1; 6,1 20,3 37,-1", fine(p, 1.2)))
    if face.hat:
        wear(p, face.hat, view, face.hat_tone, face.red_hat)
    if face.beard and face.hat not in ("helm", "beak"):
        _beard(p, face, view)
