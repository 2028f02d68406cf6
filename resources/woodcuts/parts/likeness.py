"""Portrait heads, modelled in relief and lit with cast shadows, so that no two are alike.

A head is 100 high from crown to chin, with the origin at its middle. Hair is left to the scene.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import ndimage

from woodcuts.fields import Field, across, down, spot
from woodcuts.geometry import Array, Point, curve, points
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, stroke, strokes, union

_STEP = 0.4
_XS = np.arange(-60, 60, _STEP)
_YS = np.arange(-50, 50.1, _STEP)
_LEVELS = (-30, -12, 6, 20, 33, 44)


@dataclass(frozen=True)
class Likeness:
    widths: tuple[float, ...] = (32, 34, 34, 31, 26, 16)  # Half widths, from forehead to chin.
    yaw: float = 0  # Degrees turned to the right, up to about 30.
    age: float = 0.5
    hollow: float = 0.5  # How far the cheeks and eyes are sunk.
    eye_level: float = 0
    eye_size: float = 1
    lids: float = 1  # How wide the eyes open.
    gaze: Point = (0, 0)
    brows: Point = (-7, -7)  # The inner and outer ends, from the eye.
    brow_width: float = 1.5
    nose: tuple[float, float, float] = (20, 6, 12)  # Its level, half width and height.
    mouth: tuple[float, float, float] = (32, 11, 1)  # Its level, half width and droop.
    lips: float = 0.5
    ears: float = 1
    complexion: float = 1  # Scales the skin's tone: about 0.7 for dark skin.


def _relief(face: Likeness) -> tuple[Array, Array]:
    """The face's height as seen from the front, and its half width on each row."""
    w = face.widths
    crown = [(w[0] * share, y) for share, y in ((0, -50), (0.42, -48), (0.76, -42))]
    edge = curve([*crown, *zip(w, _LEVELS, strict=True), (w[-1] * 0.55, 48.8), (0, 50.2)])
    half = np.maximum(np.interp(_YS, edge[:, 1], edge[:, 0]), 0.5)
    x, y = np.meshgrid(_XS, _YS)

    def lump(cx: float, cy: float, rx: float, ry: float) -> Array:
        swell: Array = np.exp(-(((np.abs(x) - cx) / rx) ** 2) - ((y - cy) / ry) ** 2)
        return swell

    front = np.interp(
        _YS, (-50, -47, -40, -28, -10, 20, 36, 45, 49, 50), (4, 13, 22, 29, 32, 32, 31, 29, 24, 19)
    )
    z = ndimage.gaussian_filter1d(front, 5, mode="nearest")[:, None]
    z = z * np.maximum(1 - np.abs(x / half[:, None]) ** 2.4, 0) ** 0.55
    eye, (tip, wing, high), (mouth, wide, _) = face.eye_level, face.nose, face.mouth
    z += lump(13, eye - 9, 11, 4) * (0.5 + face.hollow * 1.8) + lump(14.5, eye, 6, 3.6) * 3
    z -= lump(12.5, eye - 0.5, 9.5, 6.5) * (3.4 + face.hollow * 3.2)
    z += lump(22, eye + 12, 8, 7) * 2.4 - lump(22, 27, 6.5, 9) * face.hollow * 4
    z -= lump(31, -16, 5, 9) * face.hollow * 2.5
    ridge = np.interp(y, (eye - 7, eye, tip - 4, tip - 1.5, tip + 1.6), (0, 1.5, high, high * 0.9, 0))
    z += ridge * np.exp(-((x / np.interp(y, (eye, tip), (3.4, wing * 0.8))) ** 2))
    z += lump(wing * 0.9, tip - 2, 2.6, 3) * high * 0.3
    z += lump(0, mouth - 2, wide, 6) * 2 + lump(0, mouth + 2.4, wide * 0.7, 2) * (0.6 + face.lips * 1.4)
    z += lump(0, 44, 9, 4.5) * 2.4 - lump(0, mouth + 6, 8, 2.2) * 1.3
    fold = np.abs(x) - np.interp(y, (tip - 4, tip + 4, mouth, 48), (wing + 2, wing + 7, wide + 4, wide + 3))
    z += np.tanh(fold / 1.4) * np.exp(-((fold / 6) ** 2) - ((y - mouth + 4) / 11) ** 2) * face.age * 1.3
    return ndimage.gaussian_filter(z, 1.3), half


def _tones(z: Array, light: Point, yaw: float) -> Array:
    lx, ly = light[0] * math.cos(yaw) - 0.7 * math.sin(yaw), light[1]
    lz = light[0] * math.sin(yaw) + 0.7 * math.cos(yaw)
    dy, dx = np.gradient(z, _STEP)
    lit = (lz - dx * lx - dy * ly) / np.sqrt(1 + dx**2 + dy**2) / math.hypot(lx, ly, lz)
    blocked = np.zeros_like(z)
    for reach in range(3, 60, 3):
        nearer = np.roll(z, (-round(ly * reach), -round(lx * reach)), (0, 1))
        blocked = np.maximum(blocked, nearer - z - lz * reach * _STEP)
    lit = np.maximum(lit, 0) * (1 - 0.75 * np.clip(blocked / 1.5, 0, 1))
    tone: Array = 0.27 + lit * 0.98 + np.minimum(z - ndimage.gaussian_filter(z, 9), 0) * 0.13
    return tone


