"""A jointed right hand: wrist at the origin, fingers up y, its back to z. `flip` a model for the left."""

import math
import random

import numpy as np

from woodcuts.chiaroscuro.model import BONE, OLD_SKIN, SKIN, Model, Stuff, Vector, unit

# Each finger's spread and three bends in degrees, from index to little; then the thumb's three headings.
Pose = tuple[tuple[Vector, ...], tuple[Vector, ...]]
_LOOSE = ((-0.7, 0.7, -0.45), (-0.3, 1, -0.45), (-0.1, 1, -0.3))
_WIDE = ((-0.9, 0.6, -0.2), (-0.7, 0.7, -0.15), (-0.8, 0.6, 0.05))
_SHUT = ((-0.5, 0.7, -0.7), (0.1, 0.8, -0.7), (0.8, 0.5, -0.3))
_BESIDE = ((-0.55, 0.8, -0.25), (-0.1, 1, -0.15), (0, 1, 0))
POSES: dict[str, Pose] = {
    "limp": (((-4, 12, 20, 10), (0, 20, 30, 14), (3, 27, 36, 16), (8, 32, 42, 20)), _LOOSE),
    "open": (((-9, 2, 8, 5), (-1, 5, 11, 6), (7, 8, 14, 8), (18, 8, 18, 10)), _WIDE),
    "cupped": (((1, 24, 28, 14), (0, 27, 32, 16), (-2, 30, 32, 16), (-4, 33, 30, 16)), _BESIDE),
    "reaching": (((-10, -6, 10, 6), (-1, 8, 16, 9), (8, 18, 24, 12), (20, 20, 34, 16)), _WIDE),
    "gripping": (((-2, 42, 72, 38), (0, 52, 76, 40), (1, 60, 76, 40), (3, 66, 72, 40)), _SHUT),
    "fist": (((0, 78, 100, 55), (0, 84, 100, 55), (0, 88, 100, 55), (0, 92, 98, 55)), _SHUT),
    "shielding": (((-3, 14, 16, 8), (0, 18, 20, 10), (2, 21, 22, 10), (7, 20, 25, 12)), _BESIDE),
    "clawing": (((-15, -14, 62, 48), (-3, -10, 68, 48), (10, -6, 68, 50), (25, -8, 62, 48)), _WIDE),
    "praying": (((1, 5, 3, 2), (0, 6, 4, 2), (-1, 6, 4, 2), (-2, 7, 4, 3)), _BESIDE),
    "pointing": (((-4, 6, 7, 3), (0, 58, 85, 40), (1, 70, 90, 42), (3, 76, 88, 42)), _SHUT),
    "pinching": (((-2, 42, 46, 22), (1, 34, 44, 20), (6, 25, 38, 18), (15, 12, 30, 16)), _SHUT),
    "beckoning": (((-5, 8, 62, 46), (0, 42, 70, 32), (2, 54, 76, 34), (6, 60, 76, 34)), _LOOSE),
    "blessing": (((-3, 2, 6, 4), (0, 6, 8, 4), (2, 62, 85, 35), (5, 66, 85, 35)), _LOOSE),
}
GRIP = (0, 8.6, -3.1)  # A staff or candle in a gripping hand runs along x through here.
_KNUCKLES: tuple[Vector, ...] = ((-2.9, 9.2, 0), (-0.8, 9.6, 0.35), (1.2, 9.1, 0.15), (3, 8.2, -0.35))
_KINDS = {
    "adult": (1.0, 0.5),
    "old": (0.9, 0.9),
    "child": (1.14, 0.0),
    "bone": (0.58, 1.6),
}  # Flesh, leanness.
_LENGTHS = (9.1, 10.1, 9.5, 7.6)


