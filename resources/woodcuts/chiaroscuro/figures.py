"""People of seven and a half heads, 170 cm tall, standing on the origin and facing z."""

from dataclasses import dataclass, replace

import numpy as np

from woodcuts.chiaroscuro import model
from woodcuts.chiaroscuro.hands import GRIP, hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff, Vector, unit
from woodcuts.geometry import Array


@dataclass(frozen=True)
class Pose:
    """Pairs are the figure's own right (at negative x), then its left. Elbows and knees find themselves."""

    hips: Vector = (1.5, 92, 0)
    lean: float = 4
    sway: float = -2
    nod: float = 8
    turn: float = 0
    cock: float = 0
    wrists: tuple[Vector, Vector] = ((-22, 84, 6), (21, 86, 9))
    ankles: tuple[Vector, Vector] = ((-10, 6, 6), (8, 6, -2))
    hands: tuple[str, str] = ("limp", "limp")
    toes: float = 0  # How far the feet point down, in degrees.
    twists: tuple[float, float] = (0, 0)  # Of each hand: 0 is palm inwards, 90 palm down, -90 palm up.


POSES = {
    "standing": Pose(),
    "walking": Pose(
        (0, 88, 0), 11, wrists=((-21, 86, -8), (19, 90, 24)), ankles=((-8, 6, 27), (8, 11, -30)), toes=10
    ),
    "stooped": Pose(
        (0, 84, -8), 42, nod=-12, wrists=((-18, 78, 44), (17, 66, 28)), ankles=((-9, 6, 12), (9, 6, -14))
    ),
    "kneeling": Pose(
        (0, 47, -6), 14, 0, 22, 0, 0, ((-3, 76, 30), (3, 76, 30)), ((-9, 6, -42), (9, 6, -42)),
        ("praying", "praying"), 140,
    ),
    "sitting": Pose((0, 48, 0), 18, wrists=((-13, 57, 34), (12, 58, 30)), ankles=((-12, 6, 40), (11, 6, 34))),
    "hanging": Pose(
        (0, 94, 0), 0, 0, 38, 10, 24, ((-19, 82, 3), (19, 82, 2)), ((-4, 7, 1), (4, 8, -1)), toes=65
    ),
    "lying": Pose(  # Upright, with crossed hands, until the model is laid down.
        (0, 93, 0), 0, 0, -8, 20, 0, ((-5, 112, 15), (6, 118, 17)), ((-6, 6, 0), (6, 6, 0)), toes=35
    ),
    "reaching": Pose(
        lean=14, nod=-8, wrists=((-16, 138, 62), (22, 96, 22)), ankles=((-9, 6, 24), (9, 8, -22)),
        hands=("reaching", "open"),
    ),
}  # fmt: skip


@dataclass(frozen=True)
class Body:
    """Where to add things to a figure: each is the model from that part's origin."""

    head: Model
    chest: Model
    hands: tuple[Model, Model]

    def grip(self, which: int = 0) -> Array:
        """The middle of the right (0) or left (1) fist, in the whole model's coordinates."""
        return self.hands[which].where(GRIP)


def bend(root: Vector, end: Vector, length: float, towards: Vector) -> tuple[Array, Array]:
    """The middle joint and the end of a two-boned limb, which stops short if it cannot reach."""
    span = np.subtract(end, root)
    way, half = unit(span), min(float(np.linalg.norm(span)) / 2, length)
    out = unit(np.array(towards) - way * (way @ np.array(towards)))
    return root + way * half + out * (length**2 - half**2) ** 0.5, root + way * half * 2