def _lookup(grid: Array) -> Field:
    def at(x: Array, y: Array) -> Array:
        place = [(y - _YS[0]) / _STEP, (x - _XS[0]) / _STEP]
        return np.asarray(ndimage.map_coordinates(grid, place, order=1, mode="nearest"), np.float32)

    return Field(at)


class Head:
    """Cuts a head at the plate's origin, and then places further marks on its surface."""

    def __init__(self, p: Plate, face: Likeness) -> None:
        self._p, self._face, self._yaw = p, face, math.radians(face.yaw)
        z, half = _relief(face)
        self._height = _lookup(z)
        tones = _tones(z, p.light, self._yaw) * face.complexion
        seen, depth, left, right = np.zeros_like(z), np.zeros_like(z), [], []
        way = -1 if face.yaw < 0 else 1
        for row, y in enumerate(_YS):
            inside = np.abs(_XS) < half[row]
            turned = (_XS * math.cos(self._yaw) + z[row] * math.sin(self._yaw))[inside]
            # What falls behind the nose or cheek is hidden.
            order = np.maximum.accumulate(turned[::way] * way)
            seen[row] = np.interp(_XS * way, order, tones[row, inside][::way])
            depth[row] = np.interp(_XS * way, order, z[row, inside][::way])
            left.append((turned.min(), y))
            right.append((turned.max(), y))
        self.outline = poly(ndimage.gaussian_filter(np.array(left + right[::-1]), (2, 0)))
        for side in (-way, way) if abs(face.yaw) < 12 else (-way,):
            self._ear(side)
        flow = Field(lambda x, y: y + x * 0.3) - _lookup(ndimage.gaussian_filter(depth, 3)) * 0.3
        p.flat(self.outline, _lookup(seen), flow, pitch=4.2, edge=1.8, halo=1.2)
        for side in (-1, 1):
            self._eye(side)
        self._nose_and_mouth()
        self._wrinkles()

    def on(self, shape: Shape) -> Shape:
        """A plain shape, drawn as if on the front view, moved to where it lies on the turned head."""
        moved = []
        for polygon in shape.polygons:
            x, y = polygon.T
            turned = x * math.cos(self._yaw) + self._height.at(x, y) * math.sin(self._yaw)
            moved.append(np.column_stack([turned, y]))
        return Shape(tuple(moved))

    def _ear(self, side: int) -> None:
        face = self._face
        x = side * (face.widths[2] * math.cos(self._yaw) - 2)
        ear = self._p.at(x, face.eye_level + 8, face.ears, flip=side < 0)
        shape = blob("-2,-6 3,-12 9,-11 10.5,-3 7,7 3,12 -2,10")
        tone = (0.9 if side * ear.light[0] > 0 else 0.72) * face.complexion
        ear.solid(shape, tone, 60, pitch=4, edge=1.6, halo=1, cross=False)
        ear.black(strokes("2,-7 6,-9 8,-4 5.5,5", 1.3) | stroke("2,-4 4.5,0 2,6", 2.2))

    def _eye(self, side: int) -> None:
        p, face = self._p, self._face

        def place(shape: Shape) -> Shape:
            return self.on(shape.at(side * 14.5, face.eye_level, face.eye_size, flip=side < 0))

        top = -2.7 * face.lids
        opening = place(blob(f"-6.5,1! -3,{top * 0.85} 1.5,{top} 6.5,0.8! 2,2.3 -2.5,2.1"))
        p.flat(opening, 1 if side * p.light[0] > 0 else 0.72, pitch=3)
        x, y = face.gaze[0] * side * 2.6, face.gaze[1] - 0.5
        p.black(place(oval(x, y, 2.9)) & opening)
        p.white(place(oval(x + side * p.light[0] * 1.2, y - 0.3, 0.6)))
        p.black(place(stroke(f"-7.4,1.4 -3,{top * 0.85} 1.5,{top} 8,1.4", 1.8)))
        p.black(place(strokes(f"-6,1.4 0,2.7 7,1; -7,-1 -2,{top - 2.2} 4,{top - 1.8} 8.5,0", 0.7)))
        if face.age > 0.5:
            p.black(place(strokes("-6,3.5 0,6 7,4; -5,6 2,9.5 9,6; 8,1 11,2 13,4; 8,-1 11,-1.5 14,-1", 0.6)))
        inner, outer = face.brows
        brow = f"-9,{inner} -2,{(inner * 2 + outer) / 3 - 1.2} 5,{outer - 1.6} 11,{outer + 1.5}"
        p.black(place(limb(brow, face.brow_width * 0.8, face.brow_width, face.brow_width * 0.8, 0.3)))

    def _nose_and_mouth(self) -> None:
        p, face = self._p, self._face
        (tip, wing, _), (y, wide, droop) = face.nose, face.mouth
        nostril = stroke(f"{wing},{tip - 6} {wing + 2.2},{tip - 2} {wing},{tip + 0.8}", 0.9)
        nostril |= oval(wing * 0.62, tip + 0.2, wing * 0.36, 0.9, -10)
        p.black(self.on(nostril.paired() | stroke(f"-4,{tip + 0.5} 0,{tip + 1.8} 4,{tip + 0.5}", 1)))
        left, right = f"{-wide},{y + droop}", f"{wide},{y + droop}"
        rise = y - 0.6 - face.lips * 2
        lip = blob(f"{left}! -3,{rise} 0,{rise + 0.6} 3,{rise} {right}! 0,{y + 0.5}")
        p.shade(self.on(lip), 0.3, 0, pitch=3)
        p.black(self.on(stroke(f"{left} -4,{y - 0.2} 0,{y + 0.3} 4,{y - 0.2} {right}", 1.5)))
        under = y + 3 + face.lips * 1.8
        p.black(self.on(stroke(f"-6,{under} 0,{under + 0.5} 6,{under}", 1.3)))

    def _wrinkles(self) -> None:
        face = self._face
        (tip, wing, _), (y, wide, droop) = face.nose, face.mouth
        folds = f"{wing + 2},{tip - 4} {wing + 7},{tip + 4} {wide + 4},{y + 2}"
        furrows = (
            "-22,-17 -12,-20 -2,-18.5 8,-20 20,-18; -19,-23 -8,-25.5 3,-24 17,-24.5; -3,-6 -2.5,-10 -4,-15"
        )
        cheeks = (
            f"{wide},{y + droop} {wide + 1.5},{y + 7} {wide},{y + 13}; 26,13 22,23 21,36; 18,14 19,22 18,30"
        )

        for age, marks in (
            (0.3, stroke(folds, 0.5 + face.age * 0.6).paired()),
            (0.6, strokes(furrows, 0.65)),
            (0.7, strokes(cheeks, 0.65).paired()),
            (0.9, strokes("-14,-30 0,-31 13,-29.5; 3,-6 3,-11 5,-16", 0.6)),
        ):
            if face.age >= age:
                self._p.black(self.on(marks) & self.outline)


