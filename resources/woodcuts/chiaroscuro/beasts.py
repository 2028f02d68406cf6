"""Four-legged beasts, standing on the origin and facing x."""

from dataclasses import dataclass

import numpy as np

from woodcuts.chiaroscuro.figures import bend
from woodcuts.chiaroscuro.model import BONE, VOID, Model, Stuff, curved


@dataclass(frozen=True)
class Build:
    """In centimetres. Girth, leg, skull and muzzle are radii; the rest are lengths."""

    height: float
    length: float
    girth: float
    leg: float
    neck: float
    head: float
    skull: float
    muzzle: float
    ear: float
    tail: float
    coat: Stuff
    horns: str = ""


BUILDS = {
    "horse": Build(150, 105, 35, 4.1, 66, 54, 14, 7.5, 15, 85, Stuff(0.6, 60, gloss=0.2)),
    "hound": Build(72, 50, 17, 2.3, 24, 23, 7.4, 2.9, 13, 42, Stuff(0.3, 40, streak=0.8)),
    "sheep": Build(70, 52, 23, 1.7, 24, 19, 6.5, 3.2, 9, 20, Stuff(0.85, 80, 1, 0.7), "curled"),
    "deer": Build(115, 78, 23, 2.1, 48, 28, 8, 3.4, 16, 12, Stuff(0.55, 50, streak=0.5), "antlers"),
    "ox": Build(138, 115, 42, 4.8, 44, 40, 15, 9, 15, 80, Stuff(0.4, 70, streak=0.5), "wide"),
    "pig": Build(72, 66, 26, 3, 20, 38, 13, 5.5, 18, 14, Stuff(0.75, 70, 0.4, 0.3)),
}


