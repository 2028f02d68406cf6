"""Ground and water in perspective."""

import random
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.fields import Field, Tone, contours, lines, noise, noise_at
from woodcuts.geometry import Array, Point, Points, curve
from woodcuts.shapes import Shape, poly, rect, stroke, union


@dataclass(frozen=True)
class View:
    """A level gaze over flat ground. Places are in metres: x across from the centre, up, and away."""

    horizon: float
    eye: float = 1.7
    centre: float = 350
    focus: float = 900

    def point(self, x: float, up: float, away: float) -> Point:
        return self.centre + x * self.focus / away, self.horizon + (self.eye - up) * self.focus / away

    def metre(self, y: float) -> float:
        """How many pixels a metre is, for something whose foot is at that y."""
        return max(y - self.horizon, 0.5) / self.eye

    def stand(self, x: float, y: float) -> Stand:
        """For a model whose foot is at that pixel."""
        tilt = float(np.degrees(np.arctan((y - self.horizon) / self.focus))) * 0.45
        return Stand(x, y, self.metre(y) / 100, tilt)

    def lying(self, pattern: Field) -> Field:
        """A field in metres, laid flat on the ground."""

        def at(x: Array, y: Array) -> Array:
            away = self.eye * self.focus / (np.maximum(y - self.horizon, 0) + 12)
            return pattern.at((x - self.centre) * away / self.focus, away)

        return Field(at)

    @property
    def flow(self) -> Field:
        """Level lines, which close up with distance."""
        return Field(lambda x, y: (np.maximum(y - self.horizon, 0) + 60) ** 0.75 * 5.8)

    @property
    def ground(self) -> Shape:
        return rect(-5, self.horizon, 4000, 4000)


def fell(
    block: Block, ridge: Points, tone: float = 0.3, mist: float = 0.6, depth: float = 200, *,
    crag: float = 1, snow: float = 0, seed: int = 0,
) -> None:  # fmt: skip
    """A hill under a left-to-right skyline, paling to the tone `mist` at `depth` below it."""
    path = curve(ridge, steps=40)
    path[:, 1] += clouds(60, seed=seed).at(path[:, 0], path[:, 0] * 0) * 6 * crag
    below, rough = contours(ridge), clouds(120, 130, seed, 5)
    gullies = Field(lambda x, y: np.abs(rough.at(x + below.at(x, y) * 0.5 * np.sin(x / 170 + seed), y)))
    relief = Field(lambda x, y: gullies.at(x + 3, y + 2) - gullies.at(x - 3, y - 2)) * (1.25 * crag)
    face = relief.clamped(-0.16, 0.16) + tone
    if snow:
        face += (relief * 3 + snow - below * (1 / depth)).through((0, 0), (0.12, 0.9 - tone))
    haze = Field(lambda x, y: below.at(x, y) * 0.5 + (y - path[:, 1].mean()) * 0.5).through(
        (0, 0), (depth, 1)
    )
    shape = poly([*path, (path[-1, 0], block.height), (path[0, 0], block.height)])
    flow = below * 0.6 + lines(0) * 0.4 + noise(70, 50, seed) * 5
    block.fill(shape, face * (1 - haze) + haze * mist, flow, pitch=4.2, bold=max(tone, mist) < 0.3)


def moor(
    block: Block, view: View, far: float = 0.4, near: float = 0.12, shape: Shape | None = None, seed: int = 0
) -> None:
    """Heather and tussocks. Tones over 0.7 make it a snowfield."""
    shape = shape or view.ground
    base = lines(0).through((view.horizon, far), (block.height, near))
    tone = base + view.lying(clouds(2.2, 3, seed, 5)) * 0.17
    snowy = near > 0.7
    heather = noise(3.5, 16, seed) * lines(0).through(
        (view.horizon + 40, 0), (block.height, 0.02 if snowy else 0.08)
    )
    block.fill(shape, tone + heather, view.flow + view.lying(noise(1.5, 3, seed)) * 5, bold=True)
    window, alpha = block.cover(shape)
    np.copyto(block.cross[window], block.phase[window] + 0.3, where=alpha > 0.5)
    inside = np.zeros_like(block.tone)
    inside[window] = alpha
    rng = np.random.default_rng(seed)
    xs, ys = rng.uniform(0, block.width, 700), rng.uniform(view.horizon + 20, block.height, 700)
    clumped = view.lying(noise(0.9, 1.3, seed + 1)).at(xs, ys) > (0.7 if snowy else 0.15)
    spots = np.column_stack([xs, ys])[clumped & (inside[ys.astype(int), xs.astype(int)] > 0)]
    for share, ink in ((spots[1::2], 0.02), (spots[::2], 0.3 if snowy else 0.5)):
        block.wash(union(tuft(x, y, view.metre(y) * 0.22, int(x * y)) for x, y in share), ink)