def figure(
    m: Model,
    pose: str | Pose = "standing",
    face: Face | None = None,
    cloth: Stuff | None = model.WOOL,
    *,
    hem: float = 12,
    cloak: bool = False,
    wind: float = 0,
    rags: float = 5,
    seed: int = 0,
) -> Body:
    """A face under 14 makes a child, and one dead past 0.8 a skeleton. With no cloth the body is bare.

    `hem` is the gown's height off the ground, and `wind` blows it back by that many centimetres.
    """
    p = POSES[pose] if isinstance(pose, str) else pose
    face = face or Face(seed, wear="hood", cloth=cloth)
    child, bony = face.age < 14, face.death > 0.8
    m = m.at(scale=0.73) if child else m
    skin = face.skin or (model.BONE if bony else model.DEAD_SKIN if face.death else model.SKIN)
    stuff, girth = cloth or skin, 1.0 if cloth else 0.3 if bony else 0.8 - face.gaunt * 0.2
    frame = Model().at(p.hips, pitch=p.lean * 0.7, roll=p.sway).at((0, 26, 0), pitch=p.lean * 0.55)
    chest = m.at(p.hips, pitch=p.lean * 0.7, roll=p.sway).at((0, 26, 0), pitch=p.lean * 0.55)
    if bony and not cloth:
        _ribs(m, chest, p.hips, frame.where((0, 0, -6)))
    else:
        chest.ball((0, 8, 0), (14.5, 19, 10.5), stuff)
        m.rod([p.hips, frame.where()], (13 * girth + 1, 12 * girth + 1), stuff, 4)
        chest.rod([(-16, 19, -1), (0, 24, -2), (16, 19, -1)], (4.5, 5, 4.5), stuff, 3)
        for y in range(-4, 14, 4) if not cloth else ():
            chest.mark(
                [(-13, y - 3), (-6, y - 2), (0, y + 2), (6, y - 2), (13, y - 3)], 1.2, 0.6, 0.6, (2, 14)
            )
    legs = []
    for side, target in zip((-1, 1), p.ankles, strict=True):
        hip = np.add(p.hips, (side * 8, 0, 0))
        knee, ankle = bend(hip, target, 43.5, (side * 0.1, 0.05, 1))
        legs += [knee, ankle]
        m.rod([hip, knee], (9 * girth, 6.5 * girth), stuff, 3 * girth)
        shin = skin if face.death or not cloth else model.DARK_WOOL
        m.rod([knee, knee * 0.65 + ankle * 0.35, ankle], np.multiply((4.6, 5, 2.9), max(girth, 0.4)), shin, 1)
        foot(m.at(ankle, yaw=side * 10).at(pitch=p.toes), shin, side)
    if cloth:
        _gown(m, frame, p, np.array(legs), cloth, (hem, wind, rags), cloak, seed)
    hands = []
    for side, target, gesture, twist in zip((-1, 1), p.wrists, p.hands, p.twists, strict=True):
        shoulder = frame.where((side * 17, 18, -1))
        elbow, wrist = bend(shoulder, target, 28, (side * 0.45, -0.6, -0.7))
        way = unit(wrist - elbow)
        m.rod([shoulder, elbow, wrist - way * 5], np.multiply((5.4, 5.2, 3.8), girth), stuff, 1.2)
        if cloth:
            for k, sag in ((0.25, 5), (0.55, 8), (0.8, 11)):
                fold = elbow + (wrist - elbow) * k
                m.rod([elbow * 0.6 + shoulder * 0.4, fold - (0, sag, 0), fold], (3, 2.2, 3.6), cloth, 1)
        aim = way + np.array((0, 1.5 * (gesture in ("praying", "shielding", "blessing")), 0))
        hands.append(
            m.aimed(wrist, aim, (side, 0.15, 0.15), 1.3 if child else 1, flip=side > 0).at(yaw=-twist)
        )
        kind = "bone" if bony else "child" if child else "old" if face.age > 58 else "adult"
        hand(hands[-1], gesture, kind, skin, arm=(0, -7, 0), seed=seed + side)
    top = chest.at((0, 29, 0), yaw=p.turn).at(pitch=p.nod, roll=p.cock).at((0, 11, 2.5), 1.2 if child else 1)
    head(top, face)
    return Body(top, chest, (hands[0], hands[1]))