def beast(
    m: Model,
    kind: str | Build,
    coat: Stuff | None = None,
    *,
    neck: float = 25,
    nod: float = 40,
    turn: float = 0,
    stride: float = 0.3,
    gaunt: float = 0.4,
    jaw: float = 0,
    horns: bool = True,
) -> Model:
    """Angles are degrees: the neck rises, the head nods, turns to z, and opens its jaw. Returns the head."""
    b = BUILDS[kind] if isinstance(kind, str) else kind
    coat, g, half = coat or b.coat, b.girth, b.length / 2
    y, waist = b.height - g, g * (0.92 - gaunt * 0.4)
    m.ball((half * 0.45, y, 0), (half * 0.85, g, g * 0.72), coat)
    m.rod([(0, y, 0), (-half * 0.8, y + g * 0.85 - waist, 0)], (g * 0.72, waist * 0.85), coat, g * 0.3)
    for i in range(6):
        x = half * (0.55 - i * 0.15)
        rib = [(x, y + g * 0.6), (x - g * 0.15, y), (x - g * 0.1, y - g * 0.7)]
        m.mark(rib, g * 0.09, 1 - gaunt * 0.6, gaunt * g * 0.05, (-g, g))
    for side in (-1, 1):
        for fore in (1, -1):
            z = side * g * 0.42
            root = np.array((fore * half * 0.9, y + g * 0.35, z))
            step = side * fore * stride * b.height * 0.25
            hoof = np.array((root[0] + step - (fore < 0) * g * 0.25, b.leg, z * 0.8))
            upper = np.array((root[0] + step * 0.3 - fore * g * 0.22, y - g * 0.75, z * 1.1))
            reach = float(np.linalg.norm(hoof - upper)) * (0.505 if fore > 0 else 0.522)
            joint, hoof = bend(upper, hoof, reach, (fore, 0, 0))
            m.rod([root, upper], (g * (0.45 - fore * 0.08), b.leg * (2.1 - fore * 0.3)), coat, g * 0.15)
            m.rod([upper, joint, hoof], (b.leg * (2 - fore * 0.25), b.leg, b.leg * 0.75), coat, b.leg * 0.4)
            m.ball(joint, b.leg * 1.2, coat, b.leg * 0.4)
            m.ball(
                np.add(hoof, (b.leg * 0.5, 0, 0)), (b.leg * 1.6, b.leg * 1.1, b.leg * 1.2), coat, b.leg / 2
            )
    dock = np.array((-half * 0.9 - g * 0.4, y + g * 0.65, 0))
    tail = dock + np.array([(0, 0, 0), (-0.2, -0.2, 0), (-0.28, -0.6, 0), (-0.25, -1, 0)]) * b.tail
    m.rod(curved(tail), np.multiply((0.9, 1.6, 1.5, 0.3) if kind == "horse" else (1, 0.4), b.leg), coat, 1)
    nape = m.at((half * 0.9, y + g * 0.3, 0), yaw=-turn * 0.4).at(roll=-neck)
    nape.rod(
        [(0, 0, 0), (b.neck * 0.55, 0, 0), (b.neck, 0, 0)],
        (g * 0.62, b.skull * 1.15, b.skull * 0.85),
        coat,
        4,
    )
    top = nape.at((b.neck, 0, 0), roll=neck).at(yaw=-turn * 0.6).at(roll=nod)
    s, length = b.skull, b.head
    top.ball((s * 0.4, -s * 0.1, 0), (s * 1.25, s, s * 0.85), coat, s * 0.2)
    top.rod([(s, s * 0.15, 0), (length - b.muzzle, 0, 0)], (s * 0.68, b.muzzle * 0.9), coat, s * 0.25)
    mandible = top.at((s * 0.5, -s * 0.55, 0), roll=jaw)
    chin = np.array((length - b.muzzle - s * 0.6, s * 0.55 - b.muzzle * 0.7, 0))
    mandible.rod([(0, 0, 0), chin], (s * 0.5, b.muzzle * 0.5), coat)
    for side in (-1, 1):
        top.ball((s * 1.05, s * 0.3, side * s * 0.68), (s * 0.24, s * 0.15, s * 0.2), Stuff(0.05, gloss=1))
        top.ball((length - b.muzzle * 0.5, 0.3, side * b.muzzle * 0.5), b.muzzle * 0.3, VOID, cut=True)
        ear = top.aimed((-s * 0.2, s * 0.6, side * s * 0.55), (-0.7, 0.7, side * 0.55))
        ear.rod([(0, 0, 0), (0, b.ear * 0.45, 0), (0, b.ear, 0)], np.multiply((0.13, 0.2, 0.04), b.ear), coat)
        for k in (0.6, 0.72, 0.84, 0.96) if jaw else ():
            tooth = chin * k + (0, b.muzzle * 0.4, side * b.muzzle * 0.4)
            mandible.rod([tooth, tooth + np.array((0, s * 0.25 * k, 0))], (s * 0.07, s * 0.02), BONE)
        if horns and b.horns:
            _horn(top.at((s * 0.2, s * 0.8, side * s * 0.4), roll=-nod * 0.6), b.horns, side)
    return top


def _horn(m: Model, kind: str, side: int) -> None:
    if kind == "wide":
        m.rod([(0, 0, 0), (0, 3, side * 17), (6, 13, side * 27), (12, 27, side * 25)], (3.8, 0.5), BONE)
    elif kind == "curled":
        turns = np.linspace(0.6, 7, 12)
        m.rod(
            [(np.cos(t) * (9 - t * 0.6) - 6, np.sin(t) * (9 - t * 0.6) - 4, side * t * 1.3) for t in turns],
            (2.6, 0.6),
            BONE,
        )
    else:
        beam = np.array([(0, 0, 0), (-8, 14, 9), (-17, 32, 19), (-16, 52, 22), (-7, 68, 16)]) * (1, 1, side)
        m.rod(curved(beam), (2.6, 1), BONE)
        for fork in beam[:4]:
            m.rod(fork + np.array([(0, 2, 0), (10, 7, side * 2), (15, 17, side * 3)]), (1.8, 0.7), BONE)