def tuft(x: float, y: float, height: float, seed: int = 0, wind: float = 0.3, blades: int = 7) -> Shape:
    rng = random.Random(seed)
    cuts = []
    for _ in range(blades):
        lean, tall = rng.uniform(-0.5, 0.5), height * rng.uniform(0.4, 1)
        root = x + lean * height * 0.5
        path = [
            (root, y),
            (root + (lean + wind) * tall * 0.4, y - tall * 0.55),
            (root + (lean + wind) * tall, y - tall),
        ]
        cuts.append(stroke(path, 0.7 + height**0.5 * 0.13))
    return union(cuts)


def reeds(
    block: Block, x: float, y: float, height: float, tone: float = 0, count: int = 14, seed: int = 0
) -> None:
    """A clump with drooping plumes, some of its stems broken."""
    rng = random.Random(seed)
    cuts = [tuft(x, y, height * 0.6, seed, blades=count)]
    for _ in range(count):
        stem = _reed(rng).at(x + rng.gauss(0, height * 0.12), y, height / 100 * rng.uniform(0.6, 1))
        cuts.append(stem)
    block.fill(union(cuts), tone)


def _reed(rng: random.Random) -> Shape:
    lean = rng.uniform(-6, 18)
    stem = stroke([(0, 20), (lean * 0.25, -50), (lean, -100)], 0.9) & rect(-50, -110, 50, 0)
    if rng.random() < 0.25:
        return stem | stroke([(lean * 0.5, -72), (lean + 24, -50)], 1.2)
    plume = [
        stroke([(lean - i * 0.4, -99 + i * 1.6), (lean + rng.uniform(3, 8), -104 + i * 2.2)], 0.7)
        for i in range(9)
    ]
    return union([stem, *plume])


def water(
    block: Block, view: View, shape: Shape | None = None, *,
    level: float | None = None, dark: float = 0.7, ripple: float = 1, seed: int = 0,
) -> None:  # fmt: skip
    """Mirrors all that is cut above `level` (the horizon, unless given), dimmed to `dark` of its tone."""
    window, alpha = block.cover(shape or view.ground)
    x, y = block.x[window], block.y[window]
    level = view.horizon if level is None else level
    run = view.flow.at(x, y)
    near = np.maximum(y - view.horizon, 0) / 400 + 0.2
    waves = noise_at((x - view.centre) / (near * 70 + 30), run / 7, seed)
    source = [np.maximum(2 * level - y + waves * ripple * 9 * near, 0), x + waves * ripple * 9 * near]
    tone, tallow = (
        ndimage.map_coordinates(v, source, order=0, mode="nearest") for v in (block.tone, block.tallow)
    )
    tone = tone * dark * (1 + waves * 0.22 * ripple) + np.clip(waves - 0.75, 0, 0.3) * ripple * 0.9
    block.lay(window, alpha, tone, run / 5 + noise_at(x / 90, run / 14, seed) * 0.35 * ripple, x, False)
    block.tallow[window] += tallow * alpha * 0.7


def mirror(block: Block, silhouette: Array, level: float, tone: float = 0.02, ripple: float = 1) -> None:
    """The broken reflection of one carved thing, which meets the water at `level`."""
    waves = noise_at(block.x / 70, block.y / 6, 5) * ripple
    source = [2 * level - block.y + waves * 4, block.x + waves * 9]
    image = ndimage.map_coordinates(silhouette, source, order=0) * (block.y > level) * (waves < 0.6)
    block.tone += (tone - block.tone) * image * (1 - silhouette) * 0.9
    block.tallow *= 1 - image