def neck(p: Plate, half: float, sinews: bool = True) -> None:
    """The throat of the head at the plate's origin, in the shadow of its chin. Cut it first."""
    way = 1 if p.light[0] < 0 else -1
    tone = across((-half * way, 1), (half * way, 0.3)) * down((48, 0.3), (64, 1)) - spot(6 * way, 52, 14, 7)
    p.flat(
        blob(f"{-half},20! {half},20! {half},52 {half + 8},84! {-half - 8},84! {-half},52"),
        tone,
        20,
        pitch=4.2,
    )
    if sinews:
        p.black(strokes("13,48 9,62 3,76; 5,52 4,60 2,68", 1).paired())


def fingers(p: Plate, back: str, digits: str, width: float, tone: float = 0.97, bony: bool = True) -> None:
    """A hand posed joint by joint: the outline of its back, and each digit from knuckle to tip."""
    chains = [points(digit) for digit in digits.split(";")]
    shapes, knuckles = [], []
    for joints in chains:
        widths = np.linspace(width, width * 0.72, len(joints))
        bones = [
            limb([a, (a + b) / 2, b], w, w * (0.8 if bony else 0.94), w * 0.92)
            for a, b, w in zip(joints, joints[1:], widths, strict=False)
        ]
        shapes.append(union(bones))
        knuckles.append(oval(joints[0][0], joints[0][1], width * 0.8))
    whole = union([blob(back), *shapes])
    p.black(whole.grown(1.6 / p.scale))
    relief = [(knuckle, 0.35) for knuckle in knuckles]
    p.solid(whole, tone, 25, pitch=4, relief=relief, edge=1, halo=0, cross=False, contrast=0.9)
    wrist, seams = (points(back.replace("!", ""))[:2]).mean(0), Shape()
    for joints, shape, knuckle in zip(chains, shapes, knuckles, strict=True):
        seams = (seams - (shape - knuckle)) | (shape.grown(1.6 / p.scale) - shape - knuckle)
        cuts = []
        for before, joint in pairwise(joints[:-1]):
            ahead = (joint - before) / np.hypot(*(joint - before)) * width
            side = ahead[::-1] * (0.28, -0.28)
            cuts += [
                stroke([at - side, at + ahead * 0.07, at + side], 1.4) for at in (joint, joint - ahead * 0.2)
            ]
        if bony:
            cuts.append(
                stroke([joints[0] + (wrist - joints[0]) * t + (t * 3, 0) for t in (0.15, 0.4, 0.7)], 2)
            )
        p.black(union(cuts) & whole)
    p.black(seams & whole)
