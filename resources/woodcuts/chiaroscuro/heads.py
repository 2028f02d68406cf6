"""A head in true proportions, 23 cm tall. Its origin is between the ears, and it faces z."""

import random
from dataclasses import dataclass

import numpy as np

from woodcuts.chiaroscuro import model
from woodcuts.chiaroscuro.model import Model, Stuff, curved, ellipsoid
from woodcuts.geometry import Array


@dataclass(frozen=True)
class Face:
    """The seed sets nose, jaw, brow and width, unless they are given as -1 to 1."""

    seed: int = 0
    age: float = 40
    male: bool = False
    gaunt: float = 0.4
    death: float = 0  # 0.3 is newly dead, 0.6 withered and 1 a skull.
    eyes: float = 0.6  # 0 is shut and 1 staring.
    gaze: float = 0  # -1 to 1, left to right.
    mouth: float = 0  # How far it hangs open, 0 to 1.
    smile: float = 0
    grief: float = 0  # Lifts the inner brows; a frown if negative.
    hair: str = "short"  # bald, short or long.
    beard: float = 0  # In centimetres.
    wear: str = ""  # hood or coif.
    cloth: Stuff | None = None
    skin: Stuff | None = None
    nose: float | None = None
    jaw: float | None = None
    brow: float | None = None
    width: float | None = None


def head(m: Model, face: Face) -> None:
    rng = random.Random(face.seed)
    drawn = [rng.uniform(-1, 1) for _ in range(7)]
    given = (face.nose, face.jaw, face.brow, face.width, None, None, None)
    nose, jaw, brow, width, hook, long, lip = (
        d if g is None else g for d, g in zip(drawn, given, strict=True)
    )
    old, young = float(np.clip((face.age - 35) / 45, 0, 1)), float(np.clip((18 - face.age) / 10, 0, 1))
    gaunt, skull = min(1.3, face.gaunt * (1 - young * 0.7) + face.death), face.death > 0.8
    skin = model.DEAD_SKIN if face.death else model.OLD_SKIN if old > 0.4 else model.SKIN
    skin = face.skin or (model.BONE if skull else skin)
    w, heavy = 1 + width * 0.08, face.male * (1 - young)
    drop = 1 + long * 0.08 - young * 0.16 + heavy * 0.04
    lips, gape = -6.6 * drop, face.mouth * 2.6
    chin = (-10 + old * 0.4) * drop - gape
    m.ball((0, 2.8, -0.8), (7.1 * w, 8, 9.3), skin)
    m.ball((0, 3.8, 3.1), (5.8 * w, 5.6, 5.5), skin, 1)
    m.ball((0, -2.8, 3.4), (5.4 * w - gaunt * 0.5, 5, 4.7), skin, 1)
    if not skull:
        m.ball((0, -6 * drop - gape / 2, 3.2), (5 * w - gaunt * 1.1, 4.2 + gape / 2, 4.6), skin, 1.2)
        m.rod([(0, -4, -2), (0, -15, -3)], 4.5 + heavy * 0.7 - gaunt * 0.7, skin, 1)
    m.ball((0, lips + 0.4, 6.3 - old * 0.35), (2.9, 2.6, 2.5), skin, 1)
    for side in (-1, 1):
        half = m.at(flip=side < 0)
        corner = ((4.5 + jaw * 0.45 + heavy * 0.5) * w, -6.4 * drop - gape / 2, 0.6)
        point = (0.7 + heavy * 0.5, chin, 6.6 + jaw * 0.5 + old * 0.4 - young * 0.5)
        half.rod([(5.4 * w, -1.5, 0.3), corner, point], (0.9, 1, 1.35), skin, 0.4 if skull else 1.3)
        half.ball((3.9 * w, -2.2, 5.1), (1.7, 1.3, 1.9), skin, 1.2)
        if gaunt < 0.6:
            half.ball((2.9 * w, -4 * drop, 4.6), np.multiply((2.6, 3, 3), 1 - gaunt * 0.4), skin, 1)
        half.rod([(4.7 * w, -2, 4.4), (6.1 * w, -1.4, 1)], 0.7, skin, 0.8)
        ridge = 0.7 + brow * 0.2 + heavy * 0.25 - young * 0.25
        half.rod([(0.9, 1.5, 7.9), (3.2, 1.9, 7.4), (5 * w, 1.2, 5.7)], ridge, skin, 0.9)
        if skull:
            half.ball((3, -0.2, 7.6), (2, 1.85, 3.6), Stuff(0.12), 0.4, cut=True)
            half.rod([(0, -1.9, 8.2), (0.55, -3.9, 8.2)], (0.4, 0.95), model.VOID, 0.2, cut=True)
            continue
        half.ball((3, 0, 8.7), (2.1, 1.3 + gaunt * 0.35, 1.8 + gaunt * 0.5), None, 1.1, cut=True)
        half.ball((3.1, -0.2, 6.05 - gaunt * 0.35), (1.65, 1.25, 1.45), skin, 0.3)
        half.ball((6.9 * w, -1.3, -0.4), (0.6, 2.7, 1.5), skin, 0.4)
        half.ball((7.5 * w, -1.3, -0.1), (0.6, 1.6, 0.8), None, 0.3, cut=True)
        if old > 0.3:
            half.rod([(2.7, -4.2, 6.8), (3.4, lips - 1.4, 5.6)], 0.7 + old * 0.3, skin, 0.6)
        _eye(half, face, side, old)
        _lines(half, rng, old, gaunt, lips)
    if not skull:
        size = 1 + nose * 0.22 + old * 0.1 + heavy * 0.08 - young * 0.25 - face.death * 0.3
        tip = (0, -3.5 * drop - hook * 0.25 - old * 0.2, 8.2 + 1.9 * size)
        bridge = (0, -1.4, 8.2 + size * (0.9 + hook * 0.4))
        m.rod([(0, 0.6, 7.8), bridge, tip], (0.5, 0.56, 0.72 * size), skin, 0.45)
        for side in (-1, 1):
            m.ball((side * 1.05 * size, -3.85 * drop, 8.6), (0.7, 0.65, 0.9), skin, 0.35)
            m.ball((side * 0.8 * size, -4.5 * drop, 9.1), (0.36, 0.3, 0.5), model.VOID, 0.1, cut=True)
    _mouth(m, face, skin, lips, gape, 0.46 + lip * 0.08 - old * 0.2)
    _hair(m, face, rng, w, chin)
    if face.wear:
        headcloth(m, face.wear, face.cloth or (model.WOOL if face.wear == "hood" else model.LINEN), face.seed)


