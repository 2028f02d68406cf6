"""What the scenes of the Bearers and of Hawise share."""

import numpy as np

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.figures import foot
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff, Vector, curved
from woodcuts.geometry import Array
from woodcuts.shapes import oval, ring, stroke, union


def coffin(m: Model, stuff: Stuff, high: float = 36, inset: float = 0) -> None:
    """Six-sided, 220 cm along x with its head to the right, standing on the origin. An inset hollows it."""

    def distance(x: Array, y: Array, z: Array) -> Array:
        side = np.abs(z) - np.interp(x, (-110, 55, 110), (19, 33, 21)) + inset
        ends = np.abs(x) - 110 + inset
        return np.asarray(np.maximum(np.maximum(side, ends), np.maximum(inset - y, y - high - inset)))

    hull = [(x, y, z, 1) for x in (-110, 110) for y in (0, high + inset) for z in (-33, 33)]
    m.form(distance, hull, stuff, cut=bool(inset))


def twin(m: Model, cloth: Stuff, side: int = 1, cock: float = 0, turn: float = 0) -> None:
    """A dead boy of five, 105 cm tall, with the hand on that side held out for his brother's."""
    skin = Stuff(0.8, -25, rough=0.1)
    smock = [(0, 84, -1, 5.5, 6), (0, 78, -1, 10, 8.5), (0, 62, 1, 11.5, 9.5), (0, 27, 0, 16.5, 12)]
    m.drape(smock, cloth, 1.1, rags=5, seed=3)
    for s in (-1, 1):
        m.rod([(s * 5.5, 36, 0), (s * 5, 20, -0.5), (s * 5.5, 5, 0)], (4, 3.5, 2.2), skin)
        foot(m.at((s * 5.5, 4, 0), 0.65, yaw=-s * 8), skin, s)
        wrist = np.array((s * 28, 55, 3) if s == side else (s * 15.5, 48, 3))
        shoulder = np.array((s * 9, 76, 0))
        m.rod([shoulder, (shoulder + wrist) / 2 - (0, 2, 1), wrist], (3.8, 3.4, 2.8), cloth, 1.5)
        way = wrist - shoulder
        hand(
            m.aimed(wrist + way * 0.1, way, (s * 0.3, 0, -1), 0.9, s > 0),
            "limp",
            "child",
            skin,
            arm=(0, -5, 0),
        )
    head(m.at((0, 91, 1), 0.98, yaw=turn).at(pitch=8, roll=cock), Face(4, 5, gaunt=0, death=0.46, skin=skin))


def blaze(block: Block, x: float, y: float, wide: float, tall: float, lean: float = 0, seed: int = 0) -> None:
    """A fire of many thin tongues, standing on x, y."""
    rng, rise = np.random.default_rng(seed), np.linspace(0, 1, 8)
    tongues = []
    for start in rng.uniform(-1, 1, 46):
        high = tall * rng.uniform(0.3, 1) * (1 - abs(start) * 0.55)
        sway = np.sin(rise * high / tall * 9 + start * 2.5 + rng.normal(0, 0.6)) * rise * wide * 0.16
        xs = x + start * wide * (1 - rise * 0.45) + sway + lean * (rise * high / tall) ** 2
        tongues.append(stroke(np.column_stack([xs, y - rise * high]), rng.uniform(2, wide / 7)))
    sparks = rng.normal((x + lean, y - tall), (wide * 0.6, tall * 0.16), (22, 2))
    block.gild(union([*tongues, *(oval(u, v, 1.3, 3, lean / 4) for u, v in sparks)]))
    block.wash(union(tongues[:6]).scaled(0.7, 0.5, (x, y)), 1)


def tresses(m: Model, stuff: Stuff, long: float, blown: Vector = (0, 0, 0), seed: int = 0) -> None:
    """Loose, waving hair for a bald head, from a parting."""
    rng = np.random.default_rng(seed)
    m.ball((0, 4, -1.6), (7.6, 7.7, 9.3), stuff)
    for turn in np.linspace(0.95, 5.33, 46):
        x, z = np.sin(turn), np.cos(turn)
        path = [(x * 0.5, 10.4, z * 6.5 + 1), (x * 6, 8.2, z * 8), (x * 8.2, 1.5, z * 9.3 - 1)]
        fall = long * rng.uniform(0.65, 1)
        for t in (0.25, 0.5, 0.75, 1):
            wave = np.sin(t * 9 + turn * 2) * 1.1 + rng.normal(0, t)
            at = np.array((x * (8.5 + t * 4) + wave, -fall * t, z * (9.3 + t * 3) - 1))
            path.append(tuple(at + np.multiply(blown, t * t)))
        m.rod(curved(path, 2), (0.6, 0.95, 1, 0.8, 0.15), stuff)


def ripples(block: Block, x: float, y: float, radius: float, tone: float, count: int = 5) -> None:
    """Rings spreading on water from something that stands in it."""
    sizes = radius * 1.32 ** np.arange(count)
    block.wash(union(ring(x, y, r, r * 0.17, 2.6) for r in sizes), tone, 0.75)


def steam(block: Block, x: float, y: float, height: float, tone: float = 0.75, seed: int = 0) -> None:
    rng, rise = np.random.default_rng(seed), np.linspace(0, 1, 9)
    wisps = []
    for start in rng.uniform(-0.09, 0.09, 6):
        sway = np.sin(rise * 7 + seed + start * 9) * (0.02 + rise * 0.07) + start * (1 - rise * 0.6)
        path = np.column_stack([x + sway * height, y - rise * height * rng.uniform(0.6, 1)])
        wisps.append(stroke(path, 1 + height / 130))
    block.wash(union(wisps), tone, 0.8, soft=7)
    block.wash(union(wisps[:3]), tone, 0.45)