def _gown(
    m: Model, frame: Model, p: Pose, legs: Array, cloth: Stuff, fall: Vector, cloak: bool, seed: int
) -> None:
    hem, wind, rags = fall
    x, y, z = p.hips
    hem = min(hem, y - 25) if y > 60 else 0

    def ring(level: float, points: Array, ease: float, blown: float) -> Vector:
        (cx, _, cz), (wide, _, deep) = points.mean(0), np.ptp(points, axis=0) / 2
        return cx, level, cz - blown, wide + ease, deep * 0.85 + ease + blown / 2

    waist = frame.where((0, -4, 0))
    rings: list[Vector] = [(waist[0], max(waist[1], y + 6), waist[2], 14, 11), (x, y, z, 17.5, 14)]
    rings += [ring((y + hem) / 2, np.vstack([legs[::2], p.hips]), 13, wind * 0.3), ring(hem, legs, 15, wind)]
    if (knees := legs[::2].mean(0))[
        1
    ] > y - 15:  # Seated: the gown lies over the lap and falls from the knees.
        m.rod([p.hips, knees], (17, 9), cloth, 4)
        rings = [ring(knees[1] + 3, legs[::2], 7, 0), ring(hem, legs, 13, wind)]
    m.drape(rings, cloth, 1.1, 1, rags=rags, seed=seed)
    rng = np.random.default_rng(seed)
    for across in np.linspace(-1, 1, 7) + rng.uniform(-0.1, 0.1, 7):
        for face in (-1, 1):
            bulge = face * (1 - across**2 * 0.45)
            path = [
                (across * 13, 19, bulge * 6.5),
                (across * 11, 7, bulge * 9.8),
                (across * 8, -14, bulge * 11),
            ]
            m.rod([frame.where(point) for point in path], (0.6, 1.5, 1.7), cloth, 0.6)
    if cloak:
        (nx, ny, nz), (sx, sy, sz) = frame.where((0, 29, -2)), frame.where((0, 17, -2))
        back = min(z, sz)
        rings = [
            (nx, ny + 1, nz, 8, 8),
            (sx, sy + 5, sz - 1, 18, 12),
            (sx, sy - 8, sz - 3, 25, 15),
            (x, y + 8, back - 3, 26, 18),
        ]
        rings.append((x, hem + 14, back - 9 - wind, 29, 22 + wind / 2))
        m.drape(rings, cloth, 1.2, rags=rags * 2, seed=seed + 9)


def _ribs(m: Model, chest: Model, hips: Vector, spine: Vector) -> None:
    m.rod([hips, spine], 2.2, model.BONE)
    chest.rod([(0, 0, -6), (0, 16, -7), (0, 34, -1)], 1.9, model.BONE)
    chest.rod([(0, 20, 6), (0, 6, 9)], 1.3, model.BONE)
    for side in (-1, 1):
        m.ball(np.add(hips, (side * 8, 4, -1)), (6.5, 6.5, 3), model.BONE, 2)
        chest.rod([(0, 21, 6), (side * 17, 20, -1)], 1, model.BONE)
        for i, wide in enumerate((7, 10, 12, 13, 13.5, 13, 12)):
            turns = np.linspace(0, 3 - max(0, i - 3) * 0.25, 6)
            rib = [(side * wide * np.sin(t), 22 - i * 3.6 - t * 1.3, 1 - 8 * np.cos(t)) for t in turns]
            chest.rod(rib, 0.85, model.BONE)


def foot(m: Model, stuff: Stuff, side: int = 1) -> None:
    """From the ankle, with its toes to z."""
    m.rod([(0, 0, 0), (0, -3.2, -2)], 2.9, stuff, 1)
    for i in range(5):
        x = side * (i * 1.55 - 2.8)
        path = [(x * 0.3, -0.8 - i * 0.5, 1), (x, -4.3, 12 - i * 0.8), (x * 1.05, -5, 16.5 - i * 1.1)]
        m.rod(path[:2], (2.2, 1.4), stuff, 0.8)
        m.rod(path[1:], 0.8 if i else 1.15, stuff)


def shrouded(m: Model, cloth: Stuff = model.LINEN, seed: int = 0) -> None:
    """A corpse sewn up and corded, upright. Lay it down with `m.at(roll=90)` or `m.at(pitch=-90)`."""
    girths = ((184, 7, 6), (174, 2.5, 2.5), (168, 8, 8), (157, 9, 10.5), (145, 7.5, 8), (138, 16, 10))
    rest = (
        (129, 20, 12),
        (112, 19, 13),
        (104, 16.5, 11),
        (88, 18, 12),
        (52, 12, 9),
        (16, 8, 7),
        (4, 9, 12),
        (-2, 3, 3),
    )
    m.drape([(0, y, 0, wide, deep) for y, wide, deep in (*girths, *rest)], cloth, 0.7, seed=seed)
    m.ball((0, 158, 0), (9, 12, 10.3), cloth, 1)
    m.rod([(0, 160, 9.5), (0, 155, 11.5)], (1, 1.5), cloth, 2)
    for side in (-1, 1):
        m.rod([(side * 17, 108, 4), (-side * 6, 126, 10)], (4.5, 3), cloth, 3)
    for y, wide, deep in ((174, 3, 3), (145, 8, 8.5), (104, 17, 11.5), (52, 12.5, 9.5), (16, 8.5, 7.5)):
        cord = [(wide * np.cos(t), y + np.cos(t), deep * np.sin(t)) for t in np.linspace(0, 6.3, 11)]
        m.rod(cord, 0.9, replace(model.WOOL, tone=0.2))