def _eye(half: Model, face: Face, side: int, old: float) -> None:
    front, lift = (4.5, 10), face.eyes * 0.75
    half.mark("1.5,0.2 3,0.6 4.7,0", 1.7, 0.72 - face.death * 0.6, depths=front)
    if face.death > 0.45:
        half.mark("1.7,-0.1 3,-0.2 4.5,-0.2", 1.9, 0, depths=front)
    elif face.eyes:
        x = 3.05 + face.gaze * side * 0.5
        half.mark([(1.9, -0.4), (3.1, -0.55 + lift / 2), (4.3, -0.4)], lift, 1.35, depths=front)
        iris = [(x - 0.42, -0.5 + lift / 2), (x + 0.42, -0.5 + lift / 2)]
        half.mark(iris, lift + 0.25, 0.9 if face.death else 0.03, depths=front)
        half.mark("1.9,-0.5 3.2,-0.75 4.4,-0.45", 0.12, 0.4, depths=front)
    half.mark([(1.7, -0.4), (2.9, -0.7 + lift * 1.15), (4.6, -0.4)], 0.28, 0.03, 0.1, front)
    half.mark("1.7,0.1 3,0.75 4.7,0.1", 0.16, 0.35, 0.1, front)
    brow = [(1, 1.35 + face.grief * 0.8), (3, 1.85 + face.grief * 0.1), (5.2, 1.1 - face.grief * 0.3)]
    half.mark(brow, 0.45 + face.male * 0.25, 0.3 + old * 0.25, depths=front)


def _lines(half: Model, rng: random.Random, old: float, gaunt: float, lips: float) -> None:
    half.mark([(5.2, -3.3), (4.3, -4.8), (4.1, -7.4)], 1.5, 1 - gaunt**2 * 0.3, gaunt**2 * 0.5, (2, 9))
    creases = [f"1.7,-3.4 2.8,-5 3.2,{lips - 0.8}", "1.7,-1 3.1,-1.6 4.7,-1.1"]
    creases += ["-0.3,3.6 2,3.9 4.6,3.3", "0.5,0.9 0.55,2 0.9,3", "-0.3,4.9 2.3,5.1 4.4,4.6"]
    creases += ["4.7,-0.3 5.3,-0.5 5.9,-1.2", f"2.4,{lips} 2.7,{lips - 1.4} 2.3,{lips - 3}"]
    creases += ["2,-1.7 3.3,-2.5 4.9,-2", "0,6.1 2,6.3 3.8,5.8", "4.7,0.1 5.3,0.3 5.9,0.2"]
    creases += [
        "4.4,-3.4 3.9,-5.6 3.8,-8.4",
        *(f"{x},{lips + 0.2} {x * 0.85},{lips + 1.3}" for x in (0.7, 1.5)),
    ]
    for crease in creases[: int(old * 11.5 + gaunt * 2)]:
        half.at((0, rng.uniform(-0.15, 0.15), 0)).mark(crease, 0.2, 0.6 - old * 0.25, 0.16, (3, 10))