def pools(
    block: Block, view: View, wet: float = 0.4, tone: Tone = 0.75, long: float = 1, seed: int = 0
) -> None:
    """Standing water with black banks: bog pools, or with `long` near 6 the runnels of a tidal flat."""
    window, alpha = block.cover(view.ground)
    x, y = block.x[window], block.y[window]
    pattern = view.lying(clouds(1.6 * long, 2.6, seed)).at(x, y) + wet - 0.7
    pool = np.clip(pattern * 25, 0, 1) * alpha
    bank = np.maximum(np.roll(pool, -3, 0), np.roll(pool, -6, 0) * (y > view.horizon + 120))
    block.tone[window] *= 1 - bank * 0.9
    shine = Field(lambda u, v: noise_at(u / 110, v / 6, seed) * 0.07) + tone
    block.lay(window, pool, shine.at(x, y) - (y - view.horizon) / 2500, view.flow.at(x, y) / 5, x, False)


def road(
    block: Block, view: View, path: Points, width: float = 1.6, tone: Tone = 0.58, seed: int = 0
) -> None:
    """A rutted, stony track along a line of pixels, from far to near. Its width is in metres."""
    line = curve(path, steps=30)
    half = np.array([view.metre(y) * width / 2 for y in line[:, 1]])

    def edge(side: float, salt: int) -> Array:
        wander = 1 + noise_at(np.arange(len(line)) / 2.5, half * 0, seed + salt) * 0.16
        return np.asarray(line + np.column_stack([side * half * wander, half * 0]))

    shape = poly(np.vstack([edge(-1, 1), edge(1, 2)[::-1]]))
    rows, middle, wide = np.column_stack([line[:, ::-1], half])[np.argsort(line[:, 1])].T
    offset = Field(lambda x, y: np.abs(x - np.interp(y, rows, middle)) / np.interp(y, rows, wide))
    ruts = (offset + view.lying(noise(0.3, 1, seed)) * 0.12).through(
        (0.2, 0), (0.42, -0.17), (0.6, 0.03), (1.1, -0.2)
    )
    block.fill(
        shape, ruts + view.lying(clouds(0.45, 0.7, seed)) * 0.14 + tone, view.flow + noise(40) * 3, bold=True
    )
    rng = random.Random(seed)
    for i in sorted(rng.randrange(len(line)) for _ in range(70)):
        x, y = line[i]
        _stone(
            block,
            x + rng.uniform(-1.1, 1.1) * half[i],
            y,
            view.metre(y) * rng.uniform(0.015, 0.05),
            0.42,
            rng,
        )


def wall(
    block: Block, view: View, path: Points, height: float = 1.1, tone: float = 0.4, seed: int = 0
) -> None:
    """Dry stone, with gaps where it has fallen, along a line of pixels from far to near."""
    rng, line, last = random.Random(seed), curve(path, steps=120), None
    for i, (x, y) in enumerate(line):
        metre = view.metre(y)
        if last is not None and np.hypot(x - last[0], (y - last[1]) * 2.2) < max(3, metre * 0.24):
            continue
        last = x, y
        top = height * min(1, 1.05 + float(noise_at(np.array(i / 30), np.array(0.0), seed)) * 0.6)
        block.fill(rect(x - metre * 0.14, y - top * metre * 0.9, x + metre * 0.14, y), 0.02)
        for up in np.arange(0.05, top, max(0.14, 3 / metre)):
            size = max(2, metre * rng.uniform(0.1, 0.19))
            shade = tone * rng.uniform(0.6, 1.2) * (0.5 + up / height * 0.7)
            _stone(
                block,
                x + rng.uniform(-0.09, 0.09) * metre,
                y - (up + rng.uniform(0, 0.05)) * metre,
                size,
                shade,
                rng,
            )


def _stone(block: Block, x: float, y: float, size: float, tone: float, rng: random.Random) -> None:
    turns = np.linspace(0, 6.28, 6, endpoint=False) + rng.random()
    corners = [(np.cos(t) * rng.uniform(0.8, 1.25), np.sin(t) * rng.uniform(0.4, 0.65)) for t in turns]
    shape = poly(corners).at(x, y, size)
    block.fill(shape.moved(size * 0.12, 1 + size * 0.13), 0)
    lit = lines(0).through(
        (y - size * 0.5, tone * 1.5), (y - size * 0.15, tone), (y + size * 0.5, tone * 0.5)
    )
    block.fill(shape, lit, rng.uniform(-40, 40), pitch=4, bold=True)