def hand(
    m: Model,
    pose: str | Pose = "limp",
    kind: str = "adult",
    stuff: Stuff | None = None,
    *,
    arm: Vector | None = (0, -14, 0),
    seed: int = 0,
) -> None:
    """Kind is adult, old, child or bone. `arm` is where the bare forearm ends: move it to bend the wrist."""
    flesh, lean = _KINDS[kind]
    stuff = stuff or {"old": OLD_SKIN, "bone": BONE}.get(kind, SKIN)
    fingers, thumb = POSES[pose] if isinstance(pose, str) else pose
    rng, bony = random.Random(seed), kind == "bone"
    m = m.at(scale=0.66) if kind == "child" else m
    for edge in (-1, 1):
        if arm is not None:
            ends = [(edge * 0.85, 0, -0.2), np.add(arm, (edge * 0.95, 0, -0.2))]
            m.rod(ends, (1.55 * flesh, 2.4 * flesh), stuff, 0 if bony else 1.2)
        m.ball((edge * 1.1, 1, -0.1), 1.3, stuff, 0.4)
    if not bony:
        m.ball((0, 5.2, -0.55), (3.5, 4.6, 1.25 * flesh), stuff, 1)
        m.ball((2.3, 4, -1), (1.35, 3.4, 1.3 * flesh), stuff, 0.8)
        m.ball((-1.9, 3.1, -1.3), (1.8, 2.6, 1.4 * flesh), stuff, 0.8)
        m.ball((2.1, -0.3, 0.7), 0.5 + 0.25 * lean, stuff, 0.6)
    for knuckle in _KNUCKLES:
        m.rod([(knuckle[0] * 0.4, 2, 0), knuckle], (0.8 * flesh, 1.02 * flesh), stuff, 0 if bony else 0.7)
    for knuckle, length, (spread, *bends) in zip(_KNUCKLES, _LENGTHS, fingers, strict=True):
        side, bent, steps = math.radians(spread + rng.uniform(-2, 2)), 0.0, []
        for bend, share in zip(bends, (0.47, 0.3, 0.21), strict=True):
            bent += math.radians(bend + rng.uniform(-4, 4))
            heading = (math.sin(side) * math.cos(bent), math.cos(side) * math.cos(bent), -math.sin(bent))
            steps.append(np.array(heading) * length * share * (0.88 if kind == "child" else 1))
        _digit(m, knuckle, steps, (0.62 + length * 0.042) * flesh, lean, stuff, (1, 0, 0))
        if lean and not bony:
            x, y, z = knuckle
            m.rod([(x * 0.3, 1.5, 0.85), (x, y, z + 0.78 * flesh)], 0.16 + 0.12 * lean, stuff, 0.4)
    steps = [unit(heading) * length for heading, length in zip(thumb, (4.6, 3.3, 2.5), strict=True)]
    if not bony:
        m.rod([(-1.5, 1.6, -0.5) + steps[0] * 0.8, (-2.4, 7, -0.3)], 0.75 * flesh, stuff, 1)
    _digit(m, (-1.5, 1.6, -0.5), steps, 1.25 * flesh, lean, stuff, (0.4, 0.3, 0.9))
    if kind == "old":
        for path in ("-1,0 -1.6,3 -0.2,5.5 0.2,8", "1,1 0.6,3.4 2,5.4 2.2,7", "-1.6,3 -2.2,5.5 -1.8,8"):
            m.mark(path, 0.4, 0.85, -0.25, (0.3, 2.5))
    for path in ("-3.3,7 -1,6.4 2.4,4.8", "-1.6,8.4 1,7.4 3.5,6.8", "-3,6.6 -0.8,4.6 -0.3,1.4"):
        m.mark(path, 0.16, 0.4, 0.12, (-2.8, -1))


def _digit(
    m: Model, root: Vector, steps: list[np.ndarray], girth: float, lean: float, stuff: Stuff, hinge: Vector
) -> None:
    joint = np.array(root, float)
    for i, step in enumerate(steps):
        length, radius = float(np.linalg.norm(step)), girth * (1 - 0.115 * i)
        bone = m.aimed(joint, step, np.cross(np.array(hinge), step))
        waist = radius * (0.92 - 0.07 * lean)
        bone.rod([(0, 0, 0), (0, length * 0.55, -0.05), (0, length, 0)], (radius, waist, radius * 0.8), stuff)
        bone.ball((0, 0, 0.14), radius * (0.88 + 0.13 * lean**2), stuff, 0.25)
        skin = (radius * 0.3, radius * 1.6)
        if i == 1 or (i and lean):
            for crease in (-0.22, 0.05, 0.32)[: 4 - i]:
                bone.mark([(-0.55, crease), (0, crease + 0.1), (0.55, crease)], 0.09, 0.5, 0.04, skin)
        if i == 2 and lean < 1.5:
            w, y = radius * 0.6, length * 0.5
            nail = [(-w, length + 0.3), (-w, y + 0.25), (0, y), (w, y + 0.25), (w, length + 0.3)]
            bone.mark(nail, 0.11, 0.25, 0.05, skin)
        joint = joint + step