def _mouth(m: Model, face: Face, skin: Stuff, y: float, gape: float, full: float) -> None:
    corner = y - 0.2 + face.smile * 0.6 - gape * 0.4
    if face.death < 0.5:
        for level, z in ((y + 0.35, 8.55), (y - 0.5 - gape, 8.35)):
            path = [(-2.1, corner, 7.5), (-0.6, level, z), (0.6, level, z), (2.1, corner, 7.5)]
            m.rod(path, (0.15, full, full, 0.15), skin, 0.3)
    if gape:
        m.ball((0, y - gape / 2, 8.2), (1.8, 0.1 + gape / 2, 2.8), model.VOID, 0.3, cut=True)
    m.mark([(-2.5, corner), (-0.8, y), (0, y - 0.08), (0.8, y), (2.5, corner)], 0.3, 0.05, 0.1, (5, 11))
    if face.death >= 0.5:
        m.mark([(-3, y), (0, y), (3, y)], 1.7, 0.75, 0, (5, 11))
        for i in range(-4, 4):
            x = i * 0.62 + 0.31
            for level in (y + 0.5, y - 0.55 - gape):
                if (i * 7 + face.seed + int(level)) % 9:
                    m.ball((x, level, 8.75 - x * x * 0.22), (0.3, 0.55, 0.35), model.BONE)


def _hair(m: Model, face: Face, rng: random.Random, w: float, chin: float) -> None:
    hair = model.GREY_HAIR if face.age > 58 else model.HAIR
    if face.hair != "bald" and face.death <= 0.8 and face.wear != "coif":
        m.ball((0, 4, -1.7), (7.6 * w, 7.6, 9.3), hair)
        for i in range(22):
            side, back = (-1) ** i, i // 2 * 1.35 + rng.uniform(-0.5, 0.5)
            out = (7.1 - abs(back - 6) ** 2 * 0.045) * w * side
            path = [(side * 0.4, 9.3 + min(back, 4) * 0.4, 5 - back * 0.7), (out * 0.68, 7.9, 5.8 - back)]
            path += [(out, 3, 4.6 - back), (out * 1.02, -2 - rng.random() * 2, 3 - back)]
            if face.hair == "long":
                path += [(out * rng.uniform(0.8, 1.15), -rng.uniform(15, 26), 3.5 - back)]
            m.rod(curved(path, 2), (0.6, 0.9, 0.9, 0.25), hair, 0.15)
    for i in range(-6, 7) if face.beard else ():
        root = (i * 0.85, chin + 1 + i * i * 0.12, 7.3 - i * i * 0.14)
        tip = (i * 0.45 + rng.uniform(-0.6, 0.6), chin - face.beard * rng.uniform(0.7, 1) + i * i * 0.1, 7)
        m.rod([root, tip], (1.3, 0.35), hair, 0.5)
        if abs(i) == 1:
            m.rod([(i * 0.4, -5.5, 9), (i * 2.2, -6.1, 8.2), (i * 3, -8.6, 7.2)], (0.4, 0.55, 0.3), hair)


def headcloth(m: Model, wear: str, cloth: Stuff, seed: int = 0) -> None:
    """A deep hood or a close coif."""
    room, brim = {"hood": (1.2, 10.5), "coif": (1, 5.8)}[wear]
    radii = (8.3 * room, 13 * (0.5 + room / 2), 11.2 * room)

    def shell(x: Array, y: Array, z: Array) -> Array:
        creases = np.abs(np.sin(np.arctan2(z - 7, y + 17) * 7 + np.sin(x * 0.2 + y * 0.17 + seed) * 1.4))
        creases = (1 - creases) ** 2 * np.clip(0.6 - y * 0.05, 0, 1) * room
        outer = ellipsoid(x, y + 0.4, z + 0.2, radii) - creases + 0.3
        arch = np.hypot(x / (6.3 + np.clip(-y, -9, 0) * 0.12), (y + 2.6) / 9.6) - 1
        return np.asarray(np.maximum(np.maximum(outer, np.minimum(-arch * 6, z - 1)), z - brim - y * 0.22))

    m.form(shell, [(0, 0, 0, 15.5)], cloth)
    rings = [(0, -3, -3, 8 * room, 7), (0, -13, -2.5, 7.8 * room, 7.5), (0, -23, -2.5, 13 * room, 10)]
    m.drape(rings, cloth, 0.9, 0.6, rags=3, seed=seed)
    if wear == "coif":
        band = [
            (-7.2, -2, 1.5),
            (-6.3, 3.6, 4.8),
            (-3.3, 6.2, 7),
            (0, 6.8, 7.7),
            (3.3, 6.2, 7),
            (6.3, 3.6, 4.8),
        ]
        m.rod(curved([*band, (7.2, -2, 1.5)]), 1.05, cloth)
    if wear == "hood":
        m.rod([(0, 6, -6), (0, 0, -12), (0, -18, -13)], (6, 4, 1.5), cloth, 2)
